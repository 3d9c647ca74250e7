"""A learner's appeal against a quiz's verdict, and how their reviews stand."""

from pelleh_grading.attempts.handlers import graded_attempt, subject_of
from pelleh_grading.attempts.wording import NO_SUCH_QUESTION, appeal_card
from pelleh_grading.reviews.access import classes_judging
from pelleh_grading.reviews.cases import Subject, appeal, reviews_of
from pelleh_shared.contracts.cards import Preview
from pelleh_shared.contracts.quizzes import Remark
from pelleh_shared.contracts.reviews import AppealGrade, ListReviews, Review, Reviews
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature

feature = Feature()


@feature.answers(AppealGrade)
async def appeal_grade(context: Context, command: AppealGrade) -> Review:
    return await appeal(context, *await _appealed(context, command), command.note)


@feature.previews_card(AppealGrade)
async def preview_appeal(context: Context, command: AppealGrade) -> Preview:
    subject, _ = await _appealed(context, command)
    return Preview(command, appeal_card(subject.mark.prompt, command.note, in_class=bool(subject.class_ids)))


@feature.answers(ListReviews)
async def list_reviews(context: Context, request: ListReviews) -> Reviews:
    await graded_attempt(context, request.lesson_id)
    return await reviews_of(context, request.lesson_id)


async def _appealed(context: Context, command: AppealGrade) -> tuple[Subject, Remark | None]:
    attempt, _ = await graded_attempt(context, command.lesson_id)
    if command.question_id not in attempt.marks:
        raise NO_SUCH_QUESTION()
    class_ids = await classes_judging(context, context.person, command.lesson_id)
    return subject_of(attempt, command.question_id, class_ids), attempt.remarks.get(command.question_id)
