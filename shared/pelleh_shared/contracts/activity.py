"""When a learner has studied, and what keeps going wrong."""

from datetime import date

from pelleh_shared.messages import Model, Request


class WeakTopic(Model):
    title: str
    quizzes: int
    """How many quizzes it was missed in."""


class Activity(Model):
    today: date
    """The study day, which turns at 04:00 in the learner's zone."""
    days: tuple[date, ...]
    """Recent days with a lesson, a quiz or a flashcard review, oldest first."""
    streak: int
    weak_topics: tuple[WeakTopic, ...]


class GetActivity(Request[Activity]):
    service = "lesson"
    roles = ("learner",)
