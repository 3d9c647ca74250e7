"""Why an attempt got its score."""

from datetime import datetime

from pelleh_shared.contracts.fields import Id
from pelleh_shared.contracts.quizzes import Mark, Status
from pelleh_shared.messages import ROLES, Model, Request


class ExplainedMark(Mark):
    counted: bool = True
    """Of a flagged answer and its replacements, only the best counts."""
    answer: str | None = None
    """None once the raw answer has expired, as are the next two. A teacher gets texts of class work only."""
    explanation_fa: str | None = None
    status_today: Status | None = None
    """What today's grader makes of the same answer and key."""


class Override(Model):
    question_id: str
    before: Status
    after: Status
    by: str
    """A reviewer's id, or "key" when an answer was added to the key."""
    at: datetime
    reason: str | None = None


class Explanation(Model):
    learner_id: str
    lesson_id: str
    course_lesson_id: str | None
    """None for a class exam."""
    graded_at: datetime
    score: int
    first_score: int
    """Before any regrade."""
    points: float
    passing_score: int
    passed: bool
    grader_version: str
    grader_version_today: str
    agrees_today: bool | None
    """None once the raw answers have expired."""
    marks: tuple[ExplainedMark, ...]
    overrides: tuple[Override, ...] = ()


class ExplainAttempt(Request[Explanation]):
    """For the learner, a teacher of theirs, an operator or an auditor. Only a released result is explained."""

    service = "audit"
    roles = ("learner", "teacher", "operator", "auditor")
    learner_id: Id | None = None
    """By default oneself."""
    lesson_id: Id | None = None
    """A served lesson's or an exam's id; by default the latest quiz that was graded."""


class DescribeAttempt(Request[Explanation]):
    """Of the call's person. Audit has checked who is asking."""

    service = "grading"
    roles = ROLES
    senders = ("audit",)
    lesson_id: Id | None = None
    is_own: bool = False
    class_ids: tuple[str, ...] | None = None
    """For a teacher, the classes whose exams and homework they may see."""
