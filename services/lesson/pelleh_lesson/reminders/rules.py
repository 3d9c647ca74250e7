"""A reminder is set with consent, and fires once for each time that it comes due."""

from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from pelleh_lesson.reminders import wording
from pelleh_lesson.reminders.state import (
    CATEGORY,
    Agenda,
    CalendarFeedSet,
    NoticeDismissed,
    NoticeLeft,
    ReminderCancelled,
    ReminderFired,
    ReminderScheduled,
    WebhookSettled,
    evolve,
)
from pelleh_shared.contracts.notices import DismissNotice, Notice
from pelleh_shared.contracts.reminders import Reminder, SetReminder
from pelleh_shared.ids import derive_id
from pelleh_shared.messages import Event
from pelleh_shared.runtime.decider import Decider

MAX_REMINDERS = 10


@dataclass(frozen=True)
class Schedule:
    command: SetReminder
    new_id: str
    usual_zone: str
    at: datetime


@dataclass(frozen=True)
class Fire:
    schedule_id: str
    at: datetime
    has_webhook: bool


Order = Schedule | Fire | DismissNotice | NoticeLeft | CalendarFeedSet | WebhookSettled


def decide(agenda: Agenda, order: Order) -> list[Event]:
    match order:
        case Schedule(SetReminder(operation="cancel") as command):
            return [ReminderCancelled(schedule_id=existing(agenda, command).schedule_id)]
        case Schedule():
            return [ReminderScheduled(reminder=planned(agenda, order))]
        case Fire(id_, at) if id_ in agenda.reminders and agenda.reminders[id_].next_run <= at:
            return _fired(agenda.reminders[id_], order)
        case DismissNotice(notice_id=id_) if any(notice.notice_id == id_ for notice in agenda.notices):
            return [NoticeDismissed(notice_id=id_)]
        case WebhookSettled() if agenda.unsent.get(order.schedule_id) == order.webhook_id:
            return [order]
        case NoticeLeft() | CalendarFeedSet():
            return [order]
    return []


def next_run(local_time: str, zone: str, after: datetime) -> datetime:
    clock, local = time.fromisoformat(local_time), ZoneInfo(zone)
    days = (after.astimezone(local).date() + timedelta(days=ahead) for ahead in range(-1, 3))
    return next(run for day in days if (run := datetime.combine(day, clock, local).astimezone(UTC)) > after)


def existing(agenda: Agenda, command: SetReminder) -> Reminder:
    if command.schedule_id not in agenda.reminders:
        raise wording.NO_SUCH_REMINDER()
    return agenda.reminders[command.schedule_id]


def planned(agenda: Agenda, order: Schedule) -> Reminder:
    command = order.command
    if not command.consent:
        raise wording.NO_CONSENT()
    if command.operation == "update":
        old = existing(agenda, command)
        id_, type_, local_time, zone = old.schedule_id, old.type, old.local_time, old.timezone
    elif command.local_time is None:
        raise wording.NO_TIME()
    elif len(agenda.reminders) >= MAX_REMINDERS:
        raise wording.TOO_MANY()
    else:
        id_, type_, local_time, zone = order.new_id, "lesson", command.local_time, order.usual_zone
    type_, local_time, zone = command.type or type_, command.local_time or local_time, command.timezone or zone
    others = (one for one in agenda.reminders.values() if one.schedule_id != id_)
    if any((one.type, one.local_time, one.timezone) == (type_, local_time, zone) for one in others):
        raise wording.ALREADY_SET()
    first = next_run(local_time, zone, order.at)
    return Reminder(schedule_id=id_, type=type_, local_time=local_time, timezone=zone, next_run=first)


def _fired(reminder: Reminder, order: Fire) -> list[Event]:
    """Days that an outage skipped are not made up for, and a new notice replaces the reminder's last one."""
    id_, due = reminder.schedule_id, reminder.next_run
    text, link = wording.NOTICES[reminder.type]
    fired = ReminderFired(
        schedule_id=id_,
        type=reminder.type,
        due=due,
        next_run=next_run(reminder.local_time, reminder.timezone, order.at),
        webhook_id=derive_id(id_, due.isoformat()) if order.has_webhook else None,
    )
    return [fired, NoticeLeft(notice=Notice(notice_id=id_, text_fa=text, link=link, at=order.at))]


AGENDA = Decider(CATEGORY, Agenda(), decide, evolve)
