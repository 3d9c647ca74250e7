"""Takes a submission, waits for its grade, and reports it."""

from pelleh_lesson.course import load_lesson
from pelleh_lesson.learner.events import DraftSaved
from pelleh_lesson.learner.state import Learner
from pelleh_lesson.level_tests import handlers as level_tests
from pelleh_lesson.level_tests.rules import LEVEL_TEST, Begin, require_sitting
from pelleh_lesson.plans.cards import first_advance_card_id
from pelleh_lesson.quizzes.drafts import saved_answers
from pelleh_lesson.quizzes.rules import QUIZ, Conclude, HandIn, review_topics
from pelleh_shared.contracts.assignments import TryId
from pelleh_shared.contracts.lessons import Evaluation, GetQuizResult, QuizResult, StartQuiz, SubmitQuiz
from pelleh_shared.contracts.quizzes import GetVerdicts, QuizGraded, QuizHeld, QuizRegraded, RetypeRequested
from pelleh_shared.messages import Done
from pelleh_shared.refusal import PENDING, UNAVAILABLE, Refusal
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature

feature = Feature()


@feature.answers(StartQuiz)
async def start_quiz(context: Context, request: StartQuiz) -> Done:
    await context.execute(LEVEL_TEST, context.person, Begin(request.lesson_id, context.at), cycle=request.lesson_id)
    await context.execute(QUIZ, context.person, request, cycle=request.lesson_id)
    return Done()


@feature.answers(SubmitQuiz)
async def submit_quiz(context: Context, submission: SubmitQuiz) -> QuizResult:
    learner = await context.load(QUIZ, context.person)
    require_sitting(learner, submission.lesson_id, context.at)
    draft = await saved_answers(context, QUIZ, context.person, learner.delivery)
    outcome = await context.execute(QUIZ, context.person, HandIn(submission, draft), cycle=submission.lesson_id)
    if outcome.events and isinstance(saved := outcome.events[0], DraftSaved):
        return QuizResult(status="incomplete", missing=saved.missing)
    return await _result(context, submission.lesson_id)


@feature.answers(GetQuizResult)
async def get_quiz_result(context: Context, request: GetQuizResult) -> QuizResult:
    require_sitting(await context.load(QUIZ, context.person), request.lesson_id, context.at)
    return await _result(context, request.lesson_id)


@feature.reacts_to(QuizGraded, "grading")
@feature.reacts_to(QuizRegraded, "grading")
async def conclude(context: Context, graded: QuizGraded) -> None:
    if not TryId.of(graded.delivery_id):
        await context.execute(QUIZ, context.person, Conclude(graded, load_lesson(graded.lesson_id)))


@feature.reacts_to(RetypeRequested, "grading")
@feature.reacts_to(QuizHeld, "grading")
async def postpone(context: Context, ungraded: RetypeRequested | QuizHeld) -> None:
    await context.execute(QUIZ, context.person, ungraded)


def _is_answered(learner: Learner, delivery_id: str) -> bool:
    return not learner.is_in(delivery_id, "submitted") or bool(learner.delivery and learner.delivery.hold)


async def _result(context: Context, delivery_id: str) -> QuizResult:
    learner = await context.wait(QUIZ, context.person, lambda learner: _is_answered(learner, delivery_id))
    if learner.delivery and learner.is_in(delivery_id, "submitted"):
        return QuizResult(status="held", hold=learner.delivery.hold)
    if learner.delivery and learner.delivery.supersedes == delivery_id:
        delivery_id = learner.delivery.id
    if learner.delivery and learner.delivery.retype and learner.is_in(delivery_id, "open"):
        return QuizResult(status="retype_required", missing=learner.delivery.retype)
    try:
        verdicts = await context.ask(GetVerdicts(delivery_id=delivery_id))
    except Refusal as refusal:
        # The submission is safe by now, and must not be reported as unsaved.
        raise PENDING() if refusal.code == UNAVAILABLE.code else refusal from None
    lesson, is_homework = load_lesson(verdicts.lesson_id), bool(TryId.of(delivery_id))
    evaluation = Evaluation(
        lesson_id=delivery_id,
        score=verdicts.score,
        passed=verdicts.passed,
        passing_score=verdicts.passing_score,
        feedback=verdicts.feedback,
        review_topics=review_topics(lesson, verdicts.weak_topics, verdicts.error_titles, learner.dialect),
        revisit=() if verdicts.passed else level_tests.to_revisit(verdicts.weak_topics, learner.dialect),
        next_action="propose_next_lesson" if verdicts.passed else "reteach_same_objective",
        requires_user_approval=verdicts.passed and not is_homework,
        first_score=verdicts.first_score,
    )
    # A pass on review brings a card only to a learner who is still at that lesson.
    has_card = verdicts.first_score >= verdicts.passing_score or learner.is_in(delivery_id, "passed")
    approval_id = first_advance_card_id(delivery_id) if has_card and not is_homework else None
    return QuizResult(status="graded", evaluation=evaluation, approval_id=approval_id)
