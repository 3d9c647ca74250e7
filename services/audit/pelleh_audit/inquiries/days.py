"""A calendar day where the learner lives."""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from pelleh_shared.contracts.audit import Moment
from pelleh_shared.contracts.progress import GetProgress
from pelleh_shared.ids import new_id
from pelleh_shared.messages import Call
from pelleh_shared.refusal import ERASED, Refusal
from pelleh_shared.runtime.context import Context

HOME = "Asia/Tehran"


async def zone_of(context: Context, learner_id: str | None) -> str:
    if learner_id is None:
        return HOME
    try:
        progress = await context.bus.ask(GetProgress(), Call(person=learner_id, command_id=new_id()))
    except Refusal as refusal:
        if refusal.code != ERASED.code:
            raise
        return HOME
    return progress.preferences.timezone if progress.preferences else HOME


def bounds(day: date, zone: str) -> tuple[datetime, datetime]:
    start = datetime.combine(day, time(), ZoneInfo(zone))
    return start, start + timedelta(days=1)


def moment_of(asked: Moment, zone: str, now: datetime) -> datetime | None:
    if asked.at or not (asked.day or asked.time):
        return asked.at
    return datetime.combine(asked.day or now.astimezone(ZoneInfo(zone)).date(), asked.time or time.max, ZoneInfo(zone))
