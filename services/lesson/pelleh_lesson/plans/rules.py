"""What each of the three cards does. A card made for an earlier state is refused as stale."""

from collections.abc import Sequence
from dataclasses import dataclass

from pelleh_lesson.course import Outline
from pelleh_lesson.learner.events import LessonAdvanced, LessonCancelled, PlanApproved, PlanChanged
from pelleh_lesson.learner.state import CATEGORY, Learner, evolve
from pelleh_lesson.plans.route import first_undone, steps_of
from pelleh_lesson.plans.wording import BEING_GRADED, NO_PLAN, NOTHING_CHANGES
from pelleh_shared.contracts.plans import AdvanceLesson, ApprovePlan, ChangePlan, Plan, PlanFields
from pelleh_shared.course.terms import level_of
from pelleh_shared.messages import Event
from pelleh_shared.refusal import CARD_STALE
from pelleh_shared.runtime.decider import Decider


@dataclass(frozen=True)
class FollowCard:
    command: ApprovePlan | ChangePlan | AdvanceLesson
    course: Sequence[Outline]


def decide(learner: Learner, order: FollowCard) -> list[Event]:
    match order.command:
        case ApprovePlan(plan=plan) if learner.plan is None:
            return [PlanApproved(plan=plan, lesson_id=first_undone(order.course, plan.level, plan, ()))]
        case ChangePlan() as change if change.assumes_version == learner.plan_version:
            return _changed(learner, change, order.course)
        case AdvanceLesson(passed_lesson_id=str(passed)) if learner.is_in(passed, "passed"):
            return [LessonAdvanced(lesson_id=step_after(order.course, learner))]
    raise CARD_STALE()


def step_after(course: Sequence[Outline], learner: Learner) -> str | None:
    """What follows a pass. A level is left only through its test."""
    if not (learner.plan and learner.lesson_id):
        return None
    return first_undone(course, level_of(learner.lesson_id), learner.plan, learner.done)


def with_changes(plan: Plan, changes: PlanFields) -> Plan:
    return plan.but(**{field: value for field, value in changes if value is not None})


def _changed(learner: Learner, change: ChangePlan, course: Sequence[Outline]) -> list[Event]:
    if learner.plan is None:
        raise NO_PLAN()
    plan = with_changes(learner.plan, change.changes)
    if plan == learner.plan and not change.restart_level:
        raise NOTHING_CHANGES()
    moved = plan.level != learner.plan.level or change.restart_level
    lesson_id, again = learner.lesson_id, learner.again
    if moved:
        again = tuple(steps_of(course, plan.level, plan)) if change.restart_level else ()
        lesson_id = first_undone(course, plan.level, plan, learner.but(again=again).done)
    changed: list[Event] = [PlanChanged(plan=plan, lesson_id=lesson_id, again=again)]
    delivery = learner.delivery
    if delivery is None:
        return changed
    if moved and delivery.phase == "submitted":
        raise BEING_GRADED()
    if moved or (not change.keep_quiz and delivery.phase in ("preparing", "open")):
        return [LessonCancelled(delivery_id=delivery.id), *changed]
    return changed


PLAN = Decider(CATEGORY, Learner(), decide, evolve)
