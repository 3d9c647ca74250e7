"""The model's uses, and the search for sources, over REST."""

from fastapi import APIRouter

from pelleh_gateway.accounts.user import SignedIn
from pelleh_gateway.model import advising, consent, orders, tailoring
from pelleh_gateway.model.settings import PRICE, model_settings
from pelleh_shared.contracts.cards import Approval
from pelleh_shared.contracts.fields import Id
from pelleh_shared.contracts.model import AllowModel, GenerateQuestions
from pelleh_shared.contracts.sources import Sources
from pelleh_shared.contracts.tools import UseTool
from pelleh_shared.contracts.writing import CheckWriting
from pelleh_shared.messages import Model
from pelleh_shared.tools.outside import Search, find_sources, question_generate, search_learning_sources

router = APIRouter(prefix="/v1", tags=["model"])


class ModelStatus(Model):
    server: str | None
    allowed: bool
    price: int = PRICE


@router.get("/model")
async def model_status(user: SignedIn) -> ModelStatus:
    return ModelStatus(server=model_settings().server, allowed=await consent.is_given(user.context(), user.person))


@router.post("/model/consent")
async def propose_consent(user: SignedIn) -> Approval:
    return await user.propose(AllowModel())


@router.delete("/model/consent")
async def withdraw_consent(user: SignedIn) -> ModelStatus:
    user.require(*AllowModel.roles)
    await consent.withdraw(user.context())
    return await model_status(user)


@router.post("/lessons/{lesson_id}/generated")
async def tailor_lesson(lesson_id: Id, user: SignedIn) -> tailoring.Tailored:
    return await tailoring.tailor(user, lesson_id)


@router.delete("/lessons/{lesson_id}/generated")
async def restore_lesson(lesson_id: Id, user: SignedIn) -> tailoring.Tailored:
    return await tailoring.restore(user, lesson_id)


@router.post("/writing/comments")
async def comment_on_writing(writing: CheckWriting, user: SignedIn) -> advising.Comment:
    return await advising.comment_on(user, writing)


@router.post("/reviews/{case_id}/advice")
async def advise_on_case(case_id: Id, user: SignedIn) -> advising.Advice:
    return await advising.advise_on(user, case_id)


@router.post("/question-orders")
async def order_questions(order: GenerateQuestions, user: SignedIn) -> Approval:
    return await user.propose(order, tool=question_generate.__name__)


@router.get("/question-orders")
async def list_question_orders(user: SignedIn) -> list[orders.QuestionOrder]:
    user.require(*GenerateQuestions.roles)
    return await orders.latest(user.context())


@router.post("/sources/search", tags=["sources"])
async def search_sources(search: Search, user: SignedIn) -> Sources:
    user.require("learner", "teacher")
    await tailoring.refuse_during_a_test(user)
    await user.ask(UseTool(tool=search_learning_sources.__name__))
    return await find_sources(user, search)
