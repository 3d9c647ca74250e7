"""Answers that a person looks at: flagged ones and appeals, and the answers that they add to a key."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field

from pelleh_shared.contracts.fields import AnyDigits, Id, Lowered, ShortText
from pelleh_shared.contracts.quizzes import Status
from pelleh_shared.course.terms import QuestionType
from pelleh_shared.messages import Command, Done, Model, Request

Source = Literal["quiz", "exam"]
Offset = Annotated[int, Field(ge=0, le=1_000_000), AnyDigits]


class Review(Model):
    """What a learner is told about the review of one answer."""

    case_id: str
    question_id: str
    state: Literal["pending", "decided", "lapsed"]
    appealed: bool


class Reviews(Model):
    reviews: tuple[Review, ...] = ()


class AppealGrade(Command[Review]):
    """Ask a person to look at one verdict of a graded quiz. It cannot lower the score."""

    service = "grading"
    roles = ("learner",)
    kind = "grade_appeal"
    lesson_id: Id
    question_id: Id
    note: ShortText | None = None


class ListReviews(Request[Reviews]):
    """The learner's flagged and appealed answers in one graded quiz."""

    service = "grading"
    roles = ("learner",)
    lesson_id: Id


class QueuedCase(Model):
    """It names no learner, so that the answer is judged and not its author."""

    case_id: str
    source: Source
    opened_at: datetime
    blocking: bool
    """A result was held to wait for this decision."""
    appealed: bool
    note: str | None
    type: QuestionType
    prompt: str
    hint: str
    options: tuple[str, ...]
    rubric: tuple[str, ...]
    answer: str
    status: Status
    explanation_fa: str
    correct_answer: str
    can_join_key: bool


class ReviewQueue(Model):
    cases: tuple[QueuedCase, ...] = ()
    next_offset: int | None = None


class GetReviewQueue(Request[ReviewQueue]):
    """Open cases, held results first and then the oldest: a teacher's own classes, or all for an operator."""

    service = "grading"
    roles = ("teacher", "operator")
    class_id: Id | None = None
    offset: Offset = 0


class Decision(Model):
    status: Annotated[Status, Lowered]
    reason: ShortText
    """Shown to the learner."""
    accept_into_key: bool = False
    """For the learner's class if a teacher decides, and for everyone if an operator does."""


class OverrideGrade(Decision, Command[Done]):
    """Decide one case of the review queue."""

    service = "grading"
    roles = ("teacher", "operator")
    kind = "grade_override"
    case_id: Id


class KeyVariant(Model):
    question_id: str
    variant_id: str
    prompt: str
    text: str
    class_id: str | None
    """None where it holds for everyone."""
    accepted_at: datetime


class KeyVariants(Model):
    variants: tuple[KeyVariant, ...] = ()
    next_offset: int | None = None


class ListKeyVariants(Request[KeyVariants]):
    """Answers accepted into keys, newest first: for a teacher's own classes, or all for an operator."""

    service = "grading"
    roles = ("teacher", "operator")
    offset: Offset = 0


class WithdrawKeyVariant(Command[Done]):
    """Take an accepted answer out of the key for later quizzes. No earlier mark changes."""

    service = "grading"
    roles = ("teacher", "operator")
    question_id: Id
    variant_id: Id
