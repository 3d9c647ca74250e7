"""Guided practice gets the same grader as a quiz, on the spot and for no marks."""

from pelleh_grading.attempts.marking import feedback, mark, needs_retyping
from pelleh_grading.attempts.wording import RETYPE
from pelleh_grading.sittings import refuse_during_a_sitting
from pelleh_shared.contracts.quizzes import Feedback, GradePractice
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature

feature = Feature()


@feature.answers(GradePractice)
async def grade_practice(context: Context, request: GradePractice) -> Feedback:
    await refuse_during_a_sitting(context)
    if needs_retyping(request.question, request.answer):
        raise RETYPE()
    return feedback(*mark(request.question_id, request.question, request.answer, request.dialect))
