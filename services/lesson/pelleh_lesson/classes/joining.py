"""Joining a class, which is the learner's consent to share results, and leaving it, which ends that."""

from pelleh_lesson.classes import invitations, previews, wording
from pelleh_lesson.classes.access import joined_class, managed_class, member_of, own_enrolments, roll
from pelleh_lesson.classes.classroom import CLASSES, CLASSROOM, Classroom
from pelleh_lesson.classes.codes import blinded
from pelleh_lesson.classes.enrolment import ENROLMENT, ENROLMENTS, ClassJoined, ClassLeft, enrolment_key
from pelleh_lesson.classes.invitations import SEATS, Seat
from pelleh_shared.contracts.cards import Preview
from pelleh_shared.contracts.classes import MAX_MEMBERS, ClassSummary, JoinClass, LeaveClass, RemoveMember
from pelleh_shared.messages import Done
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature

MAX_JOINED = 30

feature = Feature()


@feature.answers(JoinClass)
async def join(context: Context, command: JoinClass) -> ClassSummary:
    room, seat, name = await _opened_by(context, command)
    if len(await own_enrolments(context)) >= MAX_JOINED:
        raise wording.too_many("classes", MAX_JOINED)
    if await context.table(ENROLMENTS).count(roll(room)) >= MAX_MEMBERS:
        raise wording.too_many("members", MAX_MEMBERS)
    group_ids = (seat.group_id,) if seat and seat.group_id else ()
    joined = ClassJoined(
        class_id=room.class_id, learner_id=context.person, name=name, group_ids=group_ids, at=context.at
    )
    await context.execute(ENROLMENT, enrolment_key(context.person, room.class_id), joined)
    if seat:
        await invitations.close(context, seat)
    return room.summary("member")


@feature.previews_card(JoinClass)
async def preview_consent(context: Context, command: JoinClass) -> Preview:
    room, _, name = await _opened_by(context, command)
    return Preview(command, previews.consent(room, name))


@feature.answers(LeaveClass)
async def leave(context: Context, command: LeaveClass) -> Done:
    await context.execute(ENROLMENT, enrolment_key(context.person, command.class_id), ClassLeft())
    return Done()


@feature.previews_card(LeaveClass)
async def preview_leaving(context: Context, command: LeaveClass) -> Preview:
    room, _ = await joined_class(context, command.class_id)
    return Preview(command, previews.leaving(room))


@feature.answers(RemoveMember)
async def remove(context: Context, command: RemoveMember) -> Done:
    member = await member_of(context, await managed_class(context, command, command.class_id), command.learner_id)
    key = enrolment_key(member.learner_id, member.class_id)
    await context.execute(ENROLMENT, key, ClassLeft(removed=True), owner=member.learner_id)
    return Done()


@feature.previews_card(RemoveMember)
async def preview_removal(context: Context, command: RemoveMember) -> Preview:
    room = await managed_class(context, command, command.class_id)
    return Preview(command, previews.removal(room, (await member_of(context, room, command.learner_id)).name))


async def _opened_by(context: Context, command: JoinClass) -> tuple[Classroom, Seat | None, str]:
    """The class that a code opens, the invitation if the code is personal, and the name to go by."""
    where = {"code": await blinded(context, command.code)}
    seat = next(iter(await context.table(SEATS).find(where)), None)
    opened = seat or next(iter(await context.table(CLASSES).find(where)), None)
    if opened is None:
        raise wording.CODE_NOT_FOUND()
    room = await context.load(CLASSROOM, opened.class_id)
    room.check_open()
    name = seat.name if seat else command.name
    if name is None:
        raise wording.NAME_NEEDED()
    return room, seat, name
