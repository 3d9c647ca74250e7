"""What operators and auditors ask of the ledger. Each such read is itself recorded."""

from datetime import date, datetime, time
from typing import Annotated, Any, Literal

from pydantic import AwareDatetime, BeforeValidator, Field, StringConstraints

from pelleh_shared.contracts.fields import AnyDigits, Id, Lowered, Zone
from pelleh_shared.contracts.upkeep import Rebuild, ViewNames, ViewState
from pelleh_shared.ids import new_id
from pelleh_shared.messages import ROLES, SERVICES, Done, Json, Model, Request, Role, ServiceName
from pelleh_shared.text.clock import parse_time
from pelleh_shared.text.days import parse_day

STAFF: tuple[Role, ...] = ("operator", "auditor")


def _trace_id(typed: Any) -> Any:
    """A whole `traceparent` stands for its trace."""
    return typed.split("-")[1] if isinstance(typed, str) and typed.count("-") == 3 else typed


Day = Annotated[date, BeforeValidator(lambda typed: parse_day(typed[:100]) if isinstance(typed, str) else typed)]
Clock = Annotated[time, BeforeValidator(lambda typed: parse_time(typed[:100]) if isinstance(typed, str) else typed)]
TraceId = Annotated[str, Field(pattern=r"^[0-9a-f]{32}$"), BeforeValidator(_trace_id), Lowered]
EventType = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"^[A-Za-z_]{1,64}$")]


class AuditEvent(Model):
    event_id: str
    type: str
    user_id: str
    at: datetime
    data: Json
    """Only fields known to hold no chat, answer, key or held verdict."""
    number: int
    service: str
    stream: str
    actor: str
    trace_id: str
    cycle: str | None = None
    cause: str | None = None
    card: str | None = None
    erased: bool = False


class AuditEvents(Model):
    events: tuple[AuditEvent, ...]
    timezone: str
    next_before: int | None = None


class LedgerFilter(Model):
    type: EventType | None = Field(default=None, description="Such as quiz_graded or request_failed")
    cycle: Id | None = Field(default=None, description="A served lesson's id")
    trace: TraceId | None = None
    day: Day | None = Field(default=None, description="Jalali or Gregorian")
    timezone: Zone | None = Field(default=None, description="By default the learner's, or else Tehran's")
    before: Annotated[int, Field(ge=1, le=2**62), AnyDigits] | None = None
    limit: Annotated[int, Field(ge=1, le=200), AnyDigits] = 50


class SearchLedger(LedgerFilter, Request[AuditEvents]):
    """Newest first."""

    service = "audit"
    roles = STAFF
    learner_id: Id | None = None


class GetTimeline(Request[AuditEvents]):
    """One lesson cycle across the services, in the order in which it happened."""

    service = "audit"
    roles = STAFF
    cycle: Id


class PastState(Model):
    learner_id: str
    at: datetime
    timezone: str
    views: tuple[ViewState, ...]


class Moment(Model):
    """With none of these, now, and the state is then compared with the live views."""

    at: AwareDatetime | None = None
    day: Day | None = Field(default=None, description="Jalali or Gregorian, in the learner's zone")
    time: Clock | None = Field(default=None, description="On that day, or today; by default the day's end")


class ReplayState(Moment, Request[PastState]):
    service = "audit"
    roles = STAFF
    learner_id: Id


class Finding(Model):
    code: str
    place: str
    message: str


class Verification(Model):
    status: Literal["never_run", "running", "sound", "findings", "interrupted"]
    started_at: datetime | None = None
    entries: int = 0
    commits: int = 0
    effects: int = 0
    """Commits that needed a card or named one."""
    waiting: int = 0
    """Commits that a stopped installation has yet to send to the ledger."""
    finding_count: int = 0
    findings: tuple[Finding, ...] = ()
    """The first hundred."""


class Checkpoint(Model):
    number: int = Field(ge=0, le=2**62)
    hash: str = Field(pattern=r"^[0-9a-f]{64}$")
    at: AwareDatetime
    public_key: str = Field(pattern=r"^[0-9a-f]{64}$")
    signature: str = Field(pattern=r"^[0-9a-f]{128}$")


class VerifyLedger(Request[Verification]):
    """Checks the chain, the logs and the cards. If that outlasts the wait, `GetVerification` follows it."""

    service = "audit"
    roles = STAFF
    checkpoint: Checkpoint | None = None


class GetVerification(Request[Verification]):
    service = "audit"
    roles = STAFF


class ReconcileApprovals(Request[Verification]):
    """A verification that reports only the effects that lack a valid card."""

    service = "audit"
    roles = STAFF


class SignCheckpoint(Request[Checkpoint]):
    service = "audit"
    roles = STAFF


class LedgerPage(Model):
    entries: str
    """BSON documents, in base64."""
    last: int


class ReadLedger(Request[LedgerPage]):
    service = "audit"
    roles = STAFF
    after: int
    until: int


class ListAllViews(Request[ViewNames]):
    service = "audit"
    roles = STAFF


class RebuildView(Request[Rebuild]):
    """Builds a view again beside the live one and compares them. Only an operator may `repair` the live one."""

    service = "audit"
    roles = STAFF
    of: ServiceName
    view: Id
    repair: bool = False


class FollowRebuild(Request[Rebuild]):
    service = "audit"
    roles = STAFF
    of: ServiceName
    view: Id


Counted = Literal["request_received", "request_completed"]


class RequestNote(Model):
    """What became of a request, with none of its content."""

    id: str = Field(default_factory=new_id)
    kind: Literal["request_failed", "tool_retry", "source_lookup_unavailable", "audit_read"] | Counted
    route: str
    code: str = ""
    status: int = 0
    count: int = 1
    caller: str | None = None
    """None for a tally of many callers."""
    trace: str = ""
    at: datetime


class RecordRequests(Request[Done]):
    service = "audit"
    roles = ROLES
    senders = SERVICES
    notes: tuple[RequestNote, ...]
