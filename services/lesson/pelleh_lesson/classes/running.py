"""Opening, showing and changing a class, and announcing things to it."""

from pelleh_lesson.classes import previews, wording
from pelleh_lesson.classes.access import joined_class, managed_class, oversees, roll, taught_classes, teaches
from pelleh_lesson.classes.classroom import CLASSROOM, AnnouncementSent, ClassChanged, ClassCreated, Classroom
from pelleh_lesson.classes.codes import new_code
from pelleh_lesson.classes.enrolment import ENROLMENTS
from pelleh_lesson.classes.groups import groups_of
from pelleh_shared.contracts.cards import Preview
from pelleh_shared.contracts.classes import (
    Announcement,
    ChangeClass,
    ClassDetails,
    CreateClass,
    GetClass,
    Group,
    SendAnnouncement,
)
from pelleh_shared.refusal import FORBIDDEN
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature

MAX_CLASSES = 200

feature = Feature()


@feature.answers(GetClass)
async def get_class(context: Context, request: GetClass) -> ClassDetails:
    room = await context.load(CLASSROOM, request.class_id)
    if room.class_id and (teaches(context, room) or oversees(context, request)):
        return await _details(context, room)
    room, member = await joined_class(context, request.class_id)
    return ClassDetails(
        **dict(room.summary("member")),
        groups=tuple(Group(group_id=id_, name=name) for id_, name in room.groups.items() if member.is_in(id_)),
        announcements=tuple(one for one in room.announcements if member.is_in(one.group_id)),
    )


@feature.answers(CreateClass)
async def create_class(context: Context, command: CreateClass) -> ClassDetails:
    teacher_id, roles = command.teacher_id or context.caller.id, context.caller.roles
    if teacher_id != context.caller.id and "operator" not in roles:
        raise FORBIDDEN()
    if teacher_id == context.caller.id and "teacher" not in roles:
        raise wording.TEACHER_NEEDED()
    if sum(not room.archived for room in await taught_classes(context)) >= MAX_CLASSES:
        raise wording.too_many("classes", MAX_CLASSES)
    class_id = context.new_id("class")
    created = ClassCreated(class_id=class_id, teacher_id=teacher_id, name=command.name, code=await new_code(context))
    return await _details(context, (await context.execute(CLASSROOM, class_id, created, owner=class_id)).state)


@feature.previews_card(CreateClass)
async def preview_class(_: Context, command: CreateClass) -> Preview:
    return Preview(command, previews.new_class(command))


@feature.answers(ChangeClass)
async def change_class(context: Context, command: ChangeClass) -> ClassDetails:
    room = await managed_class(context, command, command.class_id)
    changed = ClassChanged(
        name=command.name or room.name,
        code={None: room.code, "closed": None, "new_code": await new_code(context)}[command.joining],
        archived=room.archived if command.archived is None else command.archived,
    )
    outcome = await context.execute(CLASSROOM, room.class_id, changed, owner=room.class_id)
    return await _details(context, outcome.state)


@feature.previews_card(ChangeClass)
async def preview_change(context: Context, command: ChangeClass) -> Preview:
    return Preview(command, previews.class_change(await managed_class(context, command, command.class_id), command))


@feature.answers(SendAnnouncement)
async def send_announcement(context: Context, command: SendAnnouncement) -> Announcement:
    room = await managed_class(context, command, command.class_id)
    announcement = Announcement(
        announcement_id=context.new_id("announcement"), text=command.text, group_id=command.group_id, sent_at=context.at
    )
    await context.execute(CLASSROOM, room.class_id, AnnouncementSent(announcement=announcement), owner=room.class_id)
    return announcement


@feature.previews_card(SendAnnouncement)
async def preview_announcement(context: Context, command: SendAnnouncement) -> Preview:
    return Preview(command, previews.announcement(await managed_class(context, command, command.class_id), command))


async def _details(context: Context, room: Classroom) -> ClassDetails:
    may_invite = teaches(context, room) or "operator" in context.caller.roles
    return ClassDetails(
        **dict(room.summary("teacher" if teaches(context, room) else "overseer")),
        join_code=room.code.text if room.code and may_invite else None,
        members=await context.table(ENROLMENTS).count(roll(room)),
        groups=await groups_of(context, room),
        announcements=room.announcements,
    )
