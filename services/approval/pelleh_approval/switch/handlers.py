"""Stops, resumes, and records who supervises."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import timedelta

from pelleh_approval.switch import wording
from pelleh_approval.switch.rules import SWITCH, Resume, Stop
from pelleh_shared.contracts.cards import Preview
from pelleh_shared.contracts.people import FindPeople
from pelleh_shared.contracts.switch import GetSwitch, RecordSupervision, SetPause, StopService, Supervision, Switch
from pelleh_shared.ids import SYSTEM
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature

feature = Feature()


@feature.answers(GetSwitch)
async def get_switch(context: Context, _: GetSwitch) -> Switch:
    return await context.load(SWITCH, SYSTEM)


@feature.answers(StopService)
async def stop(context: Context, _: StopService) -> Switch:
    return await _execute(context, Stop(context.at))


@feature.answers(SetPause)
async def set_pause(context: Context, command: SetPause) -> Switch:
    order = Stop(context.at) if command.paused else Resume(context.caller.id, command.assumes_version)
    return await _execute(context, order)


@feature.previews_card(SetPause)
async def preview_pause(context: Context, command: SetPause) -> Preview:
    assuming = command.but(assumes_version=(await context.load(SWITCH, SYSTEM)).version)
    return Preview(assuming, wording.STOP_CARD if command.paused else wording.RESUME_CARD)


@feature.answers(RecordSupervision)
async def record_supervision(context: Context, command: RecordSupervision) -> Switch:
    return await _execute(context, Supervision(**dict(command)))


@feature.previews_card(RecordSupervision)
async def preview_supervision(context: Context, command: RecordSupervision) -> Preview:
    found = (await context.ask(FindPeople(person=command.supervisor, role="operator"))).people
    if not found:
        raise wording.NOT_AN_OPERATOR()
    return Preview(command, wording.supervision_card(found[0].name, command))


@asynccontextmanager
async def under_the_ceiling(context: Context, amount: int) -> AsyncIterator[None]:
    """Reserves part of what everyone together may spend today, and gives it back if the charge fails."""
    supervision, counters = (await context.load(SWITCH, SYSTEM)).supervision, context.storage.counters
    spent = await counters.add("credit", timedelta(days=1), amount)
    try:
        if supervision and spent > supervision.daily_credit:
            raise wording.CEILING_REACHED()
        yield
    except Exception:
        await counters.add("credit", timedelta(days=1), -amount)
        raise


@feature.gauge
async def stopped(context: Context) -> int:
    return int((await context.load(SWITCH, SYSTEM)).stopped_at is not None)


async def _execute(context: Context, order: Stop | Resume | Supervision) -> Switch:
    return (await context.execute(SWITCH, SYSTEM, order, owner=SYSTEM)).state
