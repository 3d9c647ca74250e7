"""Shows a person what is held on them, and reads it all out once they have confirmed an export's card."""

import asyncio
from datetime import datetime, timedelta

from pelleh_audit.privacy.wording import EXPORT_CARD, NO_SUCH_EXPORT
from pelleh_shared.contracts.cards import Preview
from pelleh_shared.contracts.privacy import DescribeMyData, Export, ExportData, ReadExport
from pelleh_shared.contracts.sittings import LOCKED, GetSitting
from pelleh_shared.contracts.upkeep import CountHeld, HeldEvents, Holdings, ReadHeld
from pelleh_shared.messages import SERVICES, Event, Model
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.decider import Decider
from pelleh_shared.runtime.feature import Feature

LIFETIME = timedelta(hours=24)


class ExportAllowed(Event):
    expires_at: datetime


class Leave(Model):
    until: datetime | None = None


EXPORT: Decider[Leave, ExportAllowed] = Decider(
    "export",
    Leave(),
    lambda leave, allowed: [] if leave.until else [allowed],
    lambda _, allowed: Leave(until=allowed.expires_at),
)

feature = Feature()


@feature.answers(DescribeMyData)
async def describe(context: Context, _: DescribeMyData) -> Holdings:
    counts = await asyncio.gather(*(context.bus.ask(CountHeld(), context.call, service=one) for one in SERVICES))
    return Holdings(holdings=tuple(holding for count in counts for holding in count.holdings))


@feature.previews_card(ExportData)
async def preview(context: Context, command: ExportData) -> Preview:
    await _refuse_during_a_sitting(context)
    return Preview(command, EXPORT_CARD)


@feature.answers(ExportData)
async def allow(context: Context, _: ExportData) -> Export:
    export_id, allowed = context.call.command_id, ExportAllowed(expires_at=context.at + LIFETIME)
    leave = (await context.execute(EXPORT, f"{context.person}.{export_id}", allowed)).state
    return Export(export_id=export_id, expires_at=leave.until, download=f"/v1/me/exports/{export_id}")


@feature.answers(ReadExport)
async def read(context: Context, request: ReadExport) -> HeldEvents:
    leave = await context.load(EXPORT, f"{context.person}.{request.export_id}")
    if leave.until is None or leave.until <= context.at:
        raise NO_SUCH_EXPORT()
    await _refuse_during_a_sitting(context)
    return await context.bus.ask(ReadHeld(after=request.after), context.call, service=request.of)


async def _refuse_during_a_sitting(context: Context) -> None:
    """Earlier verdicts may hold the key of a question that the test repeats."""
    if (await context.ask(GetSitting())).in_progress:
        raise LOCKED()
