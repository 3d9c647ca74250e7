"""Where a learner stands."""

from datetime import datetime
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
from pelleh_shared.contracts.level_tests import LevelTestStarted
from pelleh_shared.contracts.plans import Plan
from pelleh_shared.contracts.quizzes import Hold, LessonRequested, QuizSubmitted, ReplacementSubmitted, ShownQuestion
from pelleh_shared.course.terms import Dialect
from pelleh_shared.messages import Event, Model

CATEGORY = "learner"
WRITTEN_METHODS = 2
RECENT_SCORES = 3


class Delivery(Model):
    """One teaching of one lesson, with its one quiz."""

    id: str
    lesson_id: str
    passing_score: int
    failures: int
    phase: Literal["preparing", "open", "submitted", "passed"] = "preparing"
    questions: tuple[ShownQuestion, ...] = ()
    started: bool = False
    ends_at: datetime | None = None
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
    again: tuple[str, ...] = ()
    """What is left of a restarted level."""
    delivery: Delivery | None = None
    recent_scores: tuple[int, ...] = ()
    failures: int = 0
    misses: tuple[Miss, ...] = ()
    retaught: tuple[str, ...] = ()
    """The misses that have served as examples in this lesson."""
    seen: dict[str, tuple[str, ...]] = {}
    """For each unfinished lesson, the questions that were met, least recent first."""

    @property
    def dialect(self) -> Dialect:
        return self.plan.dialect if self.plan else "either"

    @property
    def done(self) -> set[str]:
        return set(self.completed).difference(self.again)

    @property
    def last_score(self) -> int | None:
        return self.recent_scores[-1] if self.recent_scores else None

    def is_in(self, delivery_id: str, phase: str) -> bool:
        return self.delivery is not None and (self.delivery.id, self.delivery.phase) == (delivery_id, phase)

    def awaits_a_pass_in(self, lesson_id: str) -> bool:
        return self.lesson_id == lesson_id and not (self.delivery and self.delivery.phase == "passed")


def evolve(learner: Learner, event: Event) -> Learner:
    match event:
        case PlanApproved() | PlanChanged():
            again = event.again if isinstance(event, PlanChanged) else ()
            return _at(learner, event.lesson_id).but(
                plan=event.plan, plan_version=learner.plan_version + 1, again=again
            )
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
        case LevelTestStarted():
            return _delivery(learner, started=True, ends_at=event.ends_at)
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
            return learner.but(recent_scores=(*learner.recent_scores[:-1], result.score))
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
            return _scored(_completed(learner, result), result).but(delivery=earlier)
        case LessonPassed(result=result):
            passed = _delivery(learner, phase="passed", questions=(), hold=None)
            return _scored(_completed(passed, result), result)
        case ReteachPlanned(result=result):
            return _failed(_scored(learner, result), result)
    return learner


def _at(learner: Learner, lesson_id: str | None) -> Learner:
    if lesson_id == learner.lesson_id:
        return learner
    return learner.but(lesson_id=lesson_id, failures=0, misses=(), retaught=())


def _scored(learner: Learner, result: Result) -> Learner:
    return learner.but(recent_scores=(*learner.recent_scores, result.score)[-RECENT_SCORES:])


def _failed(learner: Learner, result: Result) -> Learner:
    used = [miss.id for miss in learner.misses] if learner.failures >= WRITTEN_METHODS else []
    retaught = tuple(dict.fromkeys((*learner.retaught, *used)))
    return learner.but(delivery=None, failures=learner.failures + 1, misses=result.misses, retaught=retaught)


def _completed(learner: Learner, result: Result) -> Learner:
    seen = {lesson: ids for lesson, ids in learner.seen.items() if lesson != result.lesson_id}
    again = tuple(lesson for lesson in learner.again if lesson != result.lesson_id)
    return learner.but(completed=tuple(dict.fromkeys((*learner.completed, result.lesson_id))), seen=seen, again=again)


def _delivery(learner: Learner, **changes: object) -> Learner:
    return learner.but(delivery=learner.delivery and learner.delivery.but(**changes))


def _having_seen(learner: Learner, questions: tuple[ShownQuestion, ...]) -> Learner:
    lesson_id, shown = learner.lesson_id or "", tuple(question.id for question in questions)
    earlier = tuple(id_ for id_ in learner.seen.get(lesson_id, ()) if id_ not in shown)
    return learner.but(seen=learner.seen | {lesson_id: earlier + shown})
