"""A teacher schedules, extends, closes and cancels exams, and follows who has sat them."""

from contextlib import suppress

from pelleh_grading.attempts.forms import question_id
from pelleh_grading.bank import pool_questions
from pelleh_grading.exams import wording
from pelleh_grading.exams.access import Found, is_meant_for, taught_exam
from pelleh_grading.exams.closing import settle_exam
from pelleh_grading.exams.drafts import drafts_by_id
from pelleh_grading.exams.rules import PAPER
from pelleh_grading.exams.schedule import EXAM, EXAMS, ExamCancelled, ExamClosed, Schedule, check_window
from pelleh_grading.exams.sheet import PAPERS, ExamExtended, PaperRow, Timing, paper_key
from pelleh_grading.exams.sitting import set_lock
from pelleh_grading.exams.written import question_of
from pelleh_shared.contracts.cards import Preview
from pelleh_shared.contracts.classes import FindLearners, Member
from pelleh_shared.contracts.exams import (
    CancelExam,
    CloseExam,
    Exam,
    ExamResults,
    Exams,
    ExtendExam,
    GetExamResults,
    ListExams,
    PaperSummary,
    ScheduleExam,
)
from pelleh_shared.contracts.membership import CLASS_ARCHIVED, CLASS_NOT_FOUND, GROUP_NOT_FOUND, GetPlace, Place
from pelleh_shared.course.question import Question
from pelleh_shared.messages import Done
from pelleh_shared.refusal import Refusal
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature

MAX_EXAMS = 200

feature = Feature(views=[EXAMS])


@feature.answers(ListExams)
async def list_exams(context: Context, request: ListExams) -> Exams:
    place = await context.ask(GetPlace(class_id=request.class_id))
    if not (place.caller_teaches or place.member_name):
        raise CLASS_NOT_FOUND()
    exams = await context.table(EXAMS).find({"owner": request.class_id})
    if not place.caller_teaches:
        papers = {row.exam_id: row for row in await context.table(PAPERS).find({"owner": context.person})}
        meant = (exam for exam in exams if exam.exam_id in papers or is_meant_for(exam, place))
        exams = [papers.get(exam.exam_id, Timing()).own(exam) for exam in meant]
    return Exams(exams=tuple(sorted(exams, key=lambda exam: exam.opens_at, reverse=True)))


@feature.answers(ScheduleExam)
async def schedule_exam(context: Context, command: ScheduleExam) -> Exam:
    schedule, _ = await _schedule(context, command)
    outcome = await context.execute(EXAM, schedule.exam.exam_id, schedule, owner=command.class_id)
    return outcome.state.exam or schedule.exam


@feature.previews_card(ScheduleExam)
async def preview_schedule(context: Context, command: ScheduleExam) -> Preview:
    schedule, place = await _schedule(context, command)
    return Preview(command, wording.schedule_card(schedule.exam, place, command.level))


@feature.answers(ExtendExam)
async def extend_exam(context: Context, command: ExtendExam) -> Done:
    found, _ = await _extension(context, command)
    extended = ExamExtended(exam_id=command.exam_id, until=command.closes_at, extra_minutes=command.extra_minutes)
    key = paper_key(command.learner_id, command.exam_id)
    sheet = (await context.execute(PAPER, key, extended, owner=command.learner_id)).state
    await set_lock(context, found.exam, sheet, command.learner_id)
    return Done()


@feature.previews_card(ExtendExam)
async def preview_extension(context: Context, command: ExtendExam) -> Preview:
    found, own = await _extension(context, command)
    name, released = found.place.member_name or "", found.setting.released
    return Preview(command, wording.extension_card(found.exam, name, own.closes_at, own.minutes, results_out=released))


@feature.answers(CloseExam)
async def close_exam(context: Context, command: CloseExam) -> Done:
    exam = (await taught_exam(context, command.exam_id)).exam
    await context.execute(EXAM, exam.exam_id, ExamClosed(at=context.at), owner=exam.class_id)
    ended = ExamExtended(exam_id=exam.exam_id, until=None, extra_minutes=0)
    for row in await context.table(PAPERS).find({"exam_id": exam.exam_id, "extended": True}):
        key = paper_key(row.learner_id, exam.exam_id)
        with suppress(Refusal):  # A paper that is in already needs nothing.
            await context.step(key).execute(PAPER, key, ended, owner=row.learner_id)
    return Done()


@feature.answers(CancelExam)
async def cancel_exam(context: Context, command: CancelExam) -> Done:
    exam = (await taught_exam(context, command.exam_id)).exam
    if await context.table(PAPERS).count({"exam_id": exam.exam_id, "phase": {"$ne": "not_started"}}):
        raise wording.ALREADY_TAKEN()
    await context.execute(EXAM, exam.exam_id, ExamCancelled(), owner=exam.class_id)
    return Done()


@feature.previews_card(CloseExam)
@feature.previews_card(CancelExam)
async def preview_ending(context: Context, command: CloseExam | CancelExam) -> Preview:
    describe = wording.closing_card if isinstance(command, CloseExam) else wording.cancellation_card
    return Preview(command, describe((await taught_exam(context, command.exam_id)).exam))


@feature.answers(GetExamResults)
async def get_results(context: Context, request: GetExamResults) -> ExamResults:
    found = await taught_exam(context, request.exam_id)
    exam, setting = found.exam, await settle_exam(context, request.exam_id)
    group_id = exam.group_id if exam.group_id in found.place.groups else None
    page = await context.ask(
        FindLearners(class_id=exam.class_id, group_id=group_id, offset=request.offset, limit=request.limit)
    )
    where = {"exam_id": exam.exam_id, "owner": {"$in": [member.learner_id for member in page.members]}}
    rows = {row.learner_id: row for row in await context.table(PAPERS).find(where)}

    def summary(member: Member) -> PaperSummary:
        row = rows.get(member.learner_id) or PaperRow(learner_id=member.learner_id)
        return PaperSummary(
            learner_id=member.learner_id,
            name=member.name,
            status=row.status(exam, context.at),
            closes_at=row.own(exam).closes_at,
            minutes=row.own(exam).minutes,
            score=row.score,
            flagged=len(row.flagged),
        )

    return ExamResults(exam=exam, closed=setting.released, total=page.total, papers=tuple(map(summary, page.members)))


async def _schedule(context: Context, command: ScheduleExam) -> tuple[Schedule, Place]:
    place = await context.ask(GetPlace(class_id=command.class_id))
    if not place.caller_teaches:
        raise CLASS_NOT_FOUND()
    if place.archived:
        raise CLASS_ARCHIVED()
    if command.group_id and command.group_id not in place.groups:
        raise GROUP_NOT_FOUND()
    if await context.table(EXAMS).count({"owner": command.class_id}) >= MAX_EXAMS:
        raise wording.TOO_MANY_EXAMS()
    questions = {question_id(question): question for question in await _questions(context, command)}
    size = command.size or max(1, len(questions) * 2 // 3 if command.level else len(questions))
    decided = {"exam_id": context.new_id("exam"), "opens_at": command.opens_at or context.at, "size": size}
    return Schedule(Exam.model_validate(dict(command) | decided), questions, context.at), place


async def _questions(context: Context, command: ScheduleExam) -> list[Question]:
    if bool(command.level) == bool(command.question_ids):
        raise wording.NEEDS_ONE_SOURCE()
    if command.level is None:
        drafts = await drafts_by_id(context, command.question_ids)
        if not all(draft.accepted for draft in drafts):
            raise wording.NOT_ACCEPTED()
        return [question_of(draft.question) for draft in drafts]
    last = command.through_lesson_id
    if last and not last.startswith(f"{command.level.lower()}-"):
        raise wording.WRONG_LEVEL()
    return [one for one in pool_questions(command.level, "exam") if not one.audio and one.topic <= (last or one.topic)]


async def _extension(context: Context, command: ExtendExam) -> tuple[Found, Exam]:
    found = await taught_exam(context, command.exam_id, command.learner_id)
    found.check_open()
    own = Timing(until=command.closes_at, extra_minutes=command.extra_minutes).own(found.exam)
    if own == found.exam:
        raise wording.NOT_AN_EXTENSION()
    check_window(own.opens_at, own.closes_at, context.at)
    return found, own
