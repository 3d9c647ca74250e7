"""A lesson's cards join the deck as the lesson opens, and a quiz's mistakes as it is graded."""

from pelleh_lesson.classes.tries import EFFORT, effort_key
from pelleh_lesson.course import load_lesson
from pelleh_lesson.flashcards.rules import JoinLesson, KeepMistakes
from pelleh_lesson.flashcards.shelf import Shelf, change, zone_in
from pelleh_lesson.flashcards.wording import MISTAKE_TAG
from pelleh_lesson.lessons.rules import LESSON
from pelleh_shared.contracts.assignments import TryId
from pelleh_shared.contracts.flashcards import MAX_EXAMPLE, MAX_FACE, Faces
from pelleh_shared.contracts.quizzes import Mark, QuizGraded, QuizPrepared, ShownQuestion
from pelleh_shared.course.terms import Dialect, in_dialect
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature

feature = Feature()


@feature.reacts_to(QuizPrepared, "grading")
async def join_lesson(context: Context, prepared: QuizPrepared) -> None:
    async def join(shelf: Shelf) -> JoinLesson:
        cards = lesson_cards(prepared.lesson_id, prepared.dialect)
        save = await shelf.saving(_named(context, cards), "lesson", prepared.lesson_id)
        return JoinLesson(prepared.lesson_id, prepared.delivery_id, save)

    if (await context.load(LESSON, context.person)).is_in(prepared.delivery_id, "preparing"):
        await change(context, join)


@feature.reacts_to(QuizGraded, "grading")
async def keep_mistakes(context: Context, graded: QuizGraded) -> None:
    # On a card, a listening question would either lack its sound or show its answer.
    if not (missed := [mark for mark in graded.marks if mark.points < 1 and not mark.heard]):
        return
    learner = await context.load(LESSON, context.person)
    if homework := TryId.of(graded.delivery_id):
        delivery = (await context.load(EFFORT, effort_key(context.person, homework.assignment_id))).quiz.delivery
    else:
        delivery = learner.delivery
    shown = {question.id: question for question in delivery.questions} if delivery else {}
    cards = [mistake_card(mark, shown.get(mark.question_id), graded.lesson_id) for mark in missed]

    async def keep(shelf: Shelf) -> KeepMistakes:
        save = await shelf.saving(_named(context, cards), "mistake")
        return KeepMistakes(save, context.at, zone_in(learner.plan), context.new_id("review"))

    await change(context, keep)


def lesson_cards(lesson_id: str, dialect: Dialect) -> list[Faces]:
    lesson = load_lesson(lesson_id)
    spelt = ({face: in_dialect(text, dialect) for face, text in card} for card in lesson.flashcards)
    return [Faces(**faces, tags=(lesson.level, lesson.id)) for faces in spelt]


def mistake_card(mark: Mark, question: ShownQuestion | None, lesson_id: str) -> Faces:
    """The question and its right answer. What the learner typed is in no part of it."""
    # Sorted, so that the same question gives the same front however its options were shuffled.
    aids = [question.hint, *(f"- {option}" for option in sorted(question.options))] if question else []
    return Faces(
        front=_ending("\n".join(filter(None, [mark.prompt, *aids])), MAX_FACE),
        back=_ending(mark.correct_answer, MAX_FACE),
        example=_ending(mark.why, MAX_EXAMPLE),
        tags=(MISTAKE_TAG, lesson_id),
    )


def _ending(text: str, limit: int) -> str:
    """A question comes after its passage, so it is the beginning that gives way."""
    return text if len(text) <= limit else "…" + text[1 - limit :]


def _named(context: Context, cards: list[Faces]) -> list[tuple[str, Faces]]:
    return [(context.new_id(f"card {place}"), card) for place, card in enumerate(cards)]
