"""What a teacher learns of a class and its members. It holds results, and never a chat or a personal goal."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from pelleh_shared.contracts.assignments import Completion, OwnAssignment
from pelleh_shared.contracts.classes import Member, Paged
from pelleh_shared.contracts.fields import Id
from pelleh_shared.contracts.plans import Stage
from pelleh_shared.contracts.progress import Progress
from pelleh_shared.messages import ROLES, Command, Model, Request

Risk = Literal["overdue", "low_scores", "stuck", "inactive"]
Trouble = Literal["error", "topic"]


class AtRisk(Model):
    learner_id: str
    name: str
    reasons: tuple[Risk, ...]
    last_active: datetime


class Weakness(Model):
    """A kind of error, or a topic of the course, among recent wrong answers."""

    code: str
    title: str
    times: int
    learners: int


class ClassReport(Model):
    class_id: str
    class_name: str
    members: int
    active_this_week: int
    mean_score: int | None
    assignments: tuple[Completion, ...]
    """The latest few."""
    at_risk_total: int
    at_risk: tuple[AtRisk, ...]
    """Those with the most reasons."""
    common_errors: tuple[Weakness, ...]
    weak_topics: tuple[Weakness, ...]


class GetClassReport(Request[ClassReport]):
    service = "lesson"
    roles = ("teacher", "operator")
    class_id: Id
    group_id: Id | None = None


class ErrorRow(Model):
    learner_id: str
    name: str
    times: tuple[int, ...]


class ErrorGrid(Model):
    columns: tuple[Weakness, ...]
    total: int
    rows: tuple[ErrorRow, ...]


class GetErrorGrid(Request[ErrorGrid], Paged):
    """Learners by the class's commonest errors or weakest topics."""

    service = "lesson"
    roles = ("teacher",)
    class_id: Id
    group_id: Id | None = None
    by: Trouble = "error"


class MemberRecord(Model):
    member: Member
    progress: Progress
    roadmap: tuple[Stage, ...]
    errors: tuple[Weakness, ...]
    weak_topics: tuple[Weakness, ...]
    assignments: tuple[OwnAssignment, ...]


class GetMemberRecord(Request[MemberRecord]):
    service = "lesson"
    roles = ("teacher",)
    learner_id: Id
    class_id: Id | None = None
    """Any of the caller's classes that the learner is in, if left out."""


class GradebookRow(Model):
    name: str
    groups: tuple[str, ...]
    level: str | None
    lessons_passed: int
    done: int
    late: int
    overdue: int
    scores: tuple[int | None, ...]
    """The assignments' best scores, then the exams'."""


class GradebookPage(Model):
    class_name: str
    assignments: tuple[str, ...]
    rows: tuple[GradebookRow, ...]
    last_id: str | None
    """Where the next page starts; None on the last."""


class GetGradebook(Request[GradebookPage]):
    service = "lesson"
    roles = ("teacher",)
    class_id: Id
    exam_ids: tuple[Id, ...] = Field(default=(), max_length=200)
    after: Id | None = None


class GradebookLink(Model):
    url: str


class ExportGradebook(Command[GradebookLink]):
    """Records that the gradebook was taken, and says where it is."""

    service = "lesson"
    roles = ("teacher",)
    class_id: Id


class ErrorTitles(Model):
    titles: dict[str, str]


class NameErrors(Request[ErrorTitles]):
    service = "grading"
    roles = ROLES
    senders = ("lesson",)
    codes: tuple[str, ...]
