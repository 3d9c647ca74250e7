"""The parts of the exams feature, together, and the names of errors for class reports."""

from pelleh_grading.exams import analysis, closing, drafts, regrades, sitting, teaching
from pelleh_grading.grader import describe
from pelleh_shared.contracts.class_reports import ErrorTitles, NameErrors
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature

feature = Feature.combine(
    drafts.feature, teaching.feature, sitting.feature, closing.feature, regrades.feature, analysis.feature
)


@feature.answers(NameErrors)
async def name_errors(_: Context, request: NameErrors) -> ErrorTitles:
    return ErrorTitles(titles={code: describe(code)[0] for code in request.codes})
