"""A completed lesson stays open to read, with both of its methods, except during a closed-book test."""

from pelleh_lesson.course import lesson_ids, load_lesson
from pelleh_lesson.lessons import fit
from pelleh_lesson.lessons.pieces import piece_of
from pelleh_lesson.lessons.rules import LESSON
from pelleh_lesson.lessons.serving import shown_cards, shown_teaching
from pelleh_lesson.lessons.wording import NOT_COMPLETED
from pelleh_lesson.sittings import refuse_during_a_sitting
from pelleh_shared.contracts.curriculum import CompletedLesson, RereadLesson
from pelleh_shared.course.terms import in_dialect
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature

feature = Feature()


@feature.answers(RereadLesson)
async def reread(context: Context, request: RereadLesson) -> CompletedLesson:
    learner, lesson_id = await context.load(LESSON, context.person), request.course_lesson_id.lower()
    if not (learner.plan and lesson_id in learner.completed and lesson_id in lesson_ids()):
        raise NOT_COMPLETED()
    await refuse_during_a_sitting(context)
    lesson, dialect = load_lesson(lesson_id), learner.plan.dialect
    pieces = [piece_of(lesson, fit.CORE, failures, learner) for failures in range(len(lesson.methods))]
    return CompletedLesson(
        id=lesson.id,
        title=in_dialect(lesson.title, dialect),
        objective=in_dialect(lesson.objective, dialect),
        methods=tuple(shown_teaching(piece, dialect).but(practice=()) for piece in pieces),
        flashcards=shown_cards(lesson, pieces[0], dialect),
    )
