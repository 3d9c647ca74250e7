"""A learner sits an exam, and later sees its result."""

from datetime import timedelta

from pelleh_grading.attempts.marking import feedback
from pelleh_grading.exams.access import Found, own_exam, taught_exam
from pelleh_grading.exams.closing import release_if_due, settle_paper
from pelleh_grading.exams.rules import PAPER, Start, Write, to_retype
from pelleh_grading.exams.sheet import Sheet, paper_key
from pelleh_grading.reviews.cases import reviews_of
from pelleh_grading.sittings import LOCKS, Lock, refuse_during_a_sitting
from pelleh_shared.contracts.exams import AnswerExam, Exam, GetPaper, Paper, StartExam
from pelleh_shared.ids import new_id
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature

feature = Feature()


@feature.answers(GetPaper)
async def get_paper(context: Context, request: GetPaper) -> Paper:
    found = await (
        taught_exam(context, request.exam_id, request.learner_id)
        if request.learner_id
        else find_own(context, request.exam_id)
    )
    setting = await release_if_due(context, request.exam_id)
    sheet = await settle_paper(context, setting, request.learner_id or context.person)
    paper = _paper(context, found, sheet)
    if request.learner_id:
        return paper.but(questions=(), draft={}, retype=())
    if paper.feedback:  # Exams share their pool, so it may hold the keys of the one being sat.
        await refuse_during_a_sitting(context, other_than=request.exam_id)
    if paper.questions:  # A start that was cut short may not have locked help yet.
        await set_lock(context, found.exam, sheet, context.person)
    return paper.but(reviews=(await reviews_of(context, request.exam_id)).reviews) if paper.feedback else paper


@feature.answers(StartExam)
async def start_exam(context: Context, command: StartExam) -> Paper:
    found = await find_own(context, command.exam_id)
    found.check_open()
    start = Start(found.exam, found.setting.questions, context.at, new_id())
    sheet = (await context.execute(PAPER, paper_key(context.person, command.exam_id), start)).state
    await set_lock(context, found.exam, sheet, context.person)
    return _paper(context, found, sheet)


@feature.answers(AnswerExam)
async def answer_exam(context: Context, command: AnswerExam) -> Paper:
    found = await find_own(context, command.exam_id)
    answers = {answer.question_id: answer.answer for answer in command.answers}
    write = Write(found.exam, found.setting.questions, context.at, answers, command.hand_in)
    sheet = (await context.execute(PAPER, paper_key(context.person, command.exam_id), write)).state
    await set_lock(context, found.exam, sheet, context.person)
    return _paper(context, found, sheet)


async def find_own(context: Context, exam_id: str) -> Found:
    sheet = await context.load(PAPER, paper_key(context.person, exam_id))
    return await own_exam(context, exam_id, has_paper=bool(sheet.exam_id))


async def set_lock(context: Context, exam: Exam, sheet: Sheet, learner_id: str) -> None:
    """Help is locked for as long as the paper is open."""
    started = sheet.started_at if sheet.phase == "open" else None
    until = started and started + timedelta(minutes=sheet.own(exam).minutes)
    await context.execute(LOCKS, learner_id, Lock(exam.exam_id, until), owner=learner_id)


def _paper(context: Context, found: Found, sheet: Sheet) -> Paper:
    paper = Paper(exam=sheet.own(found.exam), status=sheet.status(found.exam, context.at))
    if result := sheet.result:
        remarks, reasons = sheet.remarks, sheet.reasons
        shown = (feedback(mark, remarks.get(mark.question_id), reasons.get(mark.question_id)) for mark in result.marks)
        return paper.but(score=result.score, passed=result.score >= result.passing_score, feedback=tuple(shown))
    if paper.status != "open":
        return paper
    return paper.but(
        seconds_left=max(0, int((sheet.deadline(found.exam) - context.at).total_seconds())),
        questions=sheet.questions,
        draft=sheet.answers,
        retype=to_retype(found.setting.questions, sheet.answers),
    )
