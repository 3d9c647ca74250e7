"""The cards that a learner's state calls for, each with its effect explained."""

from pelleh_lesson.course import outline
from pelleh_lesson.learner.events import LessonCancelled
from pelleh_lesson.learner.state import Learner
from pelleh_lesson.plans import wording
from pelleh_lesson.plans.roadmap import lesson_after, weeks_needed
from pelleh_lesson.plans.rules import FollowCard, decide, with_changes
from pelleh_shared.contracts.cards import Preview
from pelleh_shared.contracts.plans import AdvanceLesson, ApprovePlan, ChangePlan, Plan
from pelleh_shared.ids import derive_id


def roadmap_card(plan: Plan) -> Preview:
    lessons = [lesson for lesson in outline() if lesson.level == plan.level]
    stages = list(dict.fromkeys(lesson.stage for lesson in lessons))
    weeks = weeks_needed(len(lessons), plan.daily_minutes)
    return Preview(ApprovePlan(plan=plan), wording.roadmap_card(plan, stages, len(lessons), weeks))


def change_card(learner: Learner, change: ChangePlan) -> Preview:
    if learner.plan is None:
        raise wording.NO_PLAN()
    if change.assumes_version is None:
        change = change.but(assumes_version=learner.plan_version)
    cancels = any(isinstance(event, LessonCancelled) for event in decide(learner, FollowCard(change, outline())))
    is_open = learner.delivery is not None and learner.delivery.phase == "open"
    new = with_changes(learner.plan, change.changes)
    return Preview(change, wording.change_card(learner.plan, new, not cancels if is_open else None))


def advance_card(learner: Learner) -> Preview:
    passed = learner.delivery
    if passed is None or passed.phase != "passed":
        raise wording.NOT_PASSED()
    following = lesson_after(outline(), passed.lesson_id, learner.completed)
    new_level = following.level if following and not passed.lesson_id.startswith(following.level.lower()) else None
    text = wording.advance_card(learner.last_score or 0, following.title if following else None, new_level)
    return Preview(AdvanceLesson(passed_lesson_id=passed.id), text)


def first_advance_card_id(delivery_id: str) -> str:
    """The card that a pass brings by itself. Later ones are issued on request."""
    return derive_id(delivery_id, "advance")
