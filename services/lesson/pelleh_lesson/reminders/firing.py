"""Fires what is due. Every replica may try: the stream's version lets only one of them commit."""

from contextlib import suppress
from datetime import datetime

from pelleh_lesson.reminders.rules import AGENDA, Fire
from pelleh_lesson.reminders.state import CATEGORY, ReminderCancelled, ReminderFired, ReminderScheduled
from pelleh_lesson.reminders.webhook import webhook_settings
from pelleh_shared.messages import Event, Model
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature
from pelleh_shared.store.commit import Commit
from pelleh_shared.store.vault import KeyDestroyedError
from pelleh_shared.store.views import View

CHECK_SECONDS = 3
AT_A_TIME = 1000


class NextRun(Model):
    person: str
    schedule_id: str
    at: datetime


def _evolve(_: NextRun | None, event: Event, commit: Commit, schedule_id: str) -> NextRun | None:
    match event:
        case ReminderScheduled(reminder=upcoming):
            return NextRun(person=commit["owner"], schedule_id=schedule_id, at=upcoming.next_run)
        case ReminderFired():
            return NextRun(person=commit["owner"], schedule_id=schedule_id, at=event.next_run)
    return None


NEXT_RUNS = View(
    name="reminder_runs",
    category=CATEGORY,
    events=(ReminderScheduled, ReminderFired, ReminderCancelled),
    row=NextRun,
    evolve=_evolve,
    keys=lambda event: (getattr(event, "reminder", event).schedule_id,),
    clear=lambda row: {"at": row.at},
    indexes=(("at",),),
)

feature = Feature(views=[NEXT_RUNS])


@feature.every(CHECK_SECONDS)
async def fire_due(context: Context) -> None:
    for run in await context.table(NEXT_RUNS).find({"at": {"$lte": context.at}}, sort=[("at", 1)], limit=AT_A_TIME):
        order = Fire(run.schedule_id, context.at, has_webhook=bool(webhook_settings().url))
        with suppress(KeyDestroyedError):
            await context.execute(AGENDA, run.person, order, owner=run.person)
