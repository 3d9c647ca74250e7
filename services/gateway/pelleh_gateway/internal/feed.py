"""A learner's events, page by page."""

from typing import Annotated

from fastapi import APIRouter, Query

from pelleh_gateway.accounts.user import SignedIn
from pelleh_shared.contracts.feed import FeedPage, ReadFeed

router = APIRouter(prefix="/v1", tags=["study"])


@router.get("/events")
async def read_feed(page: Annotated[ReadFeed, Query()], user: SignedIn) -> FeedPage:
    """The oldest first. An event arrives here a moment after it is acknowledged."""
    return await user.ask(page)
