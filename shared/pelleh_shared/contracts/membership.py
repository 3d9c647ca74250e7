"""Which classes a person is in, or teaches. Other services scope what a teacher may see by these."""

from pelleh_shared.contracts.fields import Id
from pelleh_shared.messages import ROLES, Model, Request
from pelleh_shared.refusal import Problem

CLASS_NOT_FOUND = Problem("CLASS_NOT_FOUND", 404, "در میان کلاس‌های شما چنین کلاسی نیست.")
CLASS_ARCHIVED = Problem("CLASS_ARCHIVED", 409, "این کلاس بایگانی شده است و دیگر تغییر نمی‌کند.")
MEMBER_NOT_FOUND = Problem("MEMBER_NOT_FOUND", 404, "در این کلاس چنین زبان‌آموزی نیست.")
GROUP_NOT_FOUND = Problem("GROUP_NOT_FOUND", 404, "در این کلاس چنین گروهی نیست.")


class ClassIds(Model):
    ids: tuple[str, ...] = ()


class ListJoinedClasses(Request[ClassIds]):
    """Of the call's person. Archived classes are left out."""

    service = "lesson"
    roles = ROLES
    senders = ("gateway", "grading", "audit")


class ListTaughtClasses(Request[ClassIds]):
    """Of the caller."""

    service = "lesson"
    roles = ROLES
    senders = ("gateway", "grading", "audit")


class Place(Model):
    class_name: str
    archived: bool
    groups: dict[str, str]
    caller_teaches: bool
    member_name: str | None
    """None unless the call's person is a member."""
    member_groups: tuple[str, ...] = ()


class GetPlace(Request[Place]):
    """How the caller, and the call's person, stand to one class."""

    service = "lesson"
    roles = ROLES
    senders = ("grading", "audit")
    class_id: Id


class MemberIds(Model):
    ids: tuple[str, ...] = ()


class ListMemberIds(Request[MemberIds]):
    service = "lesson"
    roles = ("teacher",)
    senders = ("grading", "audit")
    class_id: Id
    group_id: Id | None = None
