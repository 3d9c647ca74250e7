"""The lesson, its quiz and its result."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from pelleh_gateway.accounts.user import SignedIn, authenticate
from pelleh_gateway.study import steps
from pelleh_gateway.web.forms import parse
from pelleh_gateway.web.rendering import render, see
from pelleh_shared.contracts.assignments import TryId
from pelleh_shared.contracts.fields import Id
from pelleh_shared.contracts.lessons import CheckPractice, GetQuizResult, StartLesson, StartQuiz, SubmitQuiz
from pelleh_shared.contracts.plans import GetRoadmap
from pelleh_shared.contracts.progress import GetProgress
from pelleh_shared.contracts.reviews import ListReviews
from pelleh_shared.messages import Json
from pelleh_shared.refusal import PENDING, Refusal

router = APIRouter()

ANSWER_FIELD = "answer-"


@router.get("/")
async def home(request: Request) -> Response:
    try:
        user = await authenticate(request)
    except Refusal as refusal:
        if refusal.status != 401:
            raise
        return render(request, "study/welcome.html")
    if not user.has("learner"):
        return see("/classes" if user.has("teacher") else "/audit" if user.has("operator", "auditor") else "/account")
    return see("/today" if (await user.ask(GetRoadmap())).plan else "/plan")


@router.get("/study")
async def study(request: Request, user: SignedIn) -> Response:
    if (await user.ask(GetRoadmap())).plan is None:
        return see("/plan")
    step = await user.ask(StartLesson())
    if step.status == "grading":
        return see(f"/results/{step.lesson_id}")
    if card := await steps.card_for(user, step):
        return see(f"/cards/{card.approval_id}")
    if step.lesson and step.lesson.kind == "level_test":
        return render(request, "course/level_test.html", served=step.lesson)
    return render(request, "study/lesson.html" if step.lesson else "study/complete.html", served=step.lesson)


@router.post("/study/practice")
async def check_practice(check: Annotated[CheckPractice, Form()], request: Request, user: SignedIn) -> Response:
    return render(request, "study/practice.html", feedback=await user.ask(check))


@router.post("/quiz/{lesson_id}/start")
async def start_quiz(lesson_id: Id, user: SignedIn) -> Response:
    await user.ask(StartQuiz(lesson_id=lesson_id))
    return see(f"/quiz/{lesson_id}")


@router.get("/quiz/{lesson_id}")
async def quiz(lesson_id: Id, request: Request, user: SignedIn) -> Response:
    progress = await user.ask(GetProgress())
    is_open = progress.active_lesson_id == lesson_id
    served = (await user.ask(StartLesson())).lesson if is_open else None
    if served is None:
        return see(f"/results/{lesson_id}")
    # A device fetches the page ahead, and records the start through its outbox.
    if not (served.quiz.started or ("ahead" in request.query_params and served.kind == "lesson")):
        return see("/study")
    page = render(
        request, "study/quiz.html", served=served, progress=progress, show_blanks="blanks" in request.query_params
    )
    if served.kind == "level_test":
        page.headers["x-closed-book"] = "1"
    return page


@router.post("/quiz/{lesson_id}")
async def submit_quiz(lesson_id: Id, request: Request, user: SignedIn) -> Response:
    answers, finish = await typed_answers(request), "finish" in await request.form()
    submission = parse(SubmitQuiz, {"lesson_id": lesson_id, "answers": answers, "finish": finish})
    try:
        if (await user.ask(submission)).status == "incomplete":
            return see(f"/quiz/{lesson_id}?blanks")
    except Refusal as refusal:
        # Stored and waiting for its grade, or handed in before: either way the result's page tells the truth.
        if refusal.status not in (PENDING.status, 404, 409):
            raise
    return see(f"/results/{lesson_id}")


@router.get("/results/{lesson_id}")
async def result(lesson_id: Id, request: Request, user: SignedIn) -> Response:
    if homework := TryId.of(lesson_id):
        return see(f"/classes/{homework.class_id}/homework/{homework.assignment_id}")
    outcome = await steps.quiz_outcome(user, GetQuizResult(lesson_id=lesson_id))
    if isinstance(outcome, steps.Unfinished):
        return see(f"/quiz/{lesson_id}")
    if isinstance(outcome, steps.Held):
        return render(request, "reviews/held.html", held=outcome)
    reviews = (await user.ask(ListReviews(lesson_id=outcome.lesson_id))).reviews
    by_question, rated = {one.question_id: one for one in reviews}, "rated" in request.query_params
    return render(request, "study/result.html", result=outcome, reviews=by_question, rated=rated)


async def typed_answers(request: Request) -> list[Json]:
    fields = (await request.form()).items()
    answers = ((field.removeprefix(ANSWER_FIELD), text) for field, text in fields if field.startswith(ANSWER_FIELD))
    return [{"question_id": question_id, "answer": text} for question_id, text in answers]
