"""Starts and leaves a sitting, and names the lessons to revisit after a failed one."""

from pelleh_lesson.course import lesson_ids, load_lesson
from pelleh_lesson.learner.state import Learner
from pelleh_lesson.level_tests.rules import LEVEL_TEST, Begin, open_test
from pelleh_shared.contracts.lessons import LessonName
from pelleh_shared.contracts.level_tests import LeaveLevelTest
from pelleh_shared.course.terms import Dialect, in_dialect
from pelleh_shared.messages import Done
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature

feature = Feature()


@feature.answers(LeaveLevelTest)
async def leave(context: Context, command: LeaveLevelTest) -> Done:
    await context.execute(LEVEL_TEST, context.person, command)
    return Done()


async def begin(context: Context, learner: Learner) -> Learner:
    """Records the start, if what the learner has open is a level test."""
    if test := open_test(learner):
        return (await context.execute(LEVEL_TEST, context.person, Begin(test.id, context.at), cycle=test.id)).state
    return learner


def to_revisit(topics: tuple[str, ...], dialect: Dialect) -> tuple[LessonName, ...]:
    """A level test's topics are lessons; no other quiz's are."""
    lessons = [load_lesson(lesson_id) for lesson_id in lesson_ids() if lesson_id in topics]
    return tuple(LessonName(id=one.id, title=in_dialect(one.title, dialect)) for one in lessons)
