"""The order in which a learner meets the course."""

from collections.abc import Collection, Sequence

from pelleh_lesson.course import Outline
from pelleh_lesson.plans.goals import goals_in
from pelleh_shared.contracts.plans import Plan
from pelleh_shared.course.terms import LEVELS, Goal, Level, level_test_id


def relevance(lesson: Outline, plan: Plan, goals: Collection[Goal]) -> int:
    """Most lessons serve everyday life, so that tag alone says little."""
    by_goal = max((1 if goal == "everyday" else 2 for goal in lesson.goals if goal in goals), default=0)
    return by_goal + 2 * (lesson.skills[0] in plan.focus) + any(skill in plan.focus for skill in lesson.skills[1:])


def route(course: Sequence[Outline], level: Level, plan: Plan) -> list[Outline]:
    """Syllabus order, except that a wanted lesson comes as soon as all that it builds on is behind.

    At most every other lesson is brought forward, so that the grammar keeps moving.
    """
    goals = goals_in(plan.goal)
    left = [lesson for lesson in course if lesson.level == level]
    wanted = {lesson.id: relevance(lesson, plan, goals) for lesson in left}
    ordered: list[Outline] = []
    while left:
        ordered.append(left.pop(0))
        ready = [one for one in left if one.builds_on and one.builds_on < left[0].id and wanted[one.id] >= 2]
        if best := max(ready, key=lambda one: wanted[one.id], default=None):
            left.remove(best)
            ordered.append(best)
    return ordered


def steps_of(course: Sequence[Outline], level: Level, plan: Plan) -> list[str]:
    return [*(lesson.id for lesson in route(course, level, plan)), level_test_id(level)]


def first_undone(course: Sequence[Outline], level: Level, plan: Plan, done: Collection[str]) -> str | None:
    """The next lesson or level test, from this level on. None past the end of the course."""
    steps = (step for later in LEVELS[LEVELS.index(level) :] for step in steps_of(course, later, plan))
    return next((step for step in steps if step not in done), None)
