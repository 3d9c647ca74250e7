"""What `POST /v1/actions` takes."""

from typing import Annotated, Literal

from pydantic import Field, StrictBool

from pelleh_gateway.accounts.directory import Name
from pelleh_gateway.placement.actions import PlacementAction
from pelleh_shared.contracts.fields import Id, Lowered, ShortText
from pelleh_shared.contracts.lessons import Answer, StartLesson
from pelleh_shared.contracts.plans import Focus, LevelOrUnknown, Minutes, PassMark, PlanFields, TypedDialect
from pelleh_shared.messages import Model


class ForUser(Model):
    user_id: Name


class StartPreferences(Model):
    dialect: TypedDialect | None = None
    explanation_language: Annotated[Literal["fa"], Lowered] = "fa"
    focus: Focus | None = None


class StartLessonAction(ForUser):
    action: Literal["start_lesson"]
    current_level: LevelOrUnknown | None = None
    goal: ShortText | None = None
    daily_minutes: Minutes | None = None
    passing_score: PassMark | None = None
    preferences: StartPreferences = StartPreferences()

    def request(self) -> StartLesson:
        profile = PlanFields(
            level=None if self.current_level == "unknown" else self.current_level,
            goal=self.goal,
            daily_minutes=self.daily_minutes,
            passing_score=self.passing_score,
            dialect=self.preferences.dialect,
            focus=self.preferences.focus,
        )
        return StartLesson(profile=profile, level_unknown=self.current_level == "unknown", start_test=True)


class SubmitQuizAction(ForUser):
    action: Literal["submit_quiz"]
    lesson_id: Id
    answers: tuple[Answer, ...] = Field(max_length=100)
    finish: StrictBool = False


class ApproveAction(ForUser):
    action: Literal["approve"]
    approval_id: str = Field(min_length=1, max_length=200)
    approved: StrictBool


class GetProgressAction(ForUser):
    action: Literal["get_progress"]


class DataAction(ForUser):
    action: Literal["delete_data", "export_data"]


Action = StartLessonAction | PlacementAction | SubmitQuizAction | ApproveAction | GetProgressAction | DataAction
