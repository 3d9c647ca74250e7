"""What the clock does: collects overdue papers, releases an exam, grades it and queues its flagged answers.

A job does it for every exam, and a read does it first for what it is about to show.
"""

from contextlib import suppress

from pelleh_grading.exams.rules import DIALECT, PAPER, Collect, Grade, Revise
from pelleh_grading.exams.schedule import EXAM, ResultsReleased, Setting
from pelleh_grading.exams.sheet import GRACE, PAPERS, ExamPaperFiled, Sheet, paper_key
from pelleh_grading.exams.wording import CREDITED
from pelleh_grading.reviews.cases import Subject, open_case
from pelleh_grading.reviews.variants import variants_for
from pelleh_grading.sittings import LOCKS, Lock
from pelleh_shared.contracts.exams import Exam
from pelleh_shared.contracts.quizzes import Mark
from pelleh_shared.ids import new_id
from pelleh_shared.messages import Call
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature
from pelleh_shared.store.provenance import unnoted
from pelleh_shared.store.vault import KeyDestroyedError

PAPERS_PER_READ = 60

feature = Feature(views=[PAPERS])


@feature.every(15)
async def settle_exams(context: Context) -> None:
    for exam_id in await context.table(PAPERS).rows.distinct("exam_id", {"unsettled": True}):
        with suppress(KeyDestroyedError):
            await settle_exam(context, exam_id, limit=None)


async def settle_exam(context: Context, exam_id: str, limit: int | None = PAPERS_PER_READ) -> Setting:
    setting = await release_if_due(context, exam_id)
    if setting.exam:
        where = {"exam_id": exam_id, "unsettled": True} | ({} if setting.released else {"phase": "open"})
        due = [row for row in await context.table(PAPERS).find(where) if row.is_over(setting.exam, context.at)]
        for row in due[:limit]:
            with suppress(KeyDestroyedError):
                await settle_paper(context, setting, row.learner_id)
    return setting


async def release_if_due(context: Context, exam_id: str) -> Setting:
    setting = await context.load(EXAM, exam_id)
    exam, papers = setting.exam, context.table(PAPERS)
    if exam is None or setting.released or context.at < exam.closes_at:
        return setting
    if context.at <= exam.closes_at + GRACE and await papers.count({"exam_id": exam_id, "phase": "open"}):
        return setting
    with unnoted():
        extended = await papers.find({"exam_id": exam_id, "extended": True})
    if not all(row.is_over(exam, context.at) for row in extended):
        return setting
    return (await by_the_clock(context, exam.class_id).execute(EXAM, exam_id, ResultsReleased())).state


async def settle_paper(context: Context, setting: Setting, learner_id: str) -> Sheet:
    exam, clock = setting.exam, by_the_clock(context, learner_id)
    assert exam
    key = paper_key(learner_id, exam.exam_id)
    sheet = await clock.load(PAPER, key)
    if sheet.phase == "open" and sheet.is_over(exam, context.at):
        await clock.execute(LOCKS, learner_id, Lock(exam.exam_id, None))
        sheet = (await clock.execute(PAPER, key, Collect(exam, context.at))).state
    if sheet.phase == "handed_in" and setting.released:
        variants = await variants_for(clock, learner_id, (question.id for question in sheet.questions), exam.class_id)
        sheet = (await clock.execute(PAPER, key, Grade(exam, setting.questions, variants))).state
    if sheet.result and not sheet.filed:
        for question_id in setting.credited:
            sheet = (await clock.execute(PAPER, key, Revise(question_id, "correct", CREDITED))).state
        for mark in sheet.result.marks if sheet.result else ():
            if mark.needs_review:
                await open_case(clock, subject_of(exam, setting, mark), sheet.remarks.get(mark.question_id))
        await clock.execute(PAPER, key, ExamPaperFiled())
    return sheet


def subject_of(exam: Exam, setting: Setting, mark: Mark) -> Subject:
    return Subject(
        source="exam",
        attempt_id=exam.exam_id,
        question=setting.questions[mark.question_id],
        dialect=DIALECT,
        mark=mark,
        class_ids=(exam.class_id,),
    )


def by_the_clock(context: Context, owner: str) -> Context:
    """These commits are the system's, whichever read or card's rehearsal happened to find them due."""
    return Context(context.storage, context.bus, Call(person=owner, command_id=new_id()), at=context.at)
