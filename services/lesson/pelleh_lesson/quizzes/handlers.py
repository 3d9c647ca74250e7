"""Takes a submission, waits for its grade, and reports it."""

from pelleh_lesson.course import load_lesson
from pelleh_lesson.learner.events import DraftSaved
from pelleh_lesson.plans.cards import first_advance_card_id
from pelleh_lesson.quizzes.drafts import saved_answers
from pelleh_lesson.quizzes.rules import QUIZ, Conclude, HandIn, review_topics
from pelleh_shared.contracts.lessons import Evaluation, GetQuizResult, QuizResult, StartQuiz, SubmitQuiz
from pelleh_shared.contracts.quizzes import GetVerdicts, QuizGraded, RetypeRequested
from pelleh_shared.messages import Done
from pelleh_shared.refusal import PENDING, UNAVAILABLE, Refusal
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature

feature = Feature()


@feature.answers(StartQuiz)
async def start_quiz(context: Context, request: StartQuiz) -> Done:
    await context.execute(QUIZ, context.person, request, cycle=request.lesson_id)
    return Done()


@feature.answers(SubmitQuiz)
async def submit_quiz(context: Context, submission: SubmitQuiz) -> QuizResult:
    draft = await saved_answers(context, await context.load(QUIZ, context.person))
    outcome = await context.execute(QUIZ, context.person, HandIn(submission, draft), cycle=submission.lesson_id)
    if isinstance(saved := outcome.events[0], DraftSaved):
        return QuizResult(status="incomplete", missing=saved.missing)
    return await _result(context, submission.lesson_id)


@feature.answers(GetQuizResult)
async def get_quiz_result(context: Context, request: GetQuizResult) -> QuizResult:
    await context.load(QUIZ, context.person)
    return await _result(context, request.lesson_id)


@feature.reacts_to(QuizGraded, "grading")
async def conclude(context: Context, graded: QuizGraded) -> None:
    await context.execute(QUIZ, context.person, Conclude(graded, load_lesson(graded.lesson_id)))


@feature.reacts_to(RetypeRequested, "grading")
async def reopen(context: Context, requested: RetypeRequested) -> None:
    await context.execute(QUIZ, context.person, requested)


async def _result(context: Context, delivery_id: str) -> QuizResult:
    learner = await context.wait(QUIZ, context.person, lambda learner: not learner.is_in(delivery_id, "submitted"))
    if learner.delivery and learner.delivery.retype and learner.is_in(delivery_id, "open"):
        return QuizResult(status="retype_required", missing=learner.delivery.retype)
    try:
        verdicts = await context.ask(GetVerdicts(delivery_id=delivery_id))
    except Refusal as refusal:
        # The submission is safe by now, and must not be reported as unsaved.
        raise PENDING() if refusal.code == UNAVAILABLE.code else refusal from None
    evaluation = Evaluation(
        lesson_id=delivery_id,
        score=verdicts.score,
        passed=verdicts.passed,
        passing_score=verdicts.passing_score,
        feedback=verdicts.feedback,
        review_topics=review_topics(load_lesson(verdicts.lesson_id), verdicts.weak_topics, verdicts.error_titles),
        next_action="propose_next_lesson" if verdicts.passed else "reteach_same_objective",
        requires_user_approval=verdicts.passed,
    )
    approval_id = first_advance_card_id(delivery_id) if verdicts.passed else None
    return QuizResult(status="graded", evaluation=evaluation, approval_id=approval_id)
