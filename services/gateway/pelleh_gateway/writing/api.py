"""Writing feedback and recurring mistakes over REST."""

from typing import Annotated

from fastapi import APIRouter, Query

from pelleh_gateway.accounts.user import SignedIn
from pelleh_shared.contracts.writing import CheckWriting, ListMistakes, Mistakes, WritingFeedback

router = APIRouter(prefix="/v1", tags=["writing"])


@router.post("/writing/check")
async def check_writing(check: CheckWriting, user: SignedIn) -> WritingFeedback:
    return await user.ask(check)


@router.get("/mistakes")
async def list_mistakes(query: Annotated[ListMistakes, Query()], user: SignedIn) -> Mistakes:
    return await user.ask(query)
