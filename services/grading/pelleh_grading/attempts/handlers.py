"""Prepares and grades quizzes as lesson asks for them."""

from pelleh_grading.attempts.marking import feedback
from pelleh_grading.attempts.rules import ATTEMPT, Grade, Prepare
from pelleh_grading.attempts.wording import NO_RESULT
from pelleh_grading.bank import lesson_questions
from pelleh_grading.grader import warm_up
from pelleh_shared.contracts.quizzes import GetVerdicts, LessonRequested, QuizSubmitted, Verdicts
from pelleh_shared.ids import new_id
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature

feature = Feature()


def attempt_key(person: str, delivery_id: str) -> str:
    """Naming the learner in the stream makes anyone else's attempt unreachable."""
    return f"{person}.{delivery_id}"


@feature.at_start
async def load_word_data(_: Context) -> None:
    warm_up()


@feature.reacts_to(LessonRequested, "lesson")
async def prepare_quiz(context: Context, request: LessonRequested) -> None:
    bank = [question for question in lesson_questions(request.lesson_id) if not question.audio]
    await context.execute(ATTEMPT, attempt_key(context.person, request.delivery_id), Prepare(request, bank, new_id()))


@feature.reacts_to(QuizSubmitted, "lesson")
async def grade_quiz(context: Context, submitted: QuizSubmitted) -> None:
    await context.execute(ATTEMPT, attempt_key(context.person, submitted.delivery_id), Grade(submitted.raw or {}))


@feature.answers(GetVerdicts)
async def get_verdicts(context: Context, request: GetVerdicts) -> Verdicts:
    result = (await context.load(ATTEMPT, attempt_key(context.person, request.delivery_id))).result
    if result is None:
        raise NO_RESULT()
    remarks = result.raw or {}
    return Verdicts(
        lesson_id=result.lesson_id,
        score=result.score,
        passed=result.passed,
        passing_score=result.passing_score,
        feedback=tuple(feedback(mark, remarks.get(mark.question_id)) for mark in result.marks),
        weak_topics=result.weak_topics,
        error_titles=result.error_titles,
    )
