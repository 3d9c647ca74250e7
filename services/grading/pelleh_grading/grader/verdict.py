"""What the grader says of an answer. Explanations may quote the learner; no other field does."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

Status = Literal["correct", "partially_correct", "incorrect"]


class Finding(BaseModel):
    """One mistake. `start` and `end` index the answer as typed, and are equal where something is missing."""

    model_config = ConfigDict(frozen=True)

    code: str
    start: int
    end: int
    correction: str
    explanation_fa: str


class Verdict(BaseModel):
    model_config = ConfigDict(frozen=True)

    status: Status
    needs_review: bool = False
    rule: str
    errors: tuple[Finding, ...] = ()
    explanation_fa: str
    correct_answer: str
