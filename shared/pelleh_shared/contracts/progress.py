"""A learner's progress record."""

from datetime import datetime

from pelleh_shared.course.terms import Dialect, Level, Skill
from pelleh_shared.messages import Model, Request


class Score(Model):
    lesson_id: str
    """The course's lesson, such as a1-03."""
    delivery_id: str
    title: str
    score: int
    passed: bool
    completed_at: datetime


class OlderScores(Model):
    count: int = 0
    total: int = 0


class Preferences(Model):
    dialect: Dialect
    daily_minutes: int
    focus: tuple[Skill, ...]
    passing_score: int
    timezone: str


class Progress(Model):
    version: int = 0
    level: Level | None = None
    goal: str | None = None
    preferences: Preferences | None = None
    completed_lessons: tuple[str, ...] = ()
    passed_levels: tuple[Level, ...] = ()
    """The levels whose final test was passed."""
    recent_scores: tuple[Score, ...] = ()
    older_scores: OlderScores = OlderScores()
    review_topics: tuple[str, ...] = ()
    strengths: tuple[str, ...] = ()
    active_lesson_id: str | None = None


class GetProgress(Request[Progress]):
    service = "lesson"
    roles = ("learner",)
    senders = ("gateway", "audit")
