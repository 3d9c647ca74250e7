"""The learning cycle over REST."""

from fastapi import APIRouter

from pelleh_gateway.accounts.user import SignedIn
from pelleh_gateway.study import steps
from pelleh_shared.contracts.cards import Approval
from pelleh_shared.contracts.fields import Id
from pelleh_shared.contracts.lessons import CheckPractice, GetQuizResult, StartQuiz
from pelleh_shared.contracts.plans import ChangePlan, GetRoadmap, Roadmap
from pelleh_shared.contracts.progress import GetProgress, Progress
from pelleh_shared.contracts.quizzes import Feedback
from pelleh_shared.messages import Done

router = APIRouter(prefix="/v1", tags=["study"])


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


@router.get("/lessons/{lesson_id}/result")
async def get_result(lesson_id: Id, user: SignedIn) -> steps.Graded | steps.Unfinished | steps.Held:
    return await steps.quiz_outcome(user, GetQuizResult(lesson_id=lesson_id))
