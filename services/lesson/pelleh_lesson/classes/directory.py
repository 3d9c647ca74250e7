"""Finds classes and learners by name, and tells other services who is where."""

from pelleh_lesson.classes.access import managed_class, oversees, own_enrolments, roll, taught_classes, teaches
from pelleh_lesson.classes.classroom import CLASSES, CLASSROOM, Heading
from pelleh_lesson.classes.enrolment import ENROLMENT, ENROLMENTS, Enrolment, enrolment_key
from pelleh_shared.contracts.classes import Classes, FindLearners, ListClasses, Member, Members
from pelleh_shared.contracts.membership import (
    ClassIds,
    GetPlace,
    ListJoinedClasses,
    ListMemberIds,
    ListTaughtClasses,
    MemberIds,
    Place,
)
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature
from pelleh_shared.text.persian import alphabetical, fold, search_key

MAX_LISTED = 1000

feature = Feature(views=[CLASSES, ENROLMENTS])


@feature.answers(ListClasses)
async def list_classes(context: Context, request: ListClasses) -> Classes:
    everyones = await context.table(CLASSES).find({}) if oversees(context, request) else []
    found = {room.class_id: room.summary("overseer") for room in everyones}
    found |= {room.class_id: room.summary("member") for room in await _joined(context)}
    found |= {room.class_id: room.summary("teacher") for room in await taught_classes(context)}
    matching = [one for one in found.values() if _matches(one.name, request.name)]
    return Classes(classes=tuple(sorted(matching, key=lambda one: (one.archived, alphabetical(one.name))))[:MAX_LISTED])


@feature.answers(FindLearners)
async def find_learners(context: Context, request: FindLearners) -> Members:
    rooms: list[Heading]
    if request.class_id:
        room = await managed_class(context, request, request.class_id)
        room.check_group(request.group_id)
        rooms = [room]
    else:
        rooms = await (context.table(CLASSES).find({}) if oversees(context, request) else taught_classes(context))
    by_id = {room.class_id: room for room in rooms if request.class_id or not room.archived}
    where = roll(Heading(), request.group_id) | {"class_id": {"$in": list(by_id)}}
    found = [one for one in await context.table(ENROLMENTS).find(where) if _matches(one.name, request.name)]
    page = in_name_order(found)[request.offset :][: request.limit]
    return Members(total=len(found), members=tuple(shown_member(by_id[one.class_id], one) for one in page))


@feature.answers(ListJoinedClasses)
async def list_joined(context: Context, _: ListJoinedClasses) -> ClassIds:
    return ClassIds(ids=tuple(room.class_id for room in await _joined(context) if not room.archived))


@feature.answers(ListTaughtClasses)
async def list_taught(context: Context, _: ListTaughtClasses) -> ClassIds:
    return ClassIds(ids=tuple(room.class_id for room in await taught_classes(context)))


@feature.answers(GetPlace)
async def get_place(context: Context, request: GetPlace) -> Place:
    room = await context.load(CLASSROOM, request.class_id)
    member = await context.load(ENROLMENT, enrolment_key(context.person, request.class_id))
    return Place(
        class_name=room.name,
        archived=room.archived,
        groups=room.groups,
        caller_teaches=teaches(context, room),
        member_name=member.name if member.active else None,
        member_groups=member.group_ids,
    )


@feature.answers(ListMemberIds)
async def list_member_ids(context: Context, request: ListMemberIds) -> MemberIds:
    room = await managed_class(context, request, request.class_id)
    members = await context.table(ENROLMENTS).find(roll(room, request.group_id))
    return MemberIds(ids=tuple(member.learner_id for member in members))


def in_name_order(members: list[Enrolment]) -> list[Enrolment]:
    return sorted(members, key=lambda member: (alphabetical(member.name), member.learner_id))


def shown_member(room: Heading, member: Enrolment) -> Member:
    return Member.model_validate(dict(member) | {"class_name": room.name})


async def _joined(context: Context) -> list[Heading]:
    class_ids = [member.class_id for member in await own_enrolments(context)]
    return await context.table(CLASSES).find({"owner": {"$in": class_ids}}) if class_ids else []


def _matches(name: str, typed: str | None) -> bool:
    return typed is None or all(word in search_key(name) for word in fold(typed).split())
