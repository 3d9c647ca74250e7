"""Puts a delivery together as the learner sees it."""

from collections.abc import Iterable
from functools import partial

from pelleh_lesson.course import Lesson, Sentence, load_lesson
from pelleh_lesson.learner.state import Delivery, Learner
from pelleh_lesson.lessons import extras, fit
from pelleh_lesson.lessons.pieces import Piece, piece_of
from pelleh_shared.contracts.lessons import (
    CommonMistake,
    Example,
    LessonCard,
    Quiz,
    Recap,
    ServedLesson,
    Teaching,
)
from pelleh_shared.contracts.plans import Plan
from pelleh_shared.contracts.quizzes import ShownQuestion
from pelleh_shared.course.question import Question
from pelleh_shared.course.terms import Dialect, in_dialect, is_level_test
from pelleh_shared.ids import derive_id

RECAP_EXAMPLES, RECAP_PRACTICE = 3, 2


def serve(learner: Learner, plan: Plan, delivery: Delivery, draft: dict[str, str]) -> ServedLesson:
    lesson, portion = load_lesson(delivery.lesson_id), _portion(plan, delivery)
    piece, is_test = piece_of(lesson, portion, delivery.failures, learner), is_level_test(lesson.id)
    spell = partial(in_dialect, dialect=plan.dialect)
    pairs = [] if is_test else extras.minimal_pairs(lesson, plan, portion.pairs)
    teaching = shown_teaching(piece, plan.dialect).but(
        review=tuple(_recaps(learner, plan, delivery)),
        minimal_pairs=tuple((spell(one), spell(other)) for one, other in pairs),
        tasks=tuple(extras.tasks(lesson, plan, portion.tasks, delivery.failures)),
    )
    return ServedLesson(
        lesson_id=delivery.id,
        course_lesson_id=lesson.id,
        kind="level_test" if is_test else "lesson",
        level=lesson.level,
        title=spell(lesson.title),
        objectives=tuple(map(spell, (lesson.objective, *(() if is_test else lesson.topics.values())))),
        reteaching=delivery.failures > 0,
        lesson=teaching,
        flashcards=shown_cards(lesson, piece, plan.dialect),
        quiz=Quiz(
            passing_score=delivery.passing_score,
            questions=() if is_test and not delivery.started else delivery.questions,
            started=delivery.started,
            draft=draft,
            retype=delivery.retype,
            ends_at=delivery.ends_at,
        ),
    )


def practice_items(learner: Learner, plan: Plan, delivery: Delivery) -> dict[str, Question]:
    piece = piece_of(load_lesson(delivery.lesson_id), _portion(plan, delivery), delivery.failures, learner)
    items = _numbered("p", piece.method.practice)
    for place, earlier in enumerate(_earlier(learner, plan, delivery)):
        items |= _recap_practice(earlier, place)
    return items


def shown_teaching(piece: Piece, dialect: Dialect) -> Teaching:
    spell, method = partial(in_dialect, dialect=dialect), piece.method
    return Teaching(
        method=piece.method_name,
        explanation_fa=spell(method.explanation),
        passage=shown_examples(method.passage, dialect),
        examples=shown_examples(method.examples, dialect),
        practice=_shown_practice(_numbered("p", method.practice), dialect),
        common_mistakes=tuple(
            CommonMistake(wrong=spell(one.wrong), right=spell(one.right), why=spell(one.why)) for one in piece.mistakes
        ),
        summary_fa=spell(method.summary),
    )


def shown_cards(lesson: Lesson, piece: Piece, dialect: Dialect) -> tuple[LessonCard, ...]:
    spelt = ({face: in_dialect(text, dialect) for face, text in card} for card in piece.flashcards)
    return tuple(LessonCard(**faces, tags=(lesson.level, lesson.id)) for faces in spelt)


def shown_examples(sentences: Iterable[Sentence], dialect: Dialect) -> tuple[Example, ...]:
    return tuple(Example(**{side: in_dialect(text, dialect) for side, text in one}) for one in sentences)


def _portion(plan: Plan, delivery: Delivery) -> fit.Portion:
    """A quiz that was kept through a change of plan keeps the lesson that it needs."""
    portion = fit.portion(plan.daily_minutes)
    return fit.CORE if len(delivery.questions) > portion.questions else portion


def _earlier(learner: Learner, plan: Plan, delivery: Delivery) -> list[Lesson]:
    """A reteaching spends its time on its own objective."""
    if delivery.failures or is_level_test(delivery.lesson_id):
        return []
    return extras.earlier_lessons(learner, delivery.lesson_id, _portion(plan, delivery).earlier_lessons)


def _recaps(learner: Learner, plan: Plan, delivery: Delivery) -> Iterable[Recap]:
    """From the second method, which a learner who passed at once has not seen."""
    for place, lesson in enumerate(_earlier(learner, plan, delivery)):
        method = lesson.methods[-1]
        yield Recap(
            course_lesson_id=lesson.id,
            title=in_dialect(lesson.title, plan.dialect),
            summary_fa=in_dialect(method.summary, plan.dialect),
            examples=shown_examples(method.examples[place % 2 :: 2][:RECAP_EXAMPLES], plan.dialect),
            practice=_shown_practice(_recap_practice(lesson, place), plan.dialect),
        )


def _recap_practice(lesson: Lesson, place: int) -> dict[str, Question]:
    return _numbered(f"{lesson.id}.", lesson.methods[-1].practice[place % 2 :: 2][:RECAP_PRACTICE])


def _numbered(prefix: str, items: Iterable[Question]) -> dict[str, Question]:
    return {f"{prefix}{number}": item for number, item in enumerate(items, start=1)}


def _shown_practice(items: dict[str, Question], dialect: Dialect) -> tuple[ShownQuestion, ...]:
    spell = partial(in_dialect, dialect=dialect)

    def shown(id_: str, item: Question) -> ShownQuestion:
        options = tuple(sorted(map(spell, item.options), key=partial(derive_id, item.prompt)))
        return ShownQuestion(id=id_, type=item.type, prompt=spell(item.prompt), hint=spell(item.hint), options=options)

    return tuple(shown(id_, item) for id_, item in items.items())
