"""A level's test stands on the roadmap like a lesson. Its topics are the level's lessons, and it teaches nothing."""

from collections.abc import Iterable

from pelleh_lesson.course import wording
from pelleh_lesson.course.lesson import Lesson, Method, Outline
from pelleh_shared.course.terms import Level, level_test_id


def level_test(level: Level, course: Iterable[Outline]) -> Lesson:
    rules = Method(
        kind="task", explanation=wording.TEST_RULES, examples=(), practice=(), summary=wording.TEST_CONSEQUENCE
    )
    return Lesson(
        id=level_test_id(level),
        level=level,
        title=wording.TEST_TITLE.format(level=level),
        stage=wording.TEST_STAGE,
        objective=wording.TEST_OBJECTIVE.format(level=level),
        topics={one.id: wording.LESSON_NAME.format(id=one.id, title=one.title) for one in course if one.level == level},
        skills=("grammar", "vocabulary"),
        goals=("everyday",),
        methods=(rules,),
        mistakes=(),
        flashcards=(),
    )
