"""A learner's events in the ledger's order, for a client that follows them."""

from datetime import datetime
from typing import Annotated

from pydantic import Field

from pelleh_shared.contracts.fields import AnyDigits
from pelleh_shared.messages import Json, Model, Request


class FeedEvent(Model):
    event_id: str
    type: str
    at: datetime
    cycle: str | None
    data: Json


class FeedPage(Model):
    events: tuple[FeedEvent, ...]
    cursor: str | None
    """Send it as `after`, now or days later, for what follows."""
    more: bool


class ReadFeed(Request[FeedPage]):
    service = "audit"
    roles = ("learner",)
    after: Annotated[str, Field(pattern=r"^[0-9]{1,18}-[0-9a-f]{24}$")] | None = None
    limit: Annotated[int, Field(ge=1, le=200), AnyDigits] = 100
