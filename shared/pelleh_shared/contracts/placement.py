"""The adaptive test that estimates a learner's level. It never says whether an answer was right."""

from typing import Literal

from pelleh_shared.contracts.fields import AnswerText, Id
from pelleh_shared.contracts.plans import PlanFields
from pelleh_shared.contracts.quizzes import ShownQuestion
from pelleh_shared.course.terms import Level
from pelleh_shared.messages import Command, Model, Request


class Placement(Model):
    status: Literal["not_started", "in_progress", "paused", "finished"]
    message: str
    answered: int = 0
    question: ShownQuestion | None = None
    """Only while the test is in progress. Its last option is «نمی‌دانم»."""
    estimated_level: Level | None = None
    profile: PlanFields | None = None
    """What the learner had typed of a plan when the test began."""


class GetPlacement(Request[Placement]):
    service = "grading"
    roles = ("learner",)
    senders = ("gateway", "lesson")


class StartPlacement(Command[Placement]):
    """Begins the test, or resumes a paused one. A finished one is left as it is, unless `restart` is set."""

    service = "grading"
    roles = ("learner",)
    restart: bool = False
    profile: PlanFields | None = None


class AnswerPlacement(Command[Placement]):
    service = "grading"
    roles = ("learner",)
    question_id: Id
    answer: AnswerText
    """The text of one of the options."""


class PausePlacement(Command[Placement]):
    """Unlocks help and keeps the answers so far."""

    service = "grading"
    roles = ("learner",)
