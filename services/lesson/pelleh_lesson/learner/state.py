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
    Result,
    ResultAwaited,
    ResultRevised,
    ReteachPlanned,
)
from pelleh_shared.contracts.plans import Plan
from pelleh_shared.contracts.quizzes import Hold, LessonRequested, QuizSubmitted, ReplacementSubmitted, ShownQuestion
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
    hold: Hold | None = None
    supersedes: str | None = None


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

    def awaits_a_pass_in(self, lesson_id: str) -> bool:
        return self.lesson_id == lesson_id and not (self.delivery and self.delivery.phase == "passed")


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
        case ResultAwaited(hold=hold):
            return _delivery(_having_seen(learner, (hold.replacement,) if hold.replacement else ()), hold=hold)
        case ReplacementSubmitted():
            return _delivery(learner, hold=None)
        case ResultRevised(result=result) if learner.is_in(result.delivery_id, "passed"):
            return learner.but(last_score=result.score)
        case LessonPassed(result=result, on_review=True):
            if not learner.awaits_a_pass_in(result.lesson_id):
                return _completed(learner, result)
            earlier = Delivery(
                id=result.delivery_id,
                lesson_id=result.lesson_id,
                passing_score=result.passing_score,
                failures=learner.failures,
                phase="passed",
                supersedes=event.supersedes,
            )
            return _completed(learner, result).but(delivery=earlier, last_score=result.score)
        case LessonPassed(result=result):
            passed = _delivery(learner, phase="passed", questions=(), hold=None)
            return _completed(passed, result).but(last_score=result.score)
        case ReteachPlanned(result=result):
            failures = learner.failures + 1
            return learner.but(delivery=None, failures=failures, misses=result.misses, last_score=result.score)
    return learner


def _at(learner: Learner, lesson_id: str | None) -> Learner:
    return learner if lesson_id == learner.lesson_id else learner.but(lesson_id=lesson_id, failures=0, misses=())


def _completed(learner: Learner, result: Result) -> Learner:
    seen = {lesson: ids for lesson, ids in learner.seen.items() if lesson != result.lesson_id}
    return learner.but(completed=tuple(dict.fromkeys((*learner.completed, result.lesson_id))), seen=seen)


def _delivery(learner: Learner, **changes: object) -> Learner:
    return learner.but(delivery=learner.delivery and learner.delivery.but(**changes))


def _having_seen(learner: Learner, questions: tuple[ShownQuestion, ...]) -> Learner:
    lesson_id, shown = learner.lesson_id or "", tuple(question.id for question in questions)
    earlier = tuple(id_ for id_ in learner.seen.get(lesson_id, ()) if id_ not in shown)
    return learner.but(seen=learner.seen | {lesson_id: earlier + shown})
