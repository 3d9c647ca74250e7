"""Reading the course without starting anything."""

from pydantic import Field

from pelleh_shared.contracts.fields import Id
from pelleh_shared.contracts.lessons import Example, LessonCard, ServedLesson, Teaching
from pelleh_shared.contracts.plans import TypedLevel
from pelleh_shared.messages import ROLES, Model, Request


class Unit(Model):
    id: str
    title: str
    objective: str


class Units(Model):
    units: tuple[Unit, ...]


class SearchCourse(Request[Units]):
    """The best matches first; with no topic, in course order."""

    service = "lesson"
    roles = ("learner", "teacher", "operator")
    topic: str = Field(default="", max_length=500)
    level: TypedLevel | None = None


class UnitText(Unit):
    explanation_fa: str
    examples: tuple[Example, ...]
    summary_fa: str
    flashcards: tuple[LessonCard, ...]


class GetUnit(Request[UnitText]):
    service = "lesson"
    roles = ("learner", "teacher")
    unit_id: Id | None = None
    """None is the lesson that the learner has reached."""


class CompletedLesson(Unit):
    methods: tuple[Teaching, ...]
    flashcards: tuple[LessonCard, ...]


class RereadLesson(Request[CompletedLesson]):
    service = "lesson"
    roles = ("learner",)
    course_lesson_id: Id


class OpenLesson(Model):
    has_plan: bool = False
    lesson: ServedLesson | None = None
    doing_homework: bool = False

    @property
    def in_a_quiz(self) -> bool:
        return self.doing_homework or bool(self.lesson and self.lesson.quiz.started)


class GetOpenLesson(Request[OpenLesson]):
    service = "lesson"
    roles = ROLES
