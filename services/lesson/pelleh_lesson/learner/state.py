"""Where a learner stands."""

from typing import Literal

from pelleh_lesson.learner.events import (
    DraftSaved,
    LessonAdvanced,
    LessonCancelled,
    LessonPassed,
    LessonReady,
    Miss,
    PlanApproved,
    PlanChanged,
    QuizReopened,
    QuizStarted,
    ReteachPlanned,
)
from pelleh_shared.contracts.plans import Plan
from pelleh_shared.contracts.quizzes import LessonRequested, QuizSubmitted, ShownQuestion
from pelleh_shared.messages import Event, Model

CATEGORY = "learner"


class Delivery(Model):
    """One teaching of one lesson, with its one quiz."""

    id: str
    lesson_id: str
    passing_score: int
    failures: int
    phase: Literal["preparing", "open", "submitted", "passed"] = "preparing"
    questions: tuple[ShownQuestion, ...] = ()
    started: bool = False
    has_draft: bool = False
    retype: tuple[str, ...] = ()


class Learner(Model):
    plan: Plan | None = None
    plan_version: int = 0
    lesson_id: str | None = None
    """The course lesson being learnt. None before the plan and after the course."""
    completed: tuple[str, ...] = ()
    delivery: Delivery | None = None
    last_score: int | None = None
    failures: int = 0
    misses: tuple[Miss, ...] = ()
    seen: dict[str, tuple[str, ...]] = {}
    """For each unfinished lesson, the questions that were met, least recent first."""

    def is_in(self, delivery_id: str, phase: str) -> bool:
        return self.delivery is not None and (self.delivery.id, self.delivery.phase) == (delivery_id, phase)


def evolve(learner: Learner, event: Event) -> Learner:
    match event:
        case PlanApproved() | PlanChanged():
            return _at(learner, event.lesson_id).but(plan=event.plan, plan_version=learner.plan_version + 1)
        case LessonAdvanced():
            return _at(learner, event.lesson_id).but(delivery=None)
        case LessonRequested(delivery_id=id_, lesson_id=lesson_id, failures=failures, quiz=quiz):
            delivery = Delivery(id=id_, lesson_id=lesson_id, passing_score=quiz.passing_score, failures=failures)
            return learner.but(delivery=delivery)
        case LessonReady():
            return _delivery(_having_seen(learner, event.questions), phase="open", questions=event.questions)
        case LessonCancelled():
            return learner.but(delivery=None)
        case QuizStarted():
            return _delivery(learner, started=True)
        case DraftSaved():
            return _delivery(learner, started=True, has_draft=True)
        case QuizSubmitted():
            return _delivery(learner, phase="submitted", retype=())
        case QuizReopened():
            return _delivery(learner, phase="open", started=True, has_draft=True, retype=event.retype)
        case LessonPassed(result=result):
            completed = tuple(dict.fromkeys((*learner.completed, result.lesson_id)))
            seen = {lesson: ids for lesson, ids in learner.seen.items() if lesson != result.lesson_id}
            passed = _delivery(learner, phase="passed", questions=())
            return passed.but(completed=completed, seen=seen, last_score=result.score)
        case ReteachPlanned(result=result):
            failures = learner.failures + 1
            return learner.but(delivery=None, failures=failures, misses=result.misses, last_score=result.score)
    return learner


def _at(learner: Learner, lesson_id: str | None) -> Learner:
    return learner if lesson_id == learner.lesson_id else learner.but(lesson_id=lesson_id, failures=0, misses=())


def _delivery(learner: Learner, **changes: object) -> Learner:
    return learner.but(delivery=learner.delivery and learner.delivery.but(**changes))


def _having_seen(learner: Learner, questions: tuple[ShownQuestion, ...]) -> Learner:
    lesson_id, shown = learner.lesson_id or "", tuple(question.id for question in questions)
    earlier = tuple(id_ for id_ in learner.seen.get(lesson_id, ()) if id_ not in shown)
    return learner.but(seen=learner.seen | {lesson_id: earlier + shown})
