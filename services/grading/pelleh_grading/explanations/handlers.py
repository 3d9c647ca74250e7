"""Finds the attempt that an id names."""

from pelleh_grading.attempts.handlers import attempt_key
from pelleh_grading.attempts.rules import ATTEMPT
from pelleh_grading.exams.rules import PAPER
from pelleh_grading.exams.sheet import paper_key
from pelleh_grading.explanations.papers import explain_paper
from pelleh_grading.explanations.quizzes import explain_quiz
from pelleh_grading.sittings import refuse_during_a_sitting
from pelleh_shared.contracts.explanations import DescribeAttempt, Explanation
from pelleh_shared.contracts.quizzes import QuizGraded
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature

feature = Feature()


@feature.answers(DescribeAttempt)
async def describe(context: Context, request: DescribeAttempt) -> Explanation:
    log, person = context.storage.log, context.person
    if request.is_own:
        await refuse_during_a_sitting(context)
    if request.lesson_id is None:
        latest = await log.collection.find_one({"owner": person, "types": QuizGraded.__name__}, sort=[("at", -1)])
        return await explain_quiz(context, await log.after(latest["stream"], 0) if latest else [])
    if commits := await log.after(ATTEMPT.stream(attempt_key(person, request.lesson_id)), 0):
        return await explain_quiz(context, commits)
    commits = await log.after(PAPER.stream(paper_key(person, request.lesson_id)), 0)
    return await explain_paper(context, commits, request.class_ids)
