"""Appeals, the review queue and accepted answers over REST."""

from typing import Annotated

from fastapi import APIRouter, Query

from pelleh_gateway.accounts.user import SignedIn
from pelleh_shared.contracts.fields import Id
from pelleh_shared.contracts.reviews import (
    AppealGrade,
    GetReviewQueue,
    KeyVariants,
    ListKeyVariants,
    ListReviews,
    OverrideGrade,
    Review,
    ReviewQueue,
    Reviews,
    WithdrawKeyVariant,
)
from pelleh_shared.messages import Done

router = APIRouter(prefix="/v1", tags=["reviews"])


@router.post("/appeals")
async def appeal_grade(appeal: AppealGrade, user: SignedIn) -> Review:
    return await user.ask(appeal)


@router.get("/lessons/{lesson_id}/reviews")
async def list_reviews(lesson_id: Id, user: SignedIn) -> Reviews:
    return await user.ask(ListReviews(lesson_id=lesson_id))


@router.get("/reviews")
async def get_review_queue(query: Annotated[GetReviewQueue, Query()], user: SignedIn) -> ReviewQueue:
    return await user.ask(query)


@router.post("/reviews/decisions")
async def override_grade(decision: OverrideGrade, user: SignedIn) -> Done:
    """Answers once the decision is stored. The regrades follow within seconds."""
    return await user.ask(decision)


@router.get("/key-variants")
async def list_key_variants(query: Annotated[ListKeyVariants, Query()], user: SignedIn) -> KeyVariants:
    return await user.ask(query)


@router.delete("/key-variants/{question_id}/{variant_id}")
async def withdraw_key_variant(question_id: Id, variant_id: Id, user: SignedIn) -> Done:
    return await user.ask(WithdrawKeyVariant(question_id=question_id, variant_id=variant_id))
