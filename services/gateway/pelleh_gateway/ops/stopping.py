"""This gateway's copy of the stop switch. It is refreshed by the clock, so a request pays nothing to consult it."""

from contextlib import suppress
from typing import Any

from pelleh_shared.bus.client import Bus
from pelleh_shared.contracts.cards import GetApproval, ResolveApproval
from pelleh_shared.contracts.privacy import DeleteData, ExportData
from pelleh_shared.contracts.switch import STOPPED, GetSwitch, Switch
from pelleh_shared.ids import new_id
from pelleh_shared.messages import Call, Command, Request
from pelleh_shared.refusal import Refusal
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature

REFRESH_SECONDS = 0.5
HALTED_SERVICES = ("lesson", "grading")
CARDS_WHILE_STOPPED = (
    ExportData.kind,
    DeleteData.kind,
    "set_pause",
    "record_supervision",
    "set_budget",
    "set_tool_permission",
)


class Watch:
    def __init__(self) -> None:
        self.seen: Switch | None = None

    @property
    def stopped(self) -> bool:
        return bool(self.seen and self.seen.stopped_at)

    @property
    def on_trial(self) -> bool:
        return bool(self.seen and not self.seen.supervision)

    async def refresh(self, bus: Bus) -> None:
        before = self.seen
        switch = await bus.ask(GetSwitch(), Call(command_id=new_id()))
        # A slow answer must not undo a stop that this gateway made meanwhile.
        if self.seen is before or self.seen is None or switch.version > self.seen.version:
            self.seen = switch

    async def admit(self, bus: Bus, request: Request[Any], call: Call, service: str) -> None:
        """A stop halts teaching and grading, and the cards that lead there. Staff can still look into them."""
        resolving = isinstance(request, ResolveApproval) and request.approved
        if not (service in HALTED_SERVICES or resolving):
            return
        if self.seen is None:
            await self.refresh(bus)  # A gateway that has never heard from approval must not guess.
        if not self.stopped:
            return
        if isinstance(request, ResolveApproval):
            allowed = (await bus.ask(GetApproval(approval_id=request.approval_id), call)).kind in CARDS_WHILE_STOPPED
        else:
            as_staff = {"operator", "auditor"} & set(call.caller.roles) & set(request.roles)
            allowed = bool(as_staff) and not isinstance(request, Command)
        if not allowed:
            raise STOPPED()

    async def notice(self, bus: Bus, answered: Request[Any]) -> None:
        """Whoever confirms a resumption must not be told, a moment later, that the service is stopped."""
        if self.stopped and isinstance(answered, ResolveApproval):
            with suppress(Refusal):
                await self.refresh(bus)


watch = Watch()
feature = Feature()


@feature.every(REFRESH_SECONDS)
async def refresh_switch(context: Context) -> None:
    """While approval is down, the last position stands."""
    with suppress(Refusal):
        await watch.refresh(context.bus)
