"""Tools for classes, their members and their groups."""

import asyncio
from typing import Annotated, Literal

from pydantic import Field

from pelleh_shared.contracts.classes import (
    CreateClass,
    FindLearners,
    Invitee,
    InviteLearners,
    JoinClass,
    JoinCode,
    Label,
    LeaveClass,
    ListClasses,
    ListGroups,
    Member,
    Notice,
    RemoveMember,
    SendAnnouncement,
    SetGroup,
)
from pelleh_shared.contracts.fields import ShortText
from pelleh_shared.contracts.people import FindPeople
from pelleh_shared.text.naming import best_named, name_words
from pelleh_shared.tools.references import ClassId, GroupId, LearnerId, TeacherId, matches
from pelleh_shared.tools.tool import A, Asker, Input, L, O, Outcome, Shelf, T, needs, required

MOST_NAME_WORDS = 12

shelf = Shelf()


@shelf.reads(L, T, O, A)
async def class_list(user: Asker, _: Input) -> Outcome:
    """The user's classes with their ids; every class for an operator or auditor."""
    return matches((one for one in (await user.ask(ListClasses())).classes if not one.archived), "class_id")


class Seeking(Input):
    name: ShortText | None = None
    class_id: ClassId | None = None


@shelf.reads(T, O, A)
async def learner_find(user: Asker, given: Seeking) -> Outcome:
    """List learners, or turn a name into an id. If several match, ask the user which one they mean."""
    if user.has(O, A) and not given.class_id:
        return matches((await user.ask(FindPeople(name=given.name or "", role=L))).people)
    members = await _members(user, given)
    return {"matches": [{"id": one.learner_id, "name": one.name, "detail": one.class_name} for one in members]}


class InClass(Input):
    class_id: ClassId


@shelf.reads(T, O)
async def group_list(user: Asker, given: InClass) -> Outcome:
    """A class's groups, with their ids."""
    return matches((await user.ask(ListGroups(class_id=given.class_id))).groups, "group_id", "name", "members")


class NewClass(Input):
    class_name: Label
    teacher_id: TeacherId | None = None


@shelf.writes(T, O)
async def class_create(user: Asker, given: NewClass) -> Outcome:
    """Make a class and its join code. An operator names its teacher."""
    if given.teacher_id is None and not user.has(T):
        raise needs("teacher_id")
    return CreateClass(name=given.class_name, teacher_id=given.teacher_id)


class Membership(Input):
    operation: Literal["join", "leave"]
    code: JoinCode | None = None
    class_id: ClassId | None = None
    learner_id: LearnerId | None = None
    shown_name: Annotated[Label, Field(description="The name that the teacher sees")] | None = None


@shelf.writes(L, T)
async def class_membership_set(user: Asker, given: Membership) -> Outcome:
    """A learner joins with a code, or leaves. A teacher invites someone by name (join), or removes them (leave)."""
    if given.operation == "join" and (given.code or not user.has(T)):
        return JoinClass(code=required(given.code, "code"), name=given.shown_name)
    class_id = required(given.class_id, "class_id")
    if given.operation == "join":
        return InviteLearners(class_id=class_id, learners=(Invitee(name=required(given.shown_name, "shown_name")),))
    if given.learner_id is None and user.has(L):
        return LeaveClass(class_id=class_id)
    return RemoveMember(class_id=class_id, learner_id=required(given.learner_id, "learner_id"))


class Grouping(InClass):
    group_name: Label
    operation: Literal["add", "remove"] = "add"
    learner_ids: tuple[LearnerId, ...] = Field(default=(), max_length=200)


@shelf.writes(T)
async def group_set(_: Asker, given: Grouping) -> Outcome:
    """Add learners to the group of this name or remove them from it. A new name makes a group."""
    if given.operation == "add":
        return SetGroup(class_id=given.class_id, name=given.group_name, add=given.learner_ids)
    return SetGroup(class_id=given.class_id, name=given.group_name, remove=required(given.learner_ids, "learner_ids"))


class Announcing(InClass):
    text: Notice
    group_id: GroupId | None = None


@shelf.writes(T, O)
async def announcement_send(_: Asker, given: Announcing) -> Outcome:
    """Send an in-app notice to a class, or to one of its groups."""
    return SendAnnouncement(**dict(given))


async def _members(user: Asker, given: Seeking) -> list[Member]:
    """Searches by each word, so that a name is found inside a sentence and in a class of any size."""
    parts = sorted(name_words(given.name))[:MOST_NAME_WORDS] if given.name else [None]
    searches = (user.ask(FindLearners(name=part and part[:64], class_id=given.class_id)) for part in parts)
    found = list({one.learner_id: one for page in await asyncio.gather(*searches) for one in page.members}.values())
    return best_named(given.name, found, lambda one: one.name) if given.name else found
