"""The order in which a learner meets the course."""

import math
from collections.abc import Collection, Sequence
from itertools import groupby

from pelleh_lesson.course import Outline
from pelleh_lesson.learner.state import Learner
from pelleh_shared.contracts.plans import Stage, Step
from pelleh_shared.course.terms import Dialect, Level, in_dialect

# Study, practice and review for one lesson, with and without a reteaching.
LESSON_MINUTES = (30, 60)


def first_lesson(course: Sequence[Outline], level: Level, completed: Collection[str]) -> str | None:
    return next((one.id for one in course if one.level >= level and one.id not in completed), None)


def lesson_after(course: Sequence[Outline], lesson_id: str, completed: Collection[str]) -> Outline | None:
    return next((one for one in course if one.id > lesson_id and one.id not in completed), None)


def weeks_needed(lessons: int, daily_minutes: int) -> tuple[int, int]:
    """At most a lesson a day, on six days a week."""
    least, most = (lessons * max(1, minutes / daily_minutes) / 6 for minutes in LESSON_MINUTES)
    return math.ceil(least), math.ceil(most) + 1


def stages(course: Sequence[Outline], learner: Learner, level: Level, dialect: Dialect) -> tuple[Stage, ...]:
    def step(lesson: Outline) -> Step:
        if lesson.id in learner.completed:
            return Step(id=lesson.id, title=in_dialect(lesson.title, dialect), status="done")
        return Step(
            id=lesson.id,
            title=in_dialect(lesson.title, dialect),
            status="current" if lesson.id == learner.lesson_id else "ahead",
        )

    ahead = (lesson for lesson in course if lesson.level >= level)
    return tuple(
        Stage(level=stage_level, title=title, lessons=tuple(map(step, lessons)))
        for (stage_level, title), lessons in groupby(ahead, lambda lesson: (lesson.level, lesson.stage))
    )
