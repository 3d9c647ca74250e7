"""A learner's route as stages, with an estimate of the time that it takes."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby

from pelleh_lesson.course import Outline, level_test
from pelleh_lesson.learner.state import Learner
from pelleh_lesson.lessons import fit
from pelleh_lesson.plans import wording
from pelleh_lesson.plans.goals import goals_in
from pelleh_lesson.plans.route import relevance, route
from pelleh_shared.contracts.plans import Plan, Roadmap, Stage, Step, TimeEstimate
from pelleh_shared.course.terms import LEVELS, Level, in_dialect

STUDY_DAYS_A_WEEK = 6


def roadmap(course: Sequence[Outline], learner: Learner, plan: Plan) -> Roadmap:
    levels = LEVELS[LEVELS.index(plan.level) :]
    ahead = tuple(stage for level in levels for stage in _stages(course, level, learner, plan))
    return Roadmap(
        plan=plan,
        plan_version=learner.plan_version,
        goals=goals_in(plan.goal),
        stages=ahead,
        estimates=tuple(_estimate(level, ahead, plan) for level in levels),
        estimate_note_fa=wording.ESTIMATE_NOTE,
    )


def weeks_needed(steps: int, daily_minutes: int) -> tuple[int, int]:
    """With no reteaching, and with one for every lesson; at most a lesson a day."""
    days = steps * max(1, fit.portion(daily_minutes).minutes / daily_minutes)
    return math.ceil(days / STUDY_DAYS_A_WEEK), math.ceil(2 * days / STUDY_DAYS_A_WEEK)


def _estimate(level: Level, stages: Sequence[Stage], plan: Plan) -> TimeEstimate:
    left = sum(step.status != "done" for stage in stages if stage.level == level for step in stage.lessons)
    fewest, most = weeks_needed(left, plan.daily_minutes)
    return TimeEstimate(level=level, steps_left=left, fewest_weeks=fewest, most_weeks=most)


def _stages(course: Sequence[Outline], level: Level, learner: Learner, plan: Plan) -> Iterator[Stage]:
    for title, staged in groupby(_steps(course, level, learner, plan), lambda pair: pair[0]):
        yield Stage(level=level, title=in_dialect(title, plan.dialect), lessons=tuple(step for _, step in staged))


def _steps(course: Sequence[Outline], level: Level, learner: Learner, plan: Plan) -> Iterator[tuple[str, Step]]:
    """Each step with its stage. A lesson that is brought forward joins the stage in which it lands."""
    lessons, goals, done, stage = route(course, level, plan), goals_in(plan.goal), learner.done, ""

    def step(lesson: Outline) -> Step:
        status = "done" if lesson.id in done else "current" if lesson.id == learner.lesson_id else "ahead"
        return Step(id=lesson.id, title=in_dialect(lesson.title, plan.dialect), status=status)

    for place, lesson in enumerate(lessons):
        early = any(later.id < lesson.id for later in lessons[place:])
        stage = stage if early else lesson.stage
        yield stage, step(lesson).but(brought_forward=early, suits_plan=relevance(lesson, plan, goals) >= 3)
    test = level_test(level, course)
    yield test.stage, step(test).but(kind="level_test")
