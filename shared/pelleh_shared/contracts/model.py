"""What a language model may be used for, and what it wrote. No service but the gateway ever calls one."""

from typing import Annotated, Literal

from pydantic import Field

from pelleh_shared.contracts.fields import AnyDigits, Id, Lowered
from pelleh_shared.contracts.lessons import Example
from pelleh_shared.messages import Command, Done, Model, Request

QuestionCount = Annotated[int, Field(ge=1, le=10), AnyDigits]
DraftType = Literal["multiple_choice", "fill_blank", "translation"]


class AllowModel(Command[Done]):
    """Consent to send one's text to the model's server, and to pay for that in credit."""

    service = "gateway"
    roles = ("learner", "teacher", "operator", "auditor")
    gated = True
    effects = ("ModelAllowed",)
    server: str | None = None
    """Filled in when the card is made. Consent does not carry over to another server or model."""


class QuestionWish(Model):
    unit_id: Annotated[Id, Lowered]
    count: QuestionCount = 5
    question_type: DraftType = "multiple_choice"


class PlacedOrder(Model):
    order_id: str


class GenerateQuestions(QuestionWish, Command[PlacedOrder]):
    """Orders drafts, which are written in the background. If they cannot be, the price is given back."""

    service = "gateway"
    roles = ("teacher",)
    gated = True
    effects = ("QuestionsOrdered",)
    price = 5


class GeneratedTeaching(Model):
    explanation_fa: str = Field(min_length=1, max_length=4000)
    examples: tuple[Example, ...] = Field(min_length=6, max_length=10)
    summary_fa: str = Field(min_length=1, max_length=1000)


class KeepGeneratedTeaching(Command[Done]):
    """Teach the open lesson with this text, or with none the course's own again. Practice and quiz stay the same."""

    service = "lesson"
    roles = ("learner",)
    lesson_id: Id
    teaching: GeneratedTeaching | None


class AnswerInReview(Model):
    """Nothing here comes from the question's key."""

    learner: str
    prompt: str
    hint: str
    answer: str


class GetAnswerInReview(Request[AnswerInReview]):
    """For the gateway alone, which needs to know whose consent to check. A reviewer is never told the learner."""

    service = "grading"
    roles = ("teacher", "operator")
    case_id: Id
