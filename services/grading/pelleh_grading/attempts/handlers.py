"""Prepares and grades quizzes as lesson asks for them, and keeps a held result moving."""

from contextlib import suppress
from datetime import timedelta

from pelleh_grading import level_tests
from pelleh_grading.attempts.forms import question_id
from pelleh_grading.attempts.marking import feedback
from pelleh_grading.attempts.rules import ATTEMPT, Grade, GradeReplacement, MoveOn, Prepare
from pelleh_grading.attempts.state import Attempt, Variants
from pelleh_grading.attempts.views import ATTEMPTS
from pelleh_grading.attempts.wording import NO_RESULT, STILL_HELD
from pelleh_grading.bank import lesson_questions
from pelleh_grading.grader import warm_up
from pelleh_grading.reviews.access import classes_judging
from pelleh_grading.reviews.cases import Subject, open_case
from pelleh_grading.reviews.variants import variants_for
from pelleh_grading.sittings import refuse_during_a_sitting
from pelleh_shared.contracts.assignments import TryId
from pelleh_shared.contracts.quizzes import (
    GetVerdicts,
    LessonRequested,
    QuizGraded,
    QuizPrepared,
    QuizSubmitted,
    ReplacementSubmitted,
    Verdicts,
)
from pelleh_shared.course.question import Question
from pelleh_shared.course.terms import is_level_test
from pelleh_shared.ids import new_id
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature
from pelleh_shared.speech.models import can_speak
from pelleh_shared.store.vault import KeyDestroyedError

feature = Feature(views=[ATTEMPTS])


def attempt_key(person: str, delivery_id: str) -> str:
    """Naming the learner in the stream makes anyone else's attempt unreachable."""
    return f"{person}.{delivery_id}"


@feature.at_start
async def load_word_data(_: Context) -> None:
    warm_up()


@feature.reacts_to(LessonRequested, "lesson")
async def prepare_quiz(context: Context, request: LessonRequested) -> None:
    bank, variants = await _bank(context, context.person, request, with_audio=can_speak())
    prepare = Prepare(request, bank, new_id(), variants)
    await context.execute(ATTEMPT, attempt_key(context.person, request.delivery_id), prepare)


@feature.reacts_to(QuizSubmitted, "lesson")
async def grade_quiz(context: Context, submitted: QuizSubmitted) -> None:
    await _grade(context, submitted.delivery_id, Grade(submitted.raw or {}))


@feature.reacts_to(ReplacementSubmitted, "lesson")
async def grade_replacement(context: Context, submitted: ReplacementSubmitted) -> None:
    await _grade(context, submitted.delivery_id, GradeReplacement(submitted.question_id, submitted.raw or ""))


@feature.every(30)
async def stop_waiting_for_teachers(context: Context) -> None:
    for row in await context.table(ATTEMPTS).find({"due_at": {"$lte": context.at}}, limit=500):
        with suppress(KeyDestroyedError):
            if quiz := (await context.load(ATTEMPT, attempt_key(row.person, row.delivery_id))).quiz:
                await _move_on(context, row.person, quiz, None)


@feature.answers(GetVerdicts)
async def get_verdicts(context: Context, request: GetVerdicts) -> Verdicts:
    attempt, result = await graded_attempt(context, request.delivery_id)
    if is_level_test(result.lesson_id):  # A retake may repeat its questions.
        await refuse_during_a_sitting(context, other_than=request.delivery_id)
    set_aside = {mark.question_id for mark in result.set_aside}
    shown = []
    for place in attempt.places:
        for mark in place:
            one = feedback(mark, attempt.remarks.get(mark.question_id), attempt.reasons.get(mark.question_id))
            if len(place) > 1 or mark.question_id in set_aside:
                one = one.but(counted=mark.question_id not in set_aside, replacement=mark is not place[0])
            shown.append(one)
    return Verdicts(
        lesson_id=result.lesson_id,
        score=result.score,
        passed=result.passed,
        passing_score=result.passing_score,
        feedback=tuple(shown),
        weak_topics=result.weak_topics,
        error_titles=result.error_titles,
        first_score=attempt.first_score,
    )


async def graded_attempt(context: Context, delivery_id: str) -> tuple[Attempt, QuizGraded]:
    attempt = await context.load(ATTEMPT, attempt_key(context.person, delivery_id))
    if attempt.result is None:
        raise STILL_HELD() if attempt.is_held else NO_RESULT()
    return attempt, attempt.result


def subject_of(attempt: Attempt, question: str, class_ids: tuple[str, ...]) -> Subject:
    assert attempt.quiz
    return Subject(
        source="quiz",
        attempt_id=attempt.quiz.delivery_id,
        question=attempt.keys[question],
        dialect=attempt.quiz.dialect,
        mark=attempt.marks[question],
        class_ids=class_ids,
        blocking=attempt.is_held and bool(class_ids) and not attempt.replacements,
    )


async def _grade(context: Context, delivery_id: str, order: Grade | GradeReplacement) -> None:
    attempt = (await context.execute(ATTEMPT, attempt_key(context.person, delivery_id), order)).state
    await _follow_up_flags(context, attempt)
    if attempt.quiz and attempt.marks and is_level_test(attempt.quiz.lesson_id):
        moved_on = await context.load(ATTEMPT, attempt_key(context.person, delivery_id))
        if not moved_on.unanswered_replacement:
            await level_tests.unlock(context, delivery_id)


async def _follow_up_flags(context: Context, attempt: Attempt) -> None:
    flagged = [id_ for id_, mark in attempt.marks.items() if mark.needs_review]
    if not (attempt.quiz and flagged):
        return
    class_ids = await classes_judging(context, context.person, attempt.quiz.delivery_id)
    for id_ in flagged:
        await open_case(context, subject_of(attempt, id_, class_ids), attempt.remarks.get(id_))
    if attempt.is_held:
        wait = timedelta(hours=context.storage.settings.teacher_wait_hours)
        await _move_on(context, context.person, attempt.quiz, wait if class_ids else None)


async def _move_on(context: Context, person: str, quiz: QuizPrepared, teacher_wait: timedelta | None) -> None:
    bank, variants = await _bank(context, person, quiz)
    order = MoveOn(context.at, teacher_wait, bank, new_id(), variants)
    await context.execute(ATTEMPT, attempt_key(person, quiz.delivery_id), order, owner=person, cycle=quiz.delivery_id)


async def _bank(
    context: Context, person: str, quiz: LessonRequested | QuizPrepared, *, with_audio: bool = False
) -> tuple[list[Question], Variants]:
    bank = [question for question in lesson_questions(quiz.lesson_id) if with_audio or not question.audio]
    homework = TryId.of(quiz.delivery_id)
    return bank, await variants_for(context, person, map(question_id, bank), homework.class_id if homework else None)
