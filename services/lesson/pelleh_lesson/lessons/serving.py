"""Puts a delivery together as the learner sees it."""

from functools import partial

from pelleh_lesson.course import Sentence, load_lesson
from pelleh_lesson.learner.state import Delivery, Learner
from pelleh_lesson.lessons import fit
from pelleh_lesson.lessons.teaching import method_for
from pelleh_shared.contracts.lessons import CommonMistake, Example, LessonCard, Quiz, ServedLesson, Teaching
from pelleh_shared.contracts.plans import Plan
from pelleh_shared.contracts.quizzes import ShownQuestion
from pelleh_shared.course.question import Question
from pelleh_shared.course.terms import in_dialect
from pelleh_shared.ids import derive_id


def practice_items(learner: Learner, delivery: Delivery) -> dict[str, Question]:
    _, method = method_for(load_lesson(delivery.lesson_id), delivery.failures, learner.misses)
    return {f"p{number}": item for number, item in enumerate(method.practice, start=1)}


def serve(learner: Learner, plan: Plan, delivery: Delivery, draft: dict[str, str]) -> ServedLesson:
    lesson, portion = load_lesson(delivery.lesson_id), fit.portion(plan.daily_minutes)
    name, method = method_for(lesson, delivery.failures, learner.misses)
    spell = partial(in_dialect, dialect=plan.dialect)

    def example(sentence: Sentence) -> Example:
        return Example(english=spell(sentence.english), persian=spell(sentence.persian))

    def practice(id_: str, item: Question) -> ShownQuestion:
        options = tuple(sorted(map(spell, item.options), key=partial(derive_id, item.prompt)))
        return ShownQuestion(id=id_, type=item.type, prompt=spell(item.prompt), hint=spell(item.hint), options=options)

    teaching = Teaching(
        method=name,
        explanation_fa=spell(method.explanation),
        passage=tuple(map(example, method.passage)),
        examples=tuple(map(example, method.examples[: portion.examples])),
        practice=tuple(practice(*item) for item in practice_items(learner, delivery).items())[: portion.practice],
        common_mistakes=tuple(
            CommonMistake(wrong=spell(one.wrong), right=spell(one.right), why=spell(one.why))
            for one in lesson.mistakes[: portion.mistakes]
        ),
        summary_fa=spell(method.summary),
    )
    tags = (lesson.level, lesson.id)
    return ServedLesson(
        lesson_id=delivery.id,
        course_lesson_id=lesson.id,
        level=lesson.level,
        title=spell(lesson.title),
        objectives=tuple(map(spell, (lesson.objective, *lesson.topics.values()))),
        reteaching=delivery.failures > 0,
        lesson=teaching,
        flashcards=tuple(
            LessonCard(front=spell(card.front), back=spell(card.back), example=spell(card.example), tags=tags)
            for card in lesson.flashcards
        ),
        quiz=Quiz(
            passing_score=delivery.passing_score,
            questions=delivery.questions,
            started=delivery.started,
            draft=draft,
            retype=delivery.retype,
        ),
    )
