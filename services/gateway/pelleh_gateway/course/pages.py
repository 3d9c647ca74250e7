"""Re-reading a completed lesson, and leaving a level test."""

from fastapi import APIRouter, Request, Response

from pelleh_gateway.accounts.user import SignedIn
from pelleh_gateway.web.rendering import render, see
from pelleh_shared.contracts.curriculum import RereadLesson
from pelleh_shared.contracts.fields import Id
from pelleh_shared.contracts.level_tests import LeaveLevelTest

router = APIRouter()


@router.get("/course/{course_lesson_id}")
async def reread_lesson(course_lesson_id: Id, request: Request, user: SignedIn) -> Response:
    lesson = await user.ask(RereadLesson(course_lesson_id=course_lesson_id))
    return render(request, "course/completed.html", lesson=lesson)


@router.post("/level-test/leave")
async def leave_level_test(user: SignedIn) -> Response:
    await user.ask(LeaveLevelTest())
    return see("/study")
