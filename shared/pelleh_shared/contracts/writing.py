"""Feedback on free writing, and the errors that a learner keeps making."""

from datetime import datetime
from typing import Annotated

from pydantic import BeforeValidator, StringConstraints

from pelleh_shared.contracts.fields import Id, Masked
from pelleh_shared.contracts.quizzes import Correction
from pelleh_shared.messages import Model, Request

LONGEST_WRITING = 5000

WritingText = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_WRITING),
    # A browser counts a line break as one character and sends two.
    BeforeValidator(lambda typed: typed.replace("\r\n", "\n") if isinstance(typed, str) else typed),
    Masked,
]


class WritingError(Correction):
    title: str


class WritingFeedback(Model):
    text: str
    """As it was checked, after masking. The errors' spans count its code points."""
    words: int
    errors: tuple[WritingError, ...]


class CheckWriting(Request[WritingFeedback]):
    """Only what is surely wrong is reported. There is no score, and nothing is stored."""

    service = "grading"
    roles = ("learner", "teacher")
    text: WritingText


class ErrorCount(Model):
    code: str
    count: int
    """In how many answers it was made."""
    last_at: datetime
    examples: tuple[str, ...]
    """Right answers to the latest questions in which it was made."""


class ErrorCounts(Model):
    quizzes: int = 0
    errors: tuple[ErrorCount, ...] = ()


class CountErrors(Request[ErrorCounts]):
    service = "lesson"
    roles = ("learner", "teacher")
    senders = ("grading",)


class RecurringMistake(ErrorCount):
    title: str
    explanation_fa: str


class Mistakes(Model):
    quizzes: int
    """How many recent quizzes were counted."""
    mistakes: tuple[RecurringMistake, ...]


class ListMistakes(Request[Mistakes]):
    """A learner's errors in recent quizzes, most frequent first."""

    service = "grading"
    roles = ("learner", "teacher")
    learner_id: Id | None = None
    """For a teacher: a learner in one of their classes."""
