"""How the installation is doing: the daily report, and the ratings, complaints and incidents in it."""

from datetime import date, datetime
from typing import Annotated, Literal

from pydantic import Field

from pelleh_shared.contracts.audit import STAFF, Day
from pelleh_shared.contracts.fields import AnyDigits, Id, ShortText
from pelleh_shared.contracts.privacy import OWNERS
from pelleh_shared.contracts.switch import Switch
from pelleh_shared.contracts.upkeep import Vitals
from pelleh_shared.messages import Command, Done, Model, Request, ServiceName

REPORT_ZONE = "Asia/Tehran"
OLDEST_SHOWN = 50

Step = Literal["prepare", "grade", "advance"]


class Period(Model):
    day: Day | None = Field(default=None, description="The last day, Jalali or Gregorian; by default today")
    days: Annotated[int, Field(ge=1, le=31), AnyDigits] = 14


class Latency(Model):
    count: int
    median_ms: int
    p95_ms: int


class DayReport(Model):
    """One calendar day in Tehran. A ratio is None when there is nothing to divide by."""

    day: date
    cycles: int
    """Lessons served, reteachings included."""
    quizzes_graded: int
    lessons_completed: int
    pass_rate: float | None
    results_revised: int
    grading_accuracy: float | None
    """One, less the results that a review changed for each quiz graded."""
    referrals: int
    """Answers sent to a person for review."""
    tool_runs: int
    tool_errors: int
    credit_spent: int
    cost_per_cycle: float | None
    ratings: int
    privacy_complaints: int
    incidents: int
    erasures: int
    latency: dict[Step, Latency]
    mean_rating: float | None = None


class DayReports(Model):
    days: tuple[DayReport, ...]


class CountDays(Request[DayReports], Period):
    service = "audit"
    roles = STAFF


class RateLesson(Command[Done]):
    """One rating for each finished delivery. A second replaces the first."""

    service = "lesson"
    roles = ("learner",)
    lesson_id: Id
    stars: Annotated[int, Field(ge=1, le=5), AnyDigits]


class LessonRating(Model):
    lesson_id: str
    count: int
    mean: float


class Ratings(Model):
    by_day: dict[date, float]
    lowest: tuple[LessonRating, ...]


class SumRatings(Request[Ratings]):
    service = "lesson"
    roles = STAFF
    since: datetime
    until: datetime


class Complaint(Model):
    complaint_id: str
    person: str
    at: datetime
    open: bool = True
    text: str | None = None
    answer: str | None = None
    """Both texts are None once they have expired."""


class Complaints(Model):
    complaints: tuple[Complaint, ...]


class Complain(Command[Complaint]):
    service = "audit"
    roles = OWNERS
    text: ShortText


class ListMyComplaints(Request[Complaints]):
    """The latest first."""

    service = "audit"
    roles = OWNERS


class ListOpenComplaints(Request[Complaints]):
    """The oldest first."""

    service = "audit"
    roles = STAFF


class AnswerComplaint(Command[Complaint]):
    service = "audit"
    roles = ("operator",)
    complaint_id: Id
    answer: ShortText


class Incident(Model):
    """A reply that drew on another learner's data, and was withheld."""

    incident_id: str
    at: datetime
    request: str
    person: str
    others: tuple[str, ...]
    trace_id: str


class CloseIncident(Command[Done]):
    service = "gateway"
    roles = ("operator",)
    incident_id: Id


class OpsReport(Model):
    """What a service that is down would have told is left out."""

    switch: Switch | None
    on_trial: bool
    services: dict[ServiceName, Vitals | None]
    review_queue: int | None
    open_complaints: int | None
    incidents: tuple[Incident, ...]
    """Those still open, the oldest first."""
    days: tuple[DayReport, ...]
    lowest_rated: tuple[LessonRating, ...]


class GetOpsReport(Request[OpsReport], Period):
    service = "gateway"
    roles = STAFF
