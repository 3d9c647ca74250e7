"""Finds the attempt that an id names."""

from pelleh_grading.attempts.handlers import attempt_key
from pelleh_grading.attempts.rules import ATTEMPT
from pelleh_grading.attempts.wording import NO_RESULT
from pelleh_grading.exams.rules import PAPER
from pelleh_grading.exams.sheet import paper_key
from pelleh_grading.explanations.papers import explain_paper
from pelleh_grading.explanations.quizzes import explain_quiz
from pelleh_grading.sittings import refuse_during_a_sitting
from pelleh_shared.contracts.assignments import TryId
from pelleh_shared.contracts.explanations import DescribeAttempt, Explanation
from pelleh_shared.contracts.quizzes import QuizGraded
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature

LOOK_BACK = 100

feature = Feature()


@feature.answers(DescribeAttempt)
async def describe(context: Context, request: DescribeAttempt) -> Explanation:
    log, person = context.storage.log, context.person
    if request.is_own:
        await refuse_during_a_sitting(context)
    attempt_id = request.lesson_id or await _latest_quiz(context, request.class_ids)
    if not _may_see(attempt_id, request.class_ids):
        raise NO_RESULT()
    if commits := await log.after(ATTEMPT.stream(attempt_key(person, attempt_id)), 0):
        told = await explain_quiz(context, commits)
        if request.class_ids is None or TryId.of(attempt_id):
            return told
        # Joining a class shares the marks of one's own study, and not what was typed in it.
        return told.but(marks=tuple(mark.but(answer=None, explanation_fa=None) for mark in told.marks))
    commits = await log.after(PAPER.stream(paper_key(person, attempt_id)), 0)
    return await explain_paper(context, commits, request.class_ids)


async def _latest_quiz(context: Context, class_ids: tuple[str, ...] | None) -> str:
    graded = {"owner": context.person, "types": QuizGraded.__name__}
    async for commit in context.storage.log.collection.find(graded, ["stream"], sort=[("at", -1)], limit=LOOK_BACK):
        delivery_id: str = commit["stream"].removeprefix(ATTEMPT.stream(attempt_key(context.person, "")))
        if _may_see(delivery_id, class_ids):
            return delivery_id
    raise NO_RESULT()


def _may_see(attempt_id: str, class_ids: tuple[str, ...] | None) -> bool:
    homework = TryId.of(attempt_id)
    return class_ids is None or homework is None or homework.class_id in class_ids
