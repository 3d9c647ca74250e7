"""The learning cycle over REST."""

from fastapi import APIRouter
from pydantic import Field

from pelleh_gateway.accounts.user import SignedIn
from pelleh_gateway.study import steps
from pelleh_shared.contracts.cards import Approval
from pelleh_shared.contracts.fields import Id
from pelleh_shared.contracts.lessons import Answer, CheckPractice, GetQuizResult, StartQuiz, SubmitQuiz
from pelleh_shared.contracts.plans import ChangePlan, GetRoadmap, Roadmap
from pelleh_shared.contracts.progress import GetProgress, Progress
from pelleh_shared.contracts.quizzes import Feedback
from pelleh_shared.messages import Done, Model

router = APIRouter(prefix="/v1", tags=["study"])


class Answers(Model):
    answers: tuple[Answer, ...] = Field(max_length=100)
    finish: bool = False


@router.get("/roadmap")
async def get_roadmap(user: SignedIn) -> Roadmap:
    return await user.ask(GetRoadmap())


@router.post("/plan/changes")
async def propose_plan_change(change: ChangePlan, user: SignedIn) -> Approval:
    """Makes a card that explains the change. Nothing changes until it is confirmed."""
    return await user.propose(change)


@router.get("/progress")
async def get_progress(user: SignedIn) -> Progress:
    return await user.ask(GetProgress())


@router.post("/practice")
async def check_practice(check: CheckPractice, user: SignedIn) -> Feedback:
    return await user.ask(check)


@router.post("/lessons/{lesson_id}/quiz-start")
async def start_quiz(lesson_id: Id, user: SignedIn) -> Done:
    return await user.ask(StartQuiz(lesson_id=lesson_id))


@router.post("/lessons/{lesson_id}/answers")
async def submit_answers(lesson_id: Id, body: Answers, user: SignedIn) -> steps.Graded | steps.Unfinished | steps.Held:
    return await steps.quiz_outcome(user, SubmitQuiz(lesson_id=lesson_id, answers=body.answers, finish=body.finish))


@router.get("/lessons/{lesson_id}/result")
async def get_result(lesson_id: Id, user: SignedIn) -> steps.Graded | steps.Unfinished | steps.Held:
    return await steps.quiz_outcome(user, GetQuizResult(lesson_id=lesson_id))
