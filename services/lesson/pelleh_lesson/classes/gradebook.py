"""The gradebook, a page at a time, and the exam scores that it takes from grading."""

from pelleh_lesson.classes import previews
from pelleh_lesson.classes.access import managed_class, roll
from pelleh_lesson.classes.classroom import CLASSROOM, Classroom, GradebookExported
from pelleh_lesson.classes.completion import DONE, best_score, is_for, latest_first, status
from pelleh_lesson.classes.enrolment import ENROLMENT, ENROLMENTS, Enrolment, ExamMarked, enrolment_key
from pelleh_lesson.classes.reports import with_standings
from pelleh_lesson.classes.slips import slips_of
from pelleh_lesson.classes.standing import Standing
from pelleh_shared.contracts.cards import Preview
from pelleh_shared.contracts.class_reports import (
    ExportGradebook,
    GetGradebook,
    GradebookLink,
    GradebookPage,
    GradebookRow,
)
from pelleh_shared.contracts.exams import ExamGraded
from pelleh_shared.course.terms import is_level_test
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature
from pelleh_shared.text.days import jalali
from pelleh_shared.text.moments import CLASS_ZONE

PAGE = 250

feature = Feature()


@feature.reacts_to(ExamGraded, "grading")
async def enter_exam(context: Context, graded: ExamGraded) -> None:
    slips = () if graded.revised else slips_of(mark for mark in graded.marks if mark.points < 1)
    marked = ExamMarked(exam_id=graded.exam_id, score=graded.score, at=graded.handed_in_at, slips=slips)
    await context.execute(ENROLMENT, enrolment_key(context.person, graded.class_id), marked)


@feature.answers(GetGradebook)
async def get_gradebook(context: Context, request: GetGradebook) -> GradebookPage:
    room = await managed_class(context, request, request.class_id)
    assignments = latest_first(room)[::-1]
    rest = roll(room) | {"owner": {"$gt": request.after or ""}}
    members = await context.table(ENROLMENTS).find(rest, sort=[("owner", 1)], limit=PAGE)

    def row(member: Enrolment, standing: Standing) -> GradebookRow:
        statuses = [status(one, member, context.at) for one in assignments if is_for(one, member)]
        return GradebookRow(
            name=member.name,
            groups=_group_names(room, member),
            level=standing.level,
            lessons_passed=sum(not is_level_test(one) for one in standing.passed),
            done=sum(stands in DONE for stands in statuses),
            late=statuses.count("done_late"),
            overdue=statuses.count("overdue"),
            scores=(*(best_score(one, member) for one in assignments), *map(member.exams.get, request.exam_ids)),
        )

    return GradebookPage(
        class_name=room.name,
        assignments=tuple(f"{one.title} ({jalali(one.due_at.astimezone(CLASS_ZONE).date())})" for one in assignments),
        rows=tuple(row(*pair) for pair in await with_standings(context, members)),
        # A short page may only mean that a member was erased, so the last page is an empty one.
        last_id=members[-1].learner_id if members else None,
    )


@feature.answers(ExportGradebook)
async def export_gradebook(context: Context, command: ExportGradebook) -> GradebookLink:
    room = await managed_class(context, command, command.class_id)
    await context.execute(CLASSROOM, room.class_id, GradebookExported(), owner=room.class_id)
    return GradebookLink(url=f"/v1/classes/{room.class_id}/gradebook.xlsx")


@feature.previews_card(ExportGradebook)
async def preview_export(context: Context, command: ExportGradebook) -> Preview:
    return Preview(command, previews.gradebook(await managed_class(context, command, command.class_id)))


def _group_names(room: Classroom, member: Enrolment) -> tuple[str, ...]:
    return tuple(room.groups[id_] for id_ in member.group_ids if id_ in room.groups)
