"""Tools that read the ledger."""

from typing import Literal

from pelleh_shared.contracts.audit import (
    Day,
    EventType,
    ReconcileApprovals,
    ReplayState,
    SearchLedger,
    TraceId,
    VerifyLedger,
)
from pelleh_shared.contracts.tools import ListToolRuns
from pelleh_shared.tools.references import LearnerId
from pelleh_shared.tools.tool import A, Asker, Input, O, Outcome, Shelf, required, shown

ROWS_SHOWN = 15

shelf = Shelf()


class Searching(Input):
    source: Literal["events", "tool_runs"] = "events"
    learner_id: LearnerId | None = None
    event_type: EventType | None = None
    trace: TraceId | None = None
    day: Day | None = None


@shelf.reads(O, A)
async def audit_search(user: Asker, given: Searching) -> Outcome:
    """The latest events of the ledger, by learner, type, trace or day; or the masked log of the tools' runs."""
    if given.source == "tool_runs":
        return shown(await user.ask(ListToolRuns(person=given.learner_id, limit=ROWS_SHOWN)))
    filters = given.model_dump(mode="json", include={"learner_id", "trace", "day"})
    return shown(await user.ask(SearchLedger(**filters, type=given.event_type, limit=ROWS_SHOWN)))


class Replaying(Input):
    operation: Literal["replay", "verify"] = "replay"
    learner_id: LearnerId | None = None
    day: Day | None = None


@shelf.reads(O, A)
async def state_replay(user: Asker, given: Replaying) -> Outcome:
    """Rebuild a learner's state at the end of a day, or now and compare it with the live one; or verify the ledger."""
    if given.operation == "verify":
        return shown(await user.ask(VerifyLedger()))
    state = await user.ask(ReplayState(learner_id=required(given.learner_id, "learner_id"), day=given.day))
    return state.model_dump(mode="json", exclude={"views": {"__all__": {"rows"}}})


@shelf.reads(O, A)
async def approval_reconcile(user: Asker, _: Input) -> Outcome:
    """Find effects that lack a valid confirmed card."""
    return shown(await user.ask(ReconcileApprovals()))
