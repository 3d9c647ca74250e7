"""The consent page, the teacher's orders, and the model's buttons on other pages."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from pelleh_gateway.accounts.user import SignedIn
from pelleh_gateway.model import advising, api, consent, tailoring
from pelleh_gateway.model.wording import QUESTION_TYPES
from pelleh_gateway.web.rendering import render, see
from pelleh_shared.contracts.curriculum import SearchCourse
from pelleh_shared.contracts.fields import Id
from pelleh_shared.contracts.model import GenerateQuestions
from pelleh_shared.contracts.wallets import GetWallet
from pelleh_shared.contracts.writing import CheckWriting
from pelleh_shared.course.terms import LEVELS

router = APIRouter(prefix="/model")


@router.get("")
async def model_page(request: Request, user: SignedIn) -> Response:
    standing, wallet = await api.model_status(user), await user.ask(GetWallet())
    return render(request, "model/consent.html", standing=standing, wallet=wallet)


@router.post("/consent")
async def propose_consent(user: SignedIn) -> Response:
    return see(f"/cards/{(await api.propose_consent(user)).approval_id}")


@router.post("/withdraw")
async def withdraw_consent(user: SignedIn) -> Response:
    await api.withdraw_consent(user)
    return see("/model")


@router.post("/lessons/{lesson_id}")
async def tailor_lesson(lesson_id: Id, request: Request, user: SignedIn) -> Response:
    if not await consent.is_given(user.context(), user.person):
        return see("/model")
    if notice := (await tailoring.tailor(user, lesson_id)).notice:
        return render(request, "model/opinion.html", notice=notice, opinion=None)
    return see("/study")


@router.post("/lessons/{lesson_id}/restore")
async def restore_lesson(lesson_id: Id, user: SignedIn) -> Response:
    await tailoring.restore(user, lesson_id)
    return see("/study")


@router.post("/writing")
async def comment_on_writing(writing: Annotated[CheckWriting, Form()], request: Request, user: SignedIn) -> Response:
    return render(request, "model/opinion.html", notice="", opinion=await advising.comment_on(user, writing))


@router.post("/reviews/{case_id}")
async def advise_on_case(case_id: Id, request: Request, user: SignedIn) -> Response:
    return render(request, "model/opinion.html", notice="", opinion=await advising.advise_on(user, case_id))


@router.get("/questions")
async def question_orders(request: Request, user: SignedIn) -> Response:
    orders = await api.list_question_orders(user)
    units = [unit for level in LEVELS for unit in (await user.ask(SearchCourse(level=level))).units]
    values = {"orders": orders, "units": units, "kinds": QUESTION_TYPES, "price": GenerateQuestions.price}
    return render(request, "model/orders.html", status=200, **values)


@router.post("/questions")
async def order_questions(order: Annotated[GenerateQuestions, Form()], user: SignedIn) -> Response:
    return see(f"/cards/{(await api.order_questions(order, user)).approval_id}")
