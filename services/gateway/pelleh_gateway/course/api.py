"""Searching and re-reading the course, and leaving a level test, over REST."""

from typing import Annotated

from fastapi import APIRouter, Query

from pelleh_gateway.accounts.user import SignedIn
from pelleh_shared.contracts.curriculum import CompletedLesson, RereadLesson, SearchCourse, Units
from pelleh_shared.contracts.fields import Id
from pelleh_shared.contracts.level_tests import LeaveLevelTest
from pelleh_shared.messages import Done

router = APIRouter(prefix="/v1", tags=["course"])


@router.get("/course")
async def search_course(search: Annotated[SearchCourse, Query()], user: SignedIn) -> Units:
    return await user.ask(search)


@router.get("/course/{course_lesson_id}")
async def reread_lesson(course_lesson_id: Id, user: SignedIn) -> CompletedLesson:
    """A lesson that the learner has completed, such as `a1-03`."""
    return await user.ask(RereadLesson(course_lesson_id=course_lesson_id))


@router.post("/level-test/leave")
async def leave_level_test(user: SignedIn) -> Done:
    """Ends the sitting without a score, and unlocks help."""
    return await user.ask(LeaveLevelTest())
