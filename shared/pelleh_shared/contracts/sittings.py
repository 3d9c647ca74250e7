"""Whether a learner is sitting an exam, a level test or placement, during which help is locked."""

from pelleh_shared.messages import ROLES, Model, Request
from pelleh_shared.refusal import Problem

LOCKED = Problem("LOCKED_DURING_TEST", 409, "تا پایان آزمونی که شروع کرده‌اید، این کمک در دسترس نیست.")


class Sitting(Model):
    in_progress: bool


class GetSitting(Request[Sitting]):
    service = "grading"
    roles = ROLES
    senders = ("gateway", "lesson", "audit")
