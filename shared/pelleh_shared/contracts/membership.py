"""Which classes a person is in, or teaches. Other services scope what a teacher may see by these."""

from pelleh_shared.messages import ROLES, Model, Request


class ClassIds(Model):
    ids: tuple[str, ...] = ()


class ListJoinedClasses(Request[ClassIds]):
    """Of the call's person."""

    service = "lesson"
    roles = ROLES
    senders = ("gateway", "grading", "audit")


class ListTaughtClasses(Request[ClassIds]):
    """Of the caller."""

    service = "lesson"
    roles = ROLES
    senders = ("gateway", "grading", "audit")
