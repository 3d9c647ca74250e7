"""The cards that a learner's state calls for, each with its effect explained."""

from pelleh_lesson.course import load_lesson, outline
from pelleh_lesson.learner.events import LessonCancelled
from pelleh_lesson.learner.state import Learner
from pelleh_lesson.plans import wording
from pelleh_lesson.plans.roadmap import roadmap
from pelleh_lesson.plans.rules import FollowCard, decide, step_after, with_changes
from pelleh_shared.contracts.cards import Preview
from pelleh_shared.contracts.plans import AdvanceLesson, ApprovePlan, ChangePlan
from pelleh_shared.course.terms import in_dialect, is_level_test, level_of
from pelleh_shared.ids import derive_id


def roadmap_card(approve: ApprovePlan) -> Preview:
    ahead = roadmap(outline(), Learner(), approve.plan)
    return Preview(approve, wording.roadmap_card(approve.plan, ahead, estimated=approve.level_estimated))


def change_card(learner: Learner, change: ChangePlan) -> Preview:
    if learner.plan is None:
        raise wording.NO_PLAN()
    if change.assumes_version is None:
        change = change.but(assumes_version=learner.plan_version)
    cancels = any(isinstance(event, LessonCancelled) for event in decide(learner, FollowCard(change, outline())))
    is_open = learner.delivery is not None and learner.delivery.phase == "open"
    new = with_changes(learner.plan, change.changes)
    return Preview(change, wording.change_card(learner.plan, new, change, not cancels if is_open else None))


def advance_card(learner: Learner) -> Preview:
    passed, plan = learner.delivery, learner.plan
    if passed is None or passed.phase != "passed" or plan is None:
        raise wording.NOT_PASSED()
    following = step_after(outline(), learner)
    if following is None:
        question = wording.TO_THE_END
    elif is_level_test(following):
        question = wording.TO_THE_TEST
    else:
        question = wording.TO_A_LESSON if level_of(following) == level_of(passed.lesson_id) else wording.TO_A_LEVEL
    if following:
        title = in_dialect(load_lesson(following).title, plan.dialect)
        question = question.format(title=title, level=level_of(following))
    return Preview(AdvanceLesson(passed_lesson_id=passed.id), wording.advance_card(learner.last_score or 0, question))


def first_advance_card_id(delivery_id: str) -> str:
    """The card that a pass brings by itself. Later ones are issued on request."""
    return derive_id(delivery_id, "advance")
