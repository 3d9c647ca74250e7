"""Which assistant tools are switched on, how often each may run, and the log of their runs."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field

from pelleh_shared.contracts.fields import AnyDigits, Id
from pelleh_shared.messages import ROLES, Command, Done, Event, Model, Request, Role

ToolKind = Literal["read", "write"]
RunStatus = Literal["ok", "approval_required", "needs_input", "error"]
HourlyCap = Annotated[int, Field(ge=1, le=100_000), AnyDigits]


class ToolSettings(Model):
    """Only what differs from the registry's defaults."""

    switched_off: dict[str, tuple[Role, ...]] = {}
    hourly_caps: dict[str, int] = {}


class GetToolSettings(Request[ToolSettings]):
    service = "approval"
    roles = ROLES


class UseTool(Request[Done]):
    """Counts one run, and refuses if the tool is off or its hourly cap is used up."""

    service = "approval"
    roles = ROLES
    tool: Id


class SetToolPermission(Command[Done]):
    service = "approval"
    roles = ("operator",)
    gated = True
    effects = ("ToolSwitched", "ToolCapSet")
    tool: Id
    role: Role | None = None
    """None switches it for all of the tool's roles."""
    enabled: bool | None = None
    hourly_cap: HourlyCap | None = None


class RunContent(Model):
    """Masked and shortened JSON."""

    input: str
    output: str


class ToolRun(Model):
    run_id: str
    chat_id: str
    tool: str
    kind: ToolKind
    status: RunStatus
    error_code: str | None = None
    milliseconds: int


class ToolExecuted(Event):
    audience = ("audit",)
    run: ToolRun
    raw: RunContent | None = None


class LoggedRun(ToolRun):
    person: str
    at: datetime
    trace_id: str
    content: RunContent | None = None
    """None once it has expired."""


class LoggedRuns(Model):
    runs: tuple[LoggedRun, ...]


class ListToolRuns(Request[LoggedRuns]):
    """The latest first."""

    service = "audit"
    roles = ("operator", "auditor")
    person: Id | None = None
    tool: Id | None = None
    status: RunStatus | None = None
    before: datetime | None = None
    limit: int = Field(default=50, ge=1, le=200)
