"""Who may see which class. Someone else's class, and one that does not exist, get the same answer."""

from typing import Any

from pelleh_lesson.classes.classroom import CLASSES, CLASSROOM, Classroom, Heading
from pelleh_lesson.classes.enrolment import ENROLMENT, ENROLMENTS, Enrolment, enrolment_key
from pelleh_shared.contracts.membership import CLASS_NOT_FOUND, MEMBER_NOT_FOUND
from pelleh_shared.messages import Request
from pelleh_shared.runtime.context import Context
from pelleh_shared.store.mongo import Document


def teaches(context: Context, room: Heading) -> bool:
    return "teacher" in context.caller.roles and room.teacher_id == context.caller.id


def oversees(context: Context, request: Request[Any]) -> bool:
    return bool({"operator", "auditor"} & set(request.roles) & set(context.caller.roles))


async def managed_class(context: Context, request: Request[Any], class_id: str) -> Classroom:
    """For its teacher, and for an operator or auditor if the request lists that role."""
    room = await context.load(CLASSROOM, class_id)
    if not (room.class_id and (teaches(context, room) or oversees(context, request))):
        raise CLASS_NOT_FOUND()
    return room


async def joined_class(context: Context, class_id: str) -> tuple[Classroom, Enrolment]:
    member = await context.load(ENROLMENT, enrolment_key(context.person, class_id))
    if not member.active:
        raise CLASS_NOT_FOUND()
    return await context.load(CLASSROOM, class_id), member


async def member_of(context: Context, room: Heading, learner_id: str) -> Enrolment:
    found = await context.table(ENROLMENTS).find(roll(room) | {"owner": learner_id})
    if not found:
        raise MEMBER_NOT_FOUND()
    return found[0]


async def taught_classes(context: Context) -> list[Heading]:
    found = await context.table(CLASSES).find({"teacher_id": context.caller.id})
    return [room for room in found if teaches(context, room)]


async def own_enrolments(context: Context) -> list[Enrolment]:
    return await context.table(ENROLMENTS).find({"owner": context.person, "active": True})


async def members_of(context: Context, room: Classroom, group_id: str | None = None) -> list[Enrolment]:
    room.check_group(group_id)
    return await context.table(ENROLMENTS).find(roll(room, group_id))


def roll(room: Heading, group_id: str | None = None) -> Document:
    """Finds the enrolments of a class, or of one of its groups."""
    return {"class_id": room.class_id, "active": True} | ({"group_ids": group_id} if group_id else {})
