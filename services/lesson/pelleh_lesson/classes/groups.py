"""Groups. The class holds their names, and each learner's enrolment says which they are in."""

from pelleh_lesson.classes import previews, wording
from pelleh_lesson.classes.access import managed_class, roll
from pelleh_lesson.classes.classroom import CLASSROOM, Classroom, GroupDeleted, GroupNamed
from pelleh_lesson.classes.enrolment import ENROLMENT, ENROLMENTS, Enrolment, GroupPlaceSet, enrolment_key
from pelleh_shared.contracts.cards import Preview
from pelleh_shared.contracts.classes import DeleteGroup, Group, Groups, ListGroups, SetGroup
from pelleh_shared.contracts.membership import MEMBER_NOT_FOUND
from pelleh_shared.messages import Done
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature

feature = Feature()


@feature.answers(ListGroups)
async def list_groups(context: Context, request: ListGroups) -> Groups:
    return Groups(groups=await groups_of(context, await managed_class(context, request, request.class_id)))


@feature.answers(SetGroup)
async def set_group(context: Context, command: SetGroup) -> Group:
    room = await managed_class(context, command, command.class_id)
    named = _named(context, room, command)
    moved = await _moved(context, room, command)
    await context.execute(CLASSROOM, room.class_id, named, owner=room.class_id)
    for member in moved:
        place = GroupPlaceSet(group_id=named.group_id, inside=member.learner_id in command.add)
        key = enrolment_key(member.learner_id, room.class_id)
        await context.step(key).execute(ENROLMENT, key, place, owner=member.learner_id)
    members = await context.table(ENROLMENTS).count(roll(room, named.group_id))
    return Group(group_id=named.group_id, name=named.name, members=members)


@feature.previews_card(SetGroup)
async def preview_group(context: Context, command: SetGroup) -> Preview:
    room = await managed_class(context, command, command.class_id)
    named, moved = _named(context, room, command), await _moved(context, room, command)
    added = [member.name for member in moved if member.learner_id in command.add]
    removed = [member.name for member in moved if member.learner_id not in command.add]
    return Preview(command, previews.group(room, named.group_id, named.name, added, removed))


@feature.answers(DeleteGroup)
async def delete_group(context: Context, command: DeleteGroup) -> Done:
    room = await managed_class(context, command, command.class_id)
    await context.execute(CLASSROOM, room.class_id, GroupDeleted(group_id=command.group_id), owner=room.class_id)
    return Done()


@feature.previews_card(DeleteGroup)
async def preview_deletion(context: Context, command: DeleteGroup) -> Preview:
    room = await managed_class(context, command, command.class_id)
    return Preview(command, previews.group_deletion(room, command.group_id))


async def groups_of(context: Context, room: Classroom) -> tuple[Group, ...]:
    table = context.table(ENROLMENTS)
    return tuple(
        [
            Group(group_id=id_, name=name, members=await table.count(roll(room, id_)))
            for id_, name in room.groups.items()
        ]
    )


def _named(context: Context, room: Classroom, command: SetGroup) -> GroupNamed:
    room.check_group(command.group_id)
    if command.group_id:
        return GroupNamed(group_id=command.group_id, name=command.name or room.groups[command.group_id])
    if command.name is None:
        raise wording.GROUP_NAME_NEEDED()
    return GroupNamed(group_id=room.group_named(command.name) or context.new_id("group"), name=command.name)


async def _moved(context: Context, room: Classroom, command: SetGroup) -> list[Enrolment]:
    learner_ids = {*command.add, *command.remove}
    members = await context.table(ENROLMENTS).find(roll(room) | {"owner": {"$in": list(learner_ids)}})
    if len(members) != len(learner_ids):
        raise MEMBER_NOT_FOUND()
    return members
