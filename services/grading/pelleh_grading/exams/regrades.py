"""Changes to a graded paper: an appeal, a reviewer's decision, an answer that joined the key, a credited question."""

from contextlib import suppress

from pelleh_grading.attempts.marking import mark
from pelleh_grading.attempts.wording import appeal_card
from pelleh_grading.exams import wording
from pelleh_grading.exams.access import taught_exam
from pelleh_grading.exams.closing import by_the_clock, subject_of
from pelleh_grading.exams.rules import DIALECT, PAPER, Revise
from pelleh_grading.exams.schedule import EXAM, QuestionCredited
from pelleh_grading.exams.sheet import PAPERS, paper_key
from pelleh_grading.exams.sitting import find_own
from pelleh_grading.reviews.cases import CaseDecided, Subject, appeal, ruling_of
from pelleh_grading.reviews.variants import VariantRow
from pelleh_shared.contracts.cards import Preview
from pelleh_shared.contracts.exams import AppealExamAnswer, CreditExamQuestion
from pelleh_shared.contracts.quizzes import Remark
from pelleh_shared.contracts.reviews import Review
from pelleh_shared.course.terms import in_dialect
from pelleh_shared.messages import Done
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature
from pelleh_shared.store.vault import KeyDestroyedError

feature = Feature()


@feature.answers(AppealExamAnswer)
async def appeal_answer(context: Context, command: AppealExamAnswer) -> Review:
    return await appeal(context, *await _appealed(context, command), command.note)


@feature.previews_card(AppealExamAnswer)
async def preview_appeal(context: Context, command: AppealExamAnswer) -> Preview:
    subject, _ = await _appealed(context, command)
    return Preview(command, appeal_card(subject.mark.prompt, command.note, in_class=True))


@feature.reacts_to(CaseDecided, "grading")
async def apply_ruling(context: Context, decided: CaseDecided) -> None:
    if decided.source == "exam":
        ruling, reason = await ruling_of(context)
        revise = Revise(ruling.question_id, ruling.status, reason, ruling.by_key)
        await context.execute(PAPER, paper_key(context.person, decided.attempt_id), revise)


@feature.answers(CreditExamQuestion)
async def credit_question(context: Context, command: CreditExamQuestion) -> Done:
    found = await taught_exam(context, command.exam_id)
    if command.question_id not in found.setting.questions:
        raise wording.UNKNOWN_QUESTIONS()
    credited = QuestionCredited(question_id=command.question_id)
    await context.execute(EXAM, command.exam_id, credited, owner=found.exam.class_id)
    for row in await context.table(PAPERS).find({"exam_id": command.exam_id, "missed": command.question_id}):
        key, revise = paper_key(row.learner_id, row.exam_id), Revise(command.question_id, "correct", wording.CREDITED)
        with suppress(KeyDestroyedError):
            await context.step(key).execute(PAPER, key, revise, owner=row.learner_id)
    return Done()


@feature.previews_card(CreditExamQuestion)
async def preview_credit(context: Context, command: CreditExamQuestion) -> Preview:
    found = await taught_exam(context, command.exam_id)
    if (question := found.setting.questions.get(command.question_id)) is None:
        raise wording.UNKNOWN_QUESTIONS()
    return Preview(command, wording.credit_card(found.exam, in_dialect(question.prompt, DIALECT)))


async def regrade_papers(context: Context, variant: VariantRow) -> None:
    id_ = variant.question_id
    for row in await context.table(PAPERS).find({"missed": id_}):
        with suppress(KeyDestroyedError):
            key, setting = paper_key(row.learner_id, row.exam_id), await context.load(EXAM, row.exam_id)
            applies = setting.exam and variant.class_id in (None, setting.exam.class_id)
            if applies and (remark := (await context.load(PAPER, key)).remarks.get(id_)):
                again, _ = mark(id_, setting.questions[id_], remark.answer, DIALECT, (variant.text,))
                if again.status == "correct":
                    await by_the_clock(context, row.learner_id).execute(PAPER, key, Revise(id_, "correct", None, True))


async def _appealed(context: Context, command: AppealExamAnswer) -> tuple[Subject, Remark | None]:
    found = await find_own(context, command.exam_id)
    sheet = await context.load(PAPER, paper_key(context.person, command.exam_id))
    if sheet.result is None:
        raise wording.STILL_OPEN()
    for marked in sheet.result.marks:
        if marked.question_id == command.question_id:
            return subject_of(found.exam, found.setting, marked), sheet.remarks.get(command.question_id)
    raise wording.UNKNOWN_QUESTIONS()
