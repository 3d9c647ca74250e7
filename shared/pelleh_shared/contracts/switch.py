"""The stop switch, and the supervisor and caps that end an installation's trial."""

from datetime import datetime
from typing import Annotated

from pydantic import Field, StrictBool

from pelleh_shared.contracts.fields import AnyDigits, Id
from pelleh_shared.contracts.wallets import Credit
from pelleh_shared.messages import ROLES, Command, Model, Request
from pelleh_shared.refusal import Problem

STOPPED = Problem(
    "SERVICE_STOPPED",
    503,
    "گردانندهٔ پله سامانه را موقتاً متوقف کرده است. آنچه پیش‌تر ثبت شده سر جایش است، "
    "و همچنان می‌توانید داده‌های خود را دریافت یا پاک کنید.",
)


class Supervision(Model):
    supervisor: Id
    """The operator whose card alone resumes the service."""
    daily_credit: Credit
    """What everyone together may spend in a day."""
    requests_per_minute: Annotated[int, Field(ge=60, le=1_000_000), AnyDigits]
    """For one person."""


class Switch(Model):
    version: int = 0
    stopped_at: datetime | None = None
    supervision: Supervision | None = None
    """None while the installation is on trial."""


class GetSwitch(Request[Switch]):
    service = "approval"
    roles = ROLES
    senders = ("gateway", "lesson")
    traced = False


class StopService(Command[Switch]):
    """Needs no card."""

    service = "approval"
    roles = ("operator",)


class SetPause(Command[Switch]):
    """The only way to resume, and the assistant's way to stop."""

    service = "approval"
    roles = ("operator",)
    gated = True
    effects = ("ServiceResumed",)
    paused: StrictBool
    assumes_version: int | None = None


class RecordSupervision(Command[Switch], Supervision):
    service = "approval"
    roles = ("operator",)
    gated = True
    effects = ("SupervisionRecorded",)
