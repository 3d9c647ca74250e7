"""A delivery takes one complete submission, and its grade either earns a card or plans a reteaching."""

from collections import Counter
from dataclasses import dataclass

from pelleh_lesson.course import Outline
from pelleh_lesson.learner.events import (
    DraftSaved,
    LessonPassed,
    Miss,
    QuizReopened,
    QuizStarted,
    Result,
    ReteachPlanned,
)
from pelleh_lesson.learner.state import CATEGORY, Delivery, Learner, evolve
from pelleh_lesson.lessons.wording import LESSON_NOT_FOUND
from pelleh_lesson.plans.cards import advance_card, first_advance_card_id
from pelleh_lesson.quizzes.wording import ALREADY_SUBMITTED, REPEATED_QUESTIONS, UNKNOWN_QUESTIONS
from pelleh_shared.contracts.cards import CardProposed
from pelleh_shared.contracts.lessons import StartQuiz, SubmitQuiz
from pelleh_shared.contracts.quizzes import QuizGraded, QuizSubmitted, RetypeRequested
from pelleh_shared.course.terms import in_dialect
from pelleh_shared.messages import Event
from pelleh_shared.runtime.decider import Decider


@dataclass(frozen=True)
class HandIn:
    submission: SubmitQuiz
    draft: dict[str, str]


@dataclass(frozen=True)
class Conclude:
    graded: QuizGraded
    lesson: Outline


def decide(learner: Learner, order: StartQuiz | HandIn | RetypeRequested | Conclude) -> list[Event]:
    match order:
        case StartQuiz(lesson_id=delivery_id):
            return [] if _open(learner, delivery_id).started else [QuizStarted(delivery_id=delivery_id)]
        case HandIn(submission, draft):
            return [_handed_in(_open(learner, submission.lesson_id), submission, draft)]
        case RetypeRequested() if learner.is_in(order.delivery_id, "submitted"):
            return [QuizReopened(delivery_id=order.delivery_id, retype=order.question_ids)]
        case Conclude(graded, lesson) if learner.is_in(graded.delivery_id, "submitted"):
            result = _result(graded, lesson)
            return _passed(learner, result) if graded.passed else [ReteachPlanned(result=result)]
    return []


def review_topics(lesson: Outline, weak_topics: tuple[str, ...], error_titles: tuple[str, ...]) -> tuple[str, ...]:
    return (*(_topic_title(lesson, topic) for topic in weak_topics), *error_titles)


def _open(learner: Learner, delivery_id: str) -> Delivery:
    if learner.delivery and learner.is_in(delivery_id, "open"):
        return learner.delivery
    if learner.is_in(delivery_id, "submitted") or learner.is_in(delivery_id, "passed"):
        raise ALREADY_SUBMITTED()
    raise LESSON_NOT_FOUND()


def _handed_in(delivery: Delivery, submission: SubmitQuiz, draft: dict[str, str]) -> Event:
    asked = [question.id for question in delivery.questions]
    given = Counter(answer.question_id for answer in submission.answers)
    if unknown := [id_ for id_ in given if id_ not in asked]:
        raise UNKNOWN_QUESTIONS(question_ids=unknown)
    if repeated := [id_ for id_, times in given.items() if times > 1]:
        raise REPEATED_QUESTIONS(question_ids=repeated)
    answers = draft | {answer.question_id: answer.answer for answer in submission.answers}
    missing = tuple(id_ for id_ in asked if not answers.get(id_))
    if missing and not submission.finish:
        return DraftSaved(delivery_id=delivery.id, missing=missing, raw=answers)
    return QuizSubmitted(delivery_id=delivery.id, raw=answers)


def _passed(learner: Learner, result: Result) -> list[Event]:
    passed = LessonPassed(result=result)
    proposal = advance_card(evolve(learner, passed)).proposal()
    return [passed, CardProposed(card_id=first_advance_card_id(result.delivery_id), proposal=proposal)]


def _result(graded: QuizGraded, lesson: Outline) -> Result:
    strong = dict.fromkeys(mark.topic for mark in graded.marks if mark.topic not in graded.weak_topics)
    return Result(
        delivery_id=graded.delivery_id,
        lesson_id=graded.lesson_id,
        title=in_dialect(lesson.title, "either"),
        score=graded.score,
        passing_score=graded.passing_score,
        misses=tuple(Miss.model_validate(mark, from_attributes=True) for mark in graded.marks if mark.points < 1),
        review_topics=review_topics(lesson, graded.weak_topics, graded.error_titles),
        strengths=tuple(_topic_title(lesson, topic) for topic in strong),
    )


def _topic_title(lesson: Outline, topic: str) -> str:
    return in_dialect(lesson.topics.get(topic, lesson.title), "either")


QUIZ = Decider(CATEGORY, Learner(), decide, evolve)
