"""Setting, extending and cancelling assignments, and listing them for teacher and learner."""

from pelleh_lesson.classes import previews, wording
from pelleh_lesson.classes.access import managed_class, member_of, members_of, own_enrolments, taught_classes
from pelleh_lesson.classes.classroom import CLASSROOM, Assign, AssignmentCancelled
from pelleh_lesson.classes.completion import all_own, completion, is_for, latest_first, work_of
from pelleh_lesson.classes.directory import in_name_order
from pelleh_lesson.classes.enrolment import ENROLMENT, DeadlineExtended, enrolment_key
from pelleh_lesson.course import outline
from pelleh_shared.contracts.assignments import (
    Assignable,
    Assignables,
    Assignment,
    Assignments,
    AssignmentWork,
    CancelAssignment,
    Completion,
    ExtendAssignment,
    ListAssignableLessons,
    ListAssignments,
    ListAssignmentWork,
    OwnAssignment,
    SetAssignment,
)
from pelleh_shared.contracts.cards import Preview
from pelleh_shared.contracts.membership import CLASS_NOT_FOUND
from pelleh_shared.course.terms import in_dialect
from pelleh_shared.messages import Done
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature

LATEST_OF_EACH_CLASS = 5
MAX_LISTED = 500

feature = Feature()


@feature.answers(ListAssignableLessons)
async def list_lessons(_: Context, __: ListAssignableLessons) -> Assignables:
    lessons = (
        Assignable(lesson_id=one.id, level=one.level, title=in_dialect(one.title, "either")) for one in outline()
    )
    return Assignables(lessons=tuple(lessons))


@feature.answers(SetAssignment)
async def set_assignment(context: Context, command: SetAssignment) -> Assignment:
    room, assignment = await managed_class(context, command, command.class_id), _assignment(context, command)
    await context.execute(CLASSROOM, room.class_id, Assign(assignment, context.at), owner=room.class_id)
    return assignment


@feature.previews_card(SetAssignment)
async def preview_assignment(context: Context, command: SetAssignment) -> Preview:
    room = await managed_class(context, command, command.class_id)
    return Preview(command, previews.assignment(room, _assignment(context, command)))


@feature.answers(ExtendAssignment)
async def extend(context: Context, command: ExtendAssignment) -> Done:
    room = await managed_class(context, command, command.class_id)
    room.check_open()
    assignment = room.assignment(command.assignment_id)
    if command.learner_id is None:
        moved = Assign(assignment.but(due_at=command.due_at), context.at)
        await context.execute(CLASSROOM, room.class_id, moved, owner=room.class_id)
        return Done()
    member = await member_of(context, room, command.learner_id)
    if command.due_at <= assignment.due_at:
        raise wording.NOT_AN_EXTENSION()
    extended = DeadlineExtended(assignment_id=assignment.assignment_id, due_at=command.due_at)
    await context.execute(ENROLMENT, enrolment_key(member.learner_id, room.class_id), extended, owner=member.learner_id)
    return Done()


@feature.previews_card(ExtendAssignment)
async def preview_extension(context: Context, command: ExtendAssignment) -> Preview:
    room = await managed_class(context, command, command.class_id)
    name = (await member_of(context, room, command.learner_id)).name if command.learner_id else None
    return Preview(command, previews.extension(room, room.assignment(command.assignment_id), name, command.due_at))


@feature.answers(CancelAssignment)
async def cancel(context: Context, command: CancelAssignment) -> Done:
    room = await managed_class(context, command, command.class_id)
    cancelled = AssignmentCancelled(assignment_id=command.assignment_id)
    await context.execute(CLASSROOM, room.class_id, cancelled, owner=room.class_id)
    return Done()


@feature.previews_card(CancelAssignment)
async def preview_cancellation(context: Context, command: CancelAssignment) -> Preview:
    room = await managed_class(context, command, command.class_id)
    return Preview(command, previews.cancellation(room, room.assignment(command.assignment_id)))


@feature.answers(ListAssignments)
async def list_assignments(context: Context, request: ListAssignments) -> Assignments:
    wanted = request.class_id
    joined = [one for one in await own_enrolments(context) if wanted in (None, one.class_id)]
    headings = [one for one in await taught_classes(context) if wanted == one.class_id or not (wanted or one.archived)]
    if wanted and not (joined or headings):
        raise CLASS_NOT_FOUND()
    own: list[OwnAssignment] = []
    taught: list[Completion] = []
    for member in joined:
        room = await context.load(CLASSROOM, member.class_id)
        own += all_own(room, member, context.at) if wanted or not room.archived else ()
    for heading in headings:
        room = await context.load(CLASSROOM, heading.class_id)
        shown = latest_first(room)[: None if wanted else LATEST_OF_EACH_CLASS]
        members = await members_of(context, room) if shown else []
        taught += [completion(room, assignment, members, context.at) for assignment in shown]
    own.sort(key=lambda one: one.work.due_at, reverse=True)
    taught.sort(key=lambda one: one.due_at, reverse=True)
    return Assignments(own=tuple(own[:MAX_LISTED]), taught=tuple(taught[:MAX_LISTED]))


@feature.answers(ListAssignmentWork)
async def list_work(context: Context, request: ListAssignmentWork) -> AssignmentWork:
    room = await managed_class(context, request, request.class_id)
    assignment = room.assignment(request.assignment_id)
    members = [member for member in await members_of(context, room) if is_for(assignment, member)]
    page = in_name_order(members)[request.offset :][: request.limit]
    return AssignmentWork(
        assignment=completion(room, assignment, members, context.at),
        work=tuple(work_of(assignment, member, context.at) for member in page),
    )


def _assignment(context: Context, command: SetAssignment) -> Assignment:
    lesson = next((one for one in outline() if one.id == command.lesson_id), None)
    if lesson is None:
        raise wording.NO_SUCH_LESSON()
    title = in_dialect(lesson.title, "either")
    return Assignment(**dict(command), assignment_id=context.new_id("assignment"), title=title)
