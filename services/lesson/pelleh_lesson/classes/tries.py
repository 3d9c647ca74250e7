"""A learner's tries at one assignment. Each is an ordinary quiz to grading, but it moves nobody along their roadmap."""

from dataclasses import dataclass
from datetime import datetime

from pelleh_lesson.classes import wording
from pelleh_lesson.learner import state as learner_state
from pelleh_lesson.learner.events import LessonReady
from pelleh_lesson.learner.state import Learner
from pelleh_lesson.lessons import fit
from pelleh_lesson.quizzes import rules as quiz_rules
from pelleh_lesson.quizzes.rules import HandIn
from pelleh_shared.contracts.assignments import Assignment, TryId
from pelleh_shared.contracts.lessons import SubmitQuiz
from pelleh_shared.contracts.quizzes import (
    LessonRequested,
    QuizGraded,
    QuizHeld,
    QuizOrder,
    QuizPrepared,
    QuizSubmitted,
    RetypeRequested,
)
from pelleh_shared.course.terms import Dialect
from pelleh_shared.messages import Event, Model
from pelleh_shared.runtime.decider import Decider

QUESTIONS = 10
MAX_TRIES = 50


class TryHandedIn(Event):
    delivery_id: str
    at: datetime


class TryGraded(Event):
    delivery_id: str
    passed: bool


class Effort(Model):
    quiz: Learner = Learner()
    """The open try and the questions seen, kept as a lesson's own quiz keeps them."""
    count: int = 0
    handed_in: dict[str, datetime] = {}
    last_graded: str | None = None
    passed: bool = False


@dataclass(frozen=True)
class Begin:
    assignment: Assignment
    dialect: Dialect


@dataclass(frozen=True)
class Submit:
    submission: SubmitQuiz
    draft: dict[str, str]
    at: datetime


Order = Begin | Submit | QuizPrepared | RetypeRequested | QuizHeld | QuizGraded


def decide(effort: Effort, order: Order) -> list[Event]:
    match order:
        case Begin() if effort.quiz.delivery is None:
            return [_requested(effort, order)]
        case Submit(submission, draft, at):
            events = quiz_rules.decide(effort.quiz, HandIn(submission, draft))
            complete = any(isinstance(event, QuizSubmitted) for event in events)
            return [*events, TryHandedIn(delivery_id=submission.lesson_id, at=at)] if complete else events
        case QuizPrepared() if effort.quiz.is_in(order.delivery_id, "preparing"):
            return [LessonReady(delivery_id=order.delivery_id, questions=order.questions)]
        case RetypeRequested() | QuizHeld():
            return quiz_rules.decide(effort.quiz, order)
        case QuizGraded():
            return [TryGraded(delivery_id=order.delivery_id, passed=order.passed)]
    return []


def evolve(effort: Effort, event: Event) -> Effort:
    match event:
        case LessonRequested():
            quiz = learner_state.evolve(effort.quiz.but(lesson_id=event.lesson_id), event)
            return effort.but(quiz=quiz, count=effort.count + 1)
        case TryHandedIn():
            return effort.but(handed_in=effort.handed_in | {event.delivery_id: event.at})
        case TryGraded() if effort.quiz.is_in(event.delivery_id, "submitted"):
            passed = effort.passed or event.passed
            return effort.but(quiz=effort.quiz.but(delivery=None), last_graded=event.delivery_id, passed=passed)
        case TryGraded(passed=True):
            return effort.but(last_graded=event.delivery_id, passed=True)
    return effort.but(quiz=learner_state.evolve(effort.quiz, event))


def _requested(effort: Effort, begin: Begin) -> LessonRequested:
    assignment = begin.assignment
    if effort.passed:
        raise wording.ALREADY_DONE()
    if effort.count >= MAX_TRIES:
        raise wording.too_many("tries", MAX_TRIES)
    # Every member gets the same difficulty, since their scores stand side by side.
    quiz = QuizOrder(
        size=QUESTIONS,
        difficulty=fit.NORMAL,
        dialect=begin.dialect,
        passing_score=assignment.passing_score,
        seen=effort.quiz.seen.get(assignment.lesson_id, ()),
    )
    try_id = TryId(assignment.class_id, assignment.assignment_id, effort.count + 1)
    return LessonRequested(delivery_id=str(try_id), lesson_id=assignment.lesson_id, failures=effort.count, quiz=quiz)


def effort_key(person: str, assignment_id: str) -> str:
    return f"{person}.{assignment_id}"


EFFORT: Decider[Effort, Order] = Decider("homework", Effort(), decide, evolve)
