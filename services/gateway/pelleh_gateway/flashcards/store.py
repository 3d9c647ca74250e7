"""`flashcard_store`: the deck as one tool with five operations."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Literal

from fastapi import APIRouter, Request, Response
from pydantic import AwareDatetime, Field

from pelleh_gateway.accounts.user import SignedIn, User
from pelleh_gateway.flashcards.wording import UNCONFIRMED
from pelleh_gateway.web.forms import parse
from pelleh_gateway.web.validation import refuse_secrets
from pelleh_shared.contracts.cards import Approval
from pelleh_shared.contracts.fields import Id
from pelleh_shared.contracts.flashcard_reviews import ReviewFlashcard, TypedRating
from pelleh_shared.contracts.flashcards import (
    MAX_PER_LESSON,
    MAX_PER_SAVE,
    DeleteFlashcards,
    Draft,
    ExportFlashcards,
    ExportFormat,
    Flashcard,
    ListFlashcards,
    Rejected,
    Saved,
    SaveFlashcards,
)
from pelleh_shared.ids import new_id
from pelleh_shared.messages import Model
from pelleh_shared.refusal import CARD_REQUIRED, UNAVAILABLE, Refusal

TIMEOUT_SECONDS = 3
TRIES = 2

router = APIRouter(prefix="/v1", tags=["flashcards"])


class StoreCard(Draft):
    rating: TypedRating | None = None
    reviewed_at: AwareDatetime | None = None


class StoreInput(Model):
    operation: Literal["save", "list", "update_review", "export", "delete"]
    user_id: str = Field(min_length=1, max_length=200)
    lesson_id: Id | None = None
    cards: tuple[StoreCard, ...] = Field((), max_length=MAX_PER_SAVE)
    merge: bool = False
    format: ExportFormat = "apkg"
    after: int | None = Field(None, ge=0, le=2**53)


class StoreOutput(Saved):
    cards: tuple[Flashcard | StoreCard, ...] = ()
    """Those listed, or those whose saving was not confirmed."""
    next: int | None = None
    approval: Approval | None = None
    """An export or a deletion fails with APPROVAL_REQUIRED and happens when this card is confirmed."""
    message: str | None = None


@router.post("/flashcard_store", responses={503: {"model": StoreOutput}})
async def flashcard_store(given: StoreInput, user: SignedIn, request: Request, response: Response) -> StoreOutput:
    refuse_secrets(await request.json())
    learner = await user.acting_for(given.user_id)
    # The retry repeats the key, so what the first try did store is not stored again.
    learner = replace(learner, idempotency_key=learner.idempotency_key or new_id())
    if output := await with_one_retry(lambda: _operate(learner, given)):
        return output
    response.status_code = UNAVAILABLE.status
    return StoreOutput(status="failed", error_code=UNAVAILABLE.code, message=UNCONFIRMED, cards=given.cards)


async def with_one_retry(work: Callable[[], Awaitable[StoreOutput]]) -> StoreOutput | None:
    for _ in range(TRIES):
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                return await work()
        except TimeoutError:
            continue
        except Refusal as refusal:
            if refusal.code != UNAVAILABLE.code:
                raise
    return None


async def _operate(user: User, given: StoreInput) -> StoreOutput:
    match given.operation:
        case "save":
            cards = [card.model_dump() for card in given.cards]
            command = parse(SaveFlashcards, {"cards": cards, "lesson_id": given.lesson_id, "merge": given.merge})
            return StoreOutput(**dict(await user.ask(command)))
        case "list":
            page = await user.ask(ListFlashcards(lesson_id=given.lesson_id, after=given.after, limit=MAX_PER_SAVE))
            return StoreOutput(status="ok", cards=page.cards, next=page.next)
        case "update_review":
            return await _review(user, given.cards)
        case "export":
            card = await user.propose(ExportFlashcards(format=given.format))
        case "delete":
            chosen = {"card_ids": [card.card_id for card in given.cards], "lesson_id": given.lesson_id}
            card = await user.propose(parse(DeleteFlashcards, chosen))
    return StoreOutput(status="failed", error_code=CARD_REQUIRED.code, message=CARD_REQUIRED.message, approval=card)


class _Reviews(Model):
    cards: tuple[ReviewFlashcard, ...] = Field(min_length=1, max_length=MAX_PER_LESSON)


async def _review(user: User, cards: tuple[StoreCard, ...]) -> StoreOutput:
    done, rejected = [], []
    for place, review in enumerate(parse(_Reviews, {"cards": [c.model_dump(exclude_none=True) for c in cards]}).cards):
        try:
            await replace(user, idempotency_key=f"{user.idempotency_key}/{place}").ask(review)
        except Refusal as refusal:
            if refusal.status != 404:
                raise
            rejected.append(
                Rejected(card_id=review.card_id, reason="NOT_FOUND", position=place, message=refusal.message)
            )
        else:
            done.append(review.card_id)
    return StoreOutput(
        status="ok" if not rejected else "partial" if done else "failed",
        saved_count=len(done),
        card_ids=tuple(done),
        rejected=tuple(rejected),
        error_code=None if done else "NOT_FOUND",
    )
