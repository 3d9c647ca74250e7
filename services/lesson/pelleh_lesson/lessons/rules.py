"""A lesson is requested, and opens once grading has prepared its quiz."""

from dataclasses import dataclass

from pelleh_lesson.course import Lesson
from pelleh_lesson.learner.events import LessonReady
from pelleh_lesson.learner.state import CATEGORY, Learner, evolve
from pelleh_lesson.lessons import fit
from pelleh_lesson.lessons.pieces import words_left_out
from pelleh_shared.contracts.plans import Plan
from pelleh_shared.contracts.quizzes import LessonRequested, QuizOrder, QuizPrepared
from pelleh_shared.course.terms import is_level_test
from pelleh_shared.messages import Event
from pelleh_shared.runtime.decider import Decider

LEVEL_TEST_QUESTIONS = 20


@dataclass(frozen=True)
class Deliver:
    delivery_id: str
    lesson: Lesson | None = None
    """Its text, to fit the quiz to a small piece of it."""


def decide(learner: Learner, order: Deliver | QuizPrepared) -> list[Event]:
    match order, learner:
        case Deliver(delivery_id, lesson), Learner(plan=Plan() as plan, lesson_id=str(lesson_id), delivery=None):
            quiz = _quiz(learner, plan, lesson_id, lesson)
            return [LessonRequested(delivery_id=delivery_id, lesson_id=lesson_id, failures=learner.failures, quiz=quiz)]
        case QuizPrepared(delivery_id=delivery_id, questions=questions), _ if learner.is_in(delivery_id, "preparing"):
            return [LessonReady(delivery_id=delivery_id, questions=questions)]
    return []


def _quiz(learner: Learner, plan: Plan, lesson_id: str, lesson: Lesson | None) -> QuizOrder:
    # A level's test is the same for everyone, whatever their time and results.
    level_test = QuizOrder(
        size=LEVEL_TEST_QUESTIONS,
        difficulty=fit.NORMAL,
        dialect=plan.dialect,
        passing_score=plan.passing_score,
        seen=learner.seen.get(lesson_id, ()),
    )
    if is_level_test(lesson_id):
        return level_test
    portion = fit.portion(plan.daily_minutes)
    return level_test.but(
        size=portion.questions,
        difficulty=fit.difficulty(learner.recent_scores, learner.failures),
        weak_topics=tuple(dict.fromkeys(miss.topic for miss in learner.misses)),
        untaught=words_left_out(lesson, portion, learner) if lesson and portion == fit.SMALL else (),
    )


LESSON = Decider(CATEGORY, Learner(), decide, evolve)
