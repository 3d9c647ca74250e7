"""A teacher's own questions. Only grading stores them, so cards and logs name them by id."""

from typing import Annotated, Literal

from pydantic import Field

from pelleh_shared.contracts.fields import AnswerText, Id, ShortText
from pelleh_shared.messages import Command, Done, Model, Request

DraftIds = Annotated[tuple[Id, ...], Field(max_length=100)]


class WrittenQuestion(Model):
    type: Literal["multiple_choice", "fill_blank", "translation"]
    prompt: AnswerText = Field(min_length=1)
    answers: tuple[ShortText, ...] = Field(min_length=1, max_length=10)
    """Plain text. A multiple-choice question has one."""
    distractors: tuple[ShortText, ...] = Field(default=(), max_length=3)
    """The wrong options of a multiple-choice question."""
    hint: ShortText | None = None
    why: ShortText | None = None


class DraftQuestion(Model):
    question_id: str
    question: WrittenQuestion
    generated: bool = False
    accepted: bool = True
    """A generated question can be put in an exam only after its teacher has accepted it."""


class DraftQuestions(Model):
    total: int
    questions: tuple[DraftQuestion, ...]


class ListDraftQuestions(Request[DraftQuestions]):
    """With their keys, for their author's eyes: never for a prompt, a card or a log."""

    service = "grading"
    roles = ("teacher",)
    question_ids: DraftIds = ()
    """All of them, if empty."""
    offset: int = Field(default=0, ge=0, le=10_000)
    limit: int = Field(default=100, ge=1, le=100)


class SavedQuestions(Model):
    question_ids: tuple[str, ...]


class AddDraftQuestions(Command[SavedQuestions]):
    """It carries keys, so it cannot be put on a card."""

    service = "grading"
    roles = ("teacher",)
    questions: tuple[WrittenQuestion, ...] = Field(min_length=1, max_length=50)
    generated: bool = False


class EditDraftQuestion(Command[Done]):
    """Exams that are already scheduled keep the question as it was. It cannot be put on a card."""

    service = "grading"
    roles = ("teacher",)
    question_id: Id
    question: WrittenQuestion


class AcceptDraftQuestions(Command[Done]):
    service = "grading"
    roles = ("teacher",)
    question_ids: DraftIds = Field(min_length=1)


class DeleteDraftQuestions(Command[Done]):
    service = "grading"
    roles = ("teacher",)
    question_ids: DraftIds = Field(min_length=1)
