"""An exam's analysis is stored with a hash of whose papers it read, and is fresh while that hash stands."""

from pelleh_grading.exams import wording
from pelleh_grading.exams.access import taught_exam
from pelleh_grading.exams.closing import settle_exam
from pelleh_grading.exams.items import analyse
from pelleh_grading.exams.sheet import PAPERS
from pelleh_shared.contracts.cards import Preview
from pelleh_shared.contracts.exams import AnalyseExam, Analysis, CachedAnalysis, Exam, GetExamAnalysis
from pelleh_shared.contracts.membership import ListMemberIds
from pelleh_shared.ids import derive_id
from pelleh_shared.messages import Event, Model
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.decider import Decider
from pelleh_shared.runtime.feature import Feature
from pelleh_shared.store.mongo import Document


class ExamAnalysed(Event):
    basis: str
    private: Analysis | None = None
    """It holds the keys of questions that may be set again."""


class Cached(Model):
    basis: str = ""
    analysis: Analysis | None = None


ANALYSIS: Decider[Cached, ExamAnalysed] = Decider(
    "analysis", Cached(), lambda _, event: [event], lambda _, event: Cached(basis=event.basis, analysis=event.private)
)

feature = Feature()


@feature.answers(GetExamAnalysis)
async def get_analysis(context: Context, request: GetExamAnalysis) -> CachedAnalysis:
    exam = (await taught_exam(context, request.exam_id)).exam
    await settle_exam(context, exam.exam_id)
    cached = await context.load(ANALYSIS, exam.exam_id)
    fresh = cached.basis == await _basis(context, await _graded_papers(context, exam))
    return CachedAnalysis(exam=exam, fresh=fresh, analysis=cached.analysis if fresh else None)


@feature.answers(AnalyseExam)
async def analyse_exam(context: Context, command: AnalyseExam) -> CachedAnalysis:
    exam = (await taught_exam(context, command.exam_id)).exam
    setting = await settle_exam(context, exam.exam_id)
    if not setting.released:
        raise wording.STILL_OPEN()
    if await context.table(PAPERS).count({"exam_id": exam.exam_id, "unsettled": True}):
        raise wording.STILL_GRADING()  # It would be paid for, and stale a moment later.
    where = await _graded_papers(context, exam)
    # The hash comes first: a score that changes in between then makes the result stale, and never wrongly fresh.
    basis, cached = await _basis(context, where), await context.load(ANALYSIS, exam.exam_id)
    if cached.basis == basis:
        raise wording.ALREADY_ANALYSED()  # Which refunds a second card for the same papers.
    if not (papers := await context.table(PAPERS).find(where)):
        raise wording.NO_PAPERS()
    analysed = ExamAnalysed(basis=basis, private=analyse(setting, papers, exam.passing_score))
    cached = (await context.execute(ANALYSIS, exam.exam_id, analysed, owner=exam.class_id)).state
    return CachedAnalysis(exam=exam, fresh=True, analysis=cached.analysis).without_keys()


@feature.previews_card(AnalyseExam)
async def preview_analysis(context: Context, command: AnalyseExam) -> Preview:
    exam = (await taught_exam(context, command.exam_id)).exam
    await settle_exam(context, exam.exam_id)
    participants = await context.table(PAPERS).count(await _graded_papers(context, exam))
    return Preview(command, wording.analysis_card(exam, participants))


async def _graded_papers(context: Context, exam: Exam) -> Document:
    members = await context.ask(ListMemberIds(class_id=exam.class_id))
    return {"exam_id": exam.exam_id, "phase": "graded", "owner": {"$in": list(members.ids)}}


async def _basis(context: Context, where: Document) -> str:
    """A graded paper's stream moves on only when a mark changes."""
    rows = await context.table(PAPERS).rows.find(where, {"version": 1}).to_list(None)
    return derive_id("papers", *sorted(f"{row['_id']}@{row['version']}" for row in rows))
