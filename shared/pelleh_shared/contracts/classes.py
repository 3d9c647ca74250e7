"""Classes, their members and groups, and announcements."""

from datetime import datetime, time
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, AwareDatetime, BeforeValidator, Field, StringConstraints

from pelleh_shared.contracts.fields import AnyDigits, Id, Masked
from pelleh_shared.messages import Command, Done, Event, Model, Request
from pelleh_shared.text.moments import DAY_END, DAY_START, parse_moment
from pelleh_shared.text.persian import fold

MAX_MEMBERS = 5000
INVITATIONS_AT_ONCE = 200


def _typed_moment(unstated: time) -> BeforeValidator:
    def read(typed: Any) -> Any:
        return typed if isinstance(typed, datetime) else parse_moment(str(typed)[:100], unstated)

    return BeforeValidator(read)


def _one_line(typed: Any) -> Any:
    return " ".join(typed.split()) if isinstance(typed, str) else typed


Deadline = Annotated[AwareDatetime, _typed_moment(DAY_END)]
"""Such as «۱۴۰۵/۱۰/۲۰ ۱۸:۳۰» on Tehran's clock, or ISO 8601 with an offset. A day alone means its end."""
Opening = Annotated[AwareDatetime, _typed_moment(DAY_START)]
Label = Annotated[str, StringConstraints(min_length=1, max_length=64), BeforeValidator(_one_line), Masked]
Notice = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2000), Masked]
JoinCode = Annotated[
    str,
    Field(min_length=1, max_length=40),
    AfterValidator(lambda code: "".join(filter(str.isalnum, fold(code))).upper()),
]
MemberList = Annotated[tuple[Id, ...], Field(max_length=500)]


class Paged(Model):
    offset: Annotated[int, Field(ge=0, le=MAX_MEMBERS), AnyDigits] = 0
    limit: Annotated[int, Field(ge=1, le=500), AnyDigits] = 100


class Group(Model):
    group_id: str
    name: str
    members: int = 0


class Announcement(Model):
    announcement_id: str
    text: str
    group_id: str | None
    sent_at: datetime


class ClassSummary(Model):
    class_id: str
    name: str
    teacher_id: str
    archived: bool = False
    relation: Literal["teacher", "member", "overseer"] = "overseer"


class ClassDetails(ClassSummary):
    join_code: str | None = None
    """For its teacher and operators, while joining is open."""
    members: int = 0
    groups: tuple[Group, ...] = ()
    announcements: tuple[Announcement, ...] = ()
    """Newest first."""


class Classes(Model):
    classes: tuple[ClassSummary, ...]


class ListClasses(Request[Classes]):
    """One's own; every class for an operator or auditor."""

    service = "lesson"
    roles = ("learner", "teacher", "operator", "auditor")
    name: Label | None = None
    """Part of a name, however it is spelt."""


class GetClass(Request[ClassDetails]):
    service = "lesson"
    roles = ("learner", "teacher", "operator", "auditor")
    class_id: Id


class CreateClass(Command[ClassDetails]):
    service = "lesson"
    roles = ("teacher", "operator")
    name: Label
    teacher_id: Id | None = None
    """An operator names the teacher."""


class ChangeClass(Command[ClassDetails]):
    service = "lesson"
    roles = ("teacher", "operator")
    class_id: Id
    name: Label | None = None
    joining: Literal["new_code", "closed"] | None = None
    archived: bool | None = None


class JoinClass(Command[ClassSummary]):
    """Its card is the learner's consent to share results with the class's teacher."""

    service = "lesson"
    roles = ("learner",)
    gated = True
    effects = ("ClassJoined",)
    code: JoinCode
    name: Label | None = None
    """What the teacher sees. A personal code brings the roster's name instead."""


class LeaveClass(Command[Done]):
    service = "lesson"
    roles = ("learner",)
    class_id: Id


class RemoveMember(Command[Done]):
    service = "lesson"
    roles = ("teacher",)
    class_id: Id
    learner_id: Id


class Invitee(Model):
    name: Label
    group: Label | None = None


class Invitation(Model):
    invitation_id: str
    name: str
    code: str
    group_id: str | None = None


class Invited(Model):
    invitations: tuple[Invitation, ...] = ()
    already_listed: int = 0


class InviteLearners(Command[Invited]):
    """Each new name gets a personal code. Nothing is shared until its holder joins."""

    service = "lesson"
    roles = ("teacher",)
    class_id: Id
    learners: tuple[Invitee, ...] = Field(min_length=1, max_length=INVITATIONS_AT_ONCE)


class WithdrawInvitation(Command[Done]):
    service = "lesson"
    roles = ("teacher",)
    class_id: Id
    invitation_id: Id


class InvitationClosed(Event):
    """Used or withdrawn. Audit then destroys the invitation's key, and with it the name."""

    audience = ("audit",)
    invitation_id: str


class Invitations(Model):
    total: int
    invitations: tuple[Invitation, ...]


class ListInvitations(Request[Invitations], Paged):
    service = "lesson"
    roles = ("teacher",)
    class_id: Id


class Member(Model):
    learner_id: str
    class_id: str
    class_name: str
    name: str
    group_ids: tuple[str, ...]
    joined_at: datetime


class Members(Model):
    total: int
    members: tuple[Member, ...]


class FindLearners(Request[Members], Paged):
    """Members of the caller's classes, in alphabetical order. Several matches mean that a name is ambiguous."""

    service = "lesson"
    roles = ("teacher", "operator", "auditor")
    senders = ("gateway", "grading")
    name: Label | None = None
    class_id: Id | None = None
    group_id: Id | None = None


class Groups(Model):
    groups: tuple[Group, ...]


class ListGroups(Request[Groups]):
    service = "lesson"
    roles = ("teacher", "operator")
    class_id: Id


class SetGroup(Command[Group]):
    """Without a `group_id`, changes the group of that name or makes it."""

    service = "lesson"
    roles = ("teacher",)
    class_id: Id
    group_id: Id | None = None
    name: Label | None = None
    add: MemberList = ()
    remove: MemberList = ()


class DeleteGroup(Command[Done]):
    service = "lesson"
    roles = ("teacher",)
    class_id: Id
    group_id: Id


class SendAnnouncement(Command[Announcement]):
    service = "lesson"
    roles = ("teacher", "operator")
    class_id: Id
    text: Notice
    group_id: Id | None = None
