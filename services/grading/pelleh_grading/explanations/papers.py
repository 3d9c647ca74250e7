"""A class exam's paper. It is graded only once the exam has closed, so an earlier one has nothing to tell."""

from pelleh_grading.attempts.wording import NO_RESULT
from pelleh_grading.exams.rules import DIALECT, PAPER
from pelleh_grading.exams.schedule import EXAM
from pelleh_grading.explanations.marks import explained, explanation, override
from pelleh_grading.reviews.variants import variants_for
from pelleh_shared.contracts.exams import ExamGraded
from pelleh_shared.contracts.explanations import Explanation
from pelleh_shared.runtime.context import Context
from pelleh_shared.store.commit import Commit, unseal


async def explain_paper(context: Context, commits: list[Commit], class_ids: tuple[str, ...] | None) -> Explanation:
    sheet, first, overrides = PAPER.initial, None, []
    for commit in commits:
        for event in await unseal(context.storage.vault, commit):
            if isinstance(event, ExamGraded):
                first = first or (commit["at"], event.score)
                pairs = zip((sheet.result or event).marks, event.marks, strict=True)
                overrides += [
                    override(before, after, sheet.reasons.get(after.question_id), commit)
                    for before, after in pairs
                    if before != after
                ]
            sheet = PAPER.evolve(sheet, event)
    result = sheet.result
    if result is None or first is None or (class_ids is not None and result.class_id not in class_ids):
        raise NO_RESULT()
    keys = (await context.load(EXAM, result.exam_id)).questions
    variants = await variants_for(context, context.person, (one.question_id for one in result.marks), result.class_id)
    marks = []
    for given in result.marks:
        id_ = given.question_id
        marks.append(explained(given, sheet.remarks.get(id_), keys[id_], DIALECT, variants.get(id_, ())))
    return explanation(context.person, result, first, marks, overrides)
