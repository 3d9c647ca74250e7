"""The closed-book tests that a learner is sitting now. Each lock runs out by itself, so nobody stays locked."""

from dataclasses import dataclass
from datetime import datetime

from pelleh_shared.contracts.sittings import LOCKED, GetSitting, Sitting
from pelleh_shared.messages import Event, Model
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.decider import Decider
from pelleh_shared.runtime.feature import Feature


@dataclass(frozen=True)
class Lock:
    test_id: str
    until: datetime | None
    """None lifts the lock."""


class HelpLocked(Event):
    test_id: str
    until: datetime


class HelpUnlocked(Event):
    test_id: str


class Locks(Model):
    until: dict[str, datetime] = {}


def decide(locks: Locks, order: Lock) -> list[Event]:
    if locks.until.get(order.test_id) == order.until:
        return []
    return [
        HelpLocked(test_id=order.test_id, until=order.until) if order.until else HelpUnlocked(test_id=order.test_id)
    ]


def evolve(locks: Locks, event: HelpLocked | HelpUnlocked) -> Locks:
    others = {test_id: until for test_id, until in locks.until.items() if test_id != event.test_id}
    return Locks(until=others | ({event.test_id: event.until} if isinstance(event, HelpLocked) else {}))


LOCKS = Decider("sittings", Locks(), decide, evolve)

feature = Feature()


@feature.answers(GetSitting)
async def get_sitting(context: Context, _: GetSitting) -> Sitting:
    return Sitting(in_progress=bool(await _tests_in_progress(context)))


async def refuse_during_a_sitting(context: Context, *, other_than: str | None = None) -> None:
    if await _tests_in_progress(context) - {other_than}:
        raise LOCKED()


async def _tests_in_progress(context: Context) -> set[str]:
    locks = await context.load(LOCKS, context.person)
    return {test_id for test_id, until in locks.until.items() if context.at < until}
