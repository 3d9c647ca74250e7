"""A person's rights over their data: to see it, to take it away, and to have it erased."""

from datetime import datetime
from typing import Literal

from pelleh_shared.contracts.fields import Id
from pelleh_shared.contracts.upkeep import Bookmark, HeldEvents, Holdings
from pelleh_shared.messages import ROLES, Command, Model, Request, Role, ServiceName

OWNERS: tuple[Role, ...] = ("learner", "teacher")
RAW_DAYS = 90
TECHNICAL_LOG_DAYS = 30


class DescribeMyData(Request[Holdings]):
    service = "audit"
    roles = OWNERS


class Export(Model):
    """Leave to download one's data for a day. The data is read when it is downloaded, so no copy is kept."""

    export_id: str
    expires_at: datetime
    download: str


class ExportData(Command[Export]):
    service = "audit"
    roles = OWNERS
    gated = True
    kind = "export_user_data"
    effects = ("ExportAllowed",)


class ReadExport(Request[HeldEvents]):
    service = "audit"
    roles = OWNERS
    export_id: Id
    of: ServiceName
    after: Bookmark | None = None


class Receipt(Model):
    """Holds nothing about the person, so whoever knows its id may read it. That id is the card's."""

    receipt_id: str
    status: Literal["ordered", "erased", "complete"]
    """`erased`: the key is destroyed and every service has cleared up. `complete`: no replica still caches it."""
    ordered_at: datetime
    erased_at: datetime | None = None
    completed_at: datetime | None = None
    removed: dict[str, int] = {}
    """Rows of views, snapshots, parked commits and counters, by service."""


class DeleteData(Command[Receipt]):
    """Confirming its card answers with the receipt, after which the account and its tokens are gone."""

    service = "audit"
    roles = OWNERS
    gated = True
    kind = "delete_user_data"
    effects = ("ErasureOrdered",)


class CarryOutErasure(Request[Receipt]):
    """Approval says that the erasure's own card is settled, so the person's key is no longer needed."""

    service = "audit"
    roles = ROLES
    senders = ("approval",)
    receipt_id: str


class GetReceipt(Request[Receipt]):
    service = "audit"
    roles = ROLES
    receipt_id: Id


def receipt_location(receipt_id: str) -> str:
    return f"/v1/erasures/{receipt_id}"
