"""What every service answers about itself. The asker names the service."""

from datetime import datetime
from typing import ClassVar, Literal

from pelleh_shared.messages import ROLES, Done, Json, Model, Request, Role, ServiceName

SWEEP_SECONDS = 5
"""How often each replica drops erased people from its memory."""


class CheckHealth(Request[Done]):
    roles = ROLES
    traced = False


class Vitals(Model):
    ready: bool
    lag: int
    """Parcels of commits that wait for this service."""
    parked: int = 0
    gauges: dict[str, int] = {}


class GetVitals(Request[Vitals]):
    roles = ("operator", "auditor")


class Metrics(Model):
    text: str


class GetMetrics(Request[Metrics]):
    roles = ("operator", "auditor")
    traced = False


class ParkedCommit(Model):
    commit_id: str
    stream: str
    types: tuple[str, ...]
    parked_at: datetime
    error: str | None
    """None for a commit that is only waiting behind a failed one."""


class ParkedCommits(Model):
    commits: tuple[ParkedCommit, ...]


class ListParked(Request[ParkedCommits]):
    roles = ("operator", "auditor")


class RetryParked(Request[Done]):
    roles = ("operator",)
    commit_id: str


class AuditRequest(Model):
    """What audit asks of every service, having checked and recorded who wants it."""

    roles: ClassVar[tuple[Role, ...]] = ROLES
    senders: ClassVar[tuple[ServiceName, ...]] = ("audit",)


class Holding(Model):
    service: ServiceName
    category: str
    events: int
    first_at: datetime
    last_at: datetime


class Holdings(Model):
    holdings: tuple[Holding, ...]


class CountHeld(AuditRequest, Request[Holdings]):
    """Of the call's person, as are the next three."""


class Bookmark(Model):
    stream: str
    version: int


class HeldEvent(Model):
    service: ServiceName
    category: str
    stream: str
    type: str
    at: datetime
    data: Json


class HeldEvents(Model):
    events: tuple[HeldEvent, ...]
    next: Bookmark | None


class ReadHeld(AuditRequest, Request[HeldEvents]):
    after: Bookmark | None = None


class ViewState(Model):
    service: ServiceName
    view: str
    count: int
    rows: tuple[Json, ...]
    """The first few."""
    matches_live: bool | None = None


class ViewStates(Model):
    views: tuple[ViewState, ...]


class ReplayViews(AuditRequest, Request[ViewStates]):
    at: datetime | None


class Forgotten(Model):
    rows: int


class Forget(AuditRequest, Request[Forgotten]):
    pass


class LogPage(Model):
    commits: str
    """BSON documents without their private parts, in base64."""
    last: str | None


class ReadLog(AuditRequest, Request[LogPage]):
    after: str = ""


class ViewNames(Model):
    views: dict[ServiceName, tuple[str, ...]]


class ListViews(AuditRequest, Request[ViewNames]):
    pass


class Rebuild(Model):
    service: ServiceName
    view: str
    status: Literal["never_run", "running", "same", "different", "repaired", "interrupted"]
    commits_done: int = 0
    commits_total: int = 0
    rows: int = 0
    differences: int = 0
    examples: tuple[str, ...] = ()
    """Ids of rows that differ."""


class StartRebuild(AuditRequest, Request[Rebuild]):
    view: str
    repair: bool = False


class GetRebuild(AuditRequest, Request[Rebuild]):
    view: str
