"""A learner's plan, and the roadmap that follows from it."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from pelleh_shared.contracts.fields import AnyDigits, Id, Lowered, ShortText, Zone
from pelleh_shared.course.terms import Dialect, Goal, Level, Skill
from pelleh_shared.messages import Command, Done, Model, Request


def _level_case(typed: Any) -> Any:
    return typed.strip().upper().replace("UNKNOWN", "unknown") if isinstance(typed, str) else typed


TypedLevel = Annotated[Level, BeforeValidator(_level_case)]
LevelOrUnknown = Annotated[Literal["unknown", "A1", "A2", "B1", "B2", "C1", "C2"], BeforeValidator(_level_case)]
Minutes = Annotated[int, Field(ge=5, le=240), AnyDigits]
PassMark = Annotated[int, Field(ge=60, le=100), AnyDigits]
TypedDialect = Annotated[Dialect, Lowered]
Focus = Annotated[
    tuple[Annotated[Skill, Lowered], ...],
    Field(min_length=1, max_length=20),
    AfterValidator(lambda skills: tuple(sorted(set(skills)))),
]


class Plan(Model):
    level: TypedLevel
    """Where the roadmap starts."""
    goal: ShortText
    daily_minutes: Minutes
    dialect: TypedDialect
    focus: Focus
    passing_score: PassMark = 80
    timezone: Zone = "Asia/Tehran"


class PlanFields(Model):
    """Some of a plan."""

    level: TypedLevel | None = None
    goal: ShortText | None = None
    daily_minutes: Minutes | None = None
    dialect: TypedDialect | None = None
    focus: Focus | None = None
    passing_score: PassMark | None = None
    timezone: Zone | None = None


class ApprovePlan(Command[Done]):
    service = "lesson"
    roles = ("learner",)
    gated = True
    kind = "approve_roadmap"
    effects = ("PlanApproved",)
    plan: Plan
    level_estimated: bool = False
    """The level comes from placement, and the card says so."""


class ChangePlan(Command[Done]):
    service = "lesson"
    roles = ("learner",)
    gated = True
    effects = ("PlanChanged",)
    changes: PlanFields = PlanFields()
    keep_quiz: bool = True
    restart_level: bool = False
    """Take the plan's level again from its first lesson. What was completed stays so."""
    level_estimated: bool = False
    assumes_version: int | None = None
    """The plan's version when the card was made."""


class AdvanceLesson(Command[Done]):
    service = "lesson"
    roles = ("learner",)
    gated = True
    effects = ("LessonAdvanced",)
    passed_lesson_id: Id | None = None
    """The delivery that earned it; filled in when the card is made."""


class Step(Model):
    id: str
    title: str
    status: Literal["done", "current", "ahead"]
    kind: Literal["lesson", "level_test"] = "lesson"
    suits_plan: bool = False
    """It serves both the learner's goal and their focus."""
    brought_forward: bool = False


class Stage(Model):
    level: Level
    title: str
    lessons: tuple[Step, ...]


class TimeEstimate(Model):
    level: Level
    steps_left: int
    fewest_weeks: int
    most_weeks: int


class Roadmap(Model):
    plan: Plan | None = None
    plan_version: int = 0
    goals: tuple[Goal, ...] = ()
    """What the plan's goal was read as."""
    stages: tuple[Stage, ...] = ()
    estimates: tuple[TimeEstimate, ...] = ()
    estimate_note_fa: str = ""


class GetRoadmap(Request[Roadmap]):
    service = "lesson"
    roles = ("learner",)
