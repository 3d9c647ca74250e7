"""A delivery takes one complete submission, and its grade either earns a card or plans a reteaching."""

from collections import Counter
from dataclasses import dataclass

from pelleh_lesson.course import Outline
from pelleh_lesson.learner.events import (
    DraftSaved,
    LessonCancelled,
    LessonPassed,
    Miss,
    QuizReopened,
    QuizStarted,
    Result,
    ResultAwaited,
    ResultRevised,
    ReteachPlanned,
)
from pelleh_lesson.learner.state import CATEGORY, Delivery, Learner, evolve
from pelleh_lesson.lessons.wording import LESSON_NOT_FOUND
from pelleh_lesson.plans.cards import advance_card, first_advance_card_id
from pelleh_lesson.quizzes.wording import (
    ALREADY_SUBMITTED,
    PASSED_ON_REVIEW,
    REPEATED_QUESTIONS,
    UNKNOWN_QUESTIONS,
)
from pelleh_shared.contracts.cards import CardProposed
from pelleh_shared.contracts.lessons import StartQuiz, SubmitQuiz
from pelleh_shared.contracts.quizzes import (
    Mark,
    QuizGraded,
    QuizHeld,
    QuizRegraded,
    QuizSubmitted,
    ReplacementSubmitted,
    RetypeRequested,
)
from pelleh_shared.course.terms import Dialect, in_dialect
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


def decide(learner: Learner, order: StartQuiz | HandIn | RetypeRequested | QuizHeld | Conclude) -> list[Event]:
    match order:
        case StartQuiz(lesson_id=delivery_id):
            return [] if _open(learner, delivery_id).started else [QuizStarted(delivery_id=delivery_id)]
        case HandIn(submission, draft):
            if replacement := _replacement_for(learner, submission):
                return _replacement_handed_in(replacement, submission)
            return [_handed_in(_open(learner, submission.lesson_id), submission, draft)]
        case RetypeRequested() if learner.is_in(order.delivery_id, "submitted"):
            return [QuizReopened(delivery_id=order.delivery_id, retype=order.question_ids)]
        case QuizHeld() if learner.is_in(order.delivery_id, "submitted"):
            return [ResultAwaited(delivery_id=order.delivery_id, hold=order.hold)]
        case Conclude(QuizRegraded() as regraded, lesson):
            return _revised(learner, regraded, _result(regraded, lesson, learner.dialect))
        case Conclude(graded, lesson) if learner.is_in(graded.delivery_id, "submitted"):
            result = _result(graded, lesson, learner.dialect)
            return _passed(learner, LessonPassed(result=result)) if graded.passed else [ReteachPlanned(result=result)]
    return []


def review_topics(
    lesson: Outline, weak_topics: tuple[str, ...], error_titles: tuple[str, ...], dialect: Dialect
) -> tuple[str, ...]:
    return (*(_topic_title(lesson, topic, dialect) for topic in weak_topics), *error_titles)


def _open(learner: Learner, delivery_id: str) -> Delivery:
    if learner.delivery and learner.is_in(delivery_id, "open"):
        return learner.delivery
    if learner.is_in(delivery_id, "submitted") or learner.is_in(delivery_id, "passed"):
        raise ALREADY_SUBMITTED()
    if learner.delivery and learner.delivery.supersedes == delivery_id:
        raise PASSED_ON_REVIEW()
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


def _replacement_for(learner: Learner, submission: SubmitQuiz) -> str | None:
    """The waiting replacement question, if the submission is meant for it and is not the whole quiz sent again."""
    hold = learner.delivery.hold if learner.delivery and learner.is_in(submission.lesson_id, "submitted") else None
    if not (hold and hold.replacement):
        return None
    answered = [answer.question_id for answer in submission.answers]
    return hold.replacement.id if not answered or hold.replacement.id in answered else None


def _replacement_handed_in(question_id: str, submission: SubmitQuiz) -> list[Event]:
    given = [answer.answer for answer in submission.answers if answer.question_id == question_id]
    if len(given) > 1:
        raise REPEATED_QUESTIONS(question_ids=[question_id])
    submitted = ReplacementSubmitted(delivery_id=submission.lesson_id, question_id=question_id, raw="".join(given))
    return [submitted] if submitted.raw or submission.finish else []


def _revised(learner: Learner, regraded: QuizRegraded, result: Result) -> list[Event]:
    revised = ResultRevised(result=result, previous_score=regraded.previous_score)
    if not regraded.newly_passed:
        return [revised]
    passed = LessonPassed(result=result, on_review=True)
    if not learner.awaits_a_pass_in(result.lesson_id):
        return [revised, passed]
    if learner.delivery is None:
        return [revised, *_passed(learner, passed)]
    reteaching = learner.delivery.id
    return [revised, LessonCancelled(delivery_id=reteaching), *_passed(learner, passed.but(supersedes=reteaching))]


def _passed(learner: Learner, passed: LessonPassed) -> list[Event]:
    proposal = advance_card(evolve(learner, passed)).proposal()
    return [passed, CardProposed(card_id=first_advance_card_id(passed.result.delivery_id), proposal=proposal)]


def _miss(mark: Mark) -> Miss:
    """The grader only guessed at the errors of an answer that it flagged."""
    miss = Miss.model_validate(mark, from_attributes=True)
    return miss.but(error_codes=()) if mark.needs_review else miss


def _result(graded: QuizGraded, lesson: Outline, dialect: Dialect) -> Result:
    strong = dict.fromkeys(mark.topic for mark in graded.marks if mark.topic not in graded.weak_topics)
    return Result(
        delivery_id=graded.delivery_id,
        lesson_id=graded.lesson_id,
        title=in_dialect(lesson.title, dialect),
        score=graded.score,
        passing_score=graded.passing_score,
        misses=tuple(_miss(mark) for mark in graded.marks if mark.points < 1),
        review_topics=review_topics(lesson, graded.weak_topics, graded.error_titles, dialect),
        strengths=tuple(_topic_title(lesson, topic, dialect) for topic in strong),
    )


def _topic_title(lesson: Outline, topic: str, dialect: Dialect) -> str:
    return in_dialect(lesson.topics.get(topic, lesson.title), dialect)


QUIZ = Decider(CATEGORY, Learner(), decide, evolve)
