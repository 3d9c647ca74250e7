"""A learner's appeal, and the reviewer's queue."""

from typing import Annotated

from fastapi import APIRouter, Form, Query, Request, Response

from pelleh_gateway.accounts.user import SignedIn
from pelleh_gateway.web.forms import parse
from pelleh_gateway.web.rendering import render, see
from pelleh_shared.contracts.fields import Id
from pelleh_shared.contracts.reviews import (
    AppealGrade,
    GetReviewQueue,
    ListKeyVariants,
    OverrideGrade,
    WithdrawKeyVariant,
)
from pelleh_shared.refusal import Refusal

router = APIRouter()

INTO_KEY = "into_key"


@router.post("/results/{lesson_id}/appeals/{question_id}")
async def appeal_grade(lesson_id: Id, question_id: Id, user: SignedIn, note: Annotated[str, Form()] = "") -> Response:
    appeal = parse(AppealGrade, {"lesson_id": lesson_id, "question_id": question_id, "note": note.strip() or None})
    try:
        await user.ask(appeal)
    except Refusal as refusal:
        # After a second press, the result's page tells the truth.
        if refusal.status != 409:
            raise
    return see(f"/results/{lesson_id}#question-{question_id}")


@router.get("/reviews")
async def review_queue(query: Annotated[GetReviewQueue, Query()], request: Request, user: SignedIn) -> Response:
    queue, decided = await user.ask(query), "decided" in request.query_params
    return render(request, "reviews/queue.html", queue=queue, query=query, decided=decided, refused=None)


@router.get("/reviews/variants")
async def key_variants(query: Annotated[ListKeyVariants, Query()], request: Request, user: SignedIn) -> Response:
    return render(request, "reviews/variants.html", accepted=await user.ask(query))


@router.post("/reviews/variants")
async def withdraw_key_variant(withdrawal: Annotated[WithdrawKeyVariant, Form()], user: SignedIn) -> Response:
    await user.ask(withdrawal)
    return see("/reviews/variants")


@router.post("/reviews/{case_id}")
async def decide_case(case_id: Id, request: Request, user: SignedIn) -> Response:
    form = await request.form()
    into_key = form.get("status") == INTO_KEY
    fields = {**form, "case_id": case_id, "accept_into_key": into_key} | ({"status": "correct"} if into_key else {})
    try:
        await user.ask(parse(OverrideGrade, fields))
    except Refusal as refusal:
        if refusal.status not in (404, 409, 410, 422):
            raise
        query = GetReviewQueue()
        refused = {"case_id": case_id, "message": refusal.message, "reason": form.get("reason", "")}
        values = {"queue": await user.ask(query), "query": query, "decided": False, "refused": refused}
        return render(request, "reviews/queue.html", status=refusal.status, **values)
    return see("/reviews?decided")
