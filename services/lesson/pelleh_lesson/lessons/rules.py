"""A lesson is requested, and opens once grading has prepared its quiz."""

from dataclasses import dataclass

from pelleh_lesson.learner.events import LessonReady
from pelleh_lesson.learner.state import CATEGORY, Learner, evolve
from pelleh_lesson.lessons import fit
from pelleh_shared.contracts.plans import Plan
from pelleh_shared.contracts.quizzes import LessonRequested, QuizOrder, QuizPrepared
from pelleh_shared.messages import Event
from pelleh_shared.runtime.decider import Decider


@dataclass(frozen=True)
class Deliver:
    delivery_id: str


def decide(learner: Learner, order: Deliver | QuizPrepared) -> list[Event]:
    match order, learner:
        case Deliver(delivery_id), Learner(plan=Plan() as plan, lesson_id=str(lesson_id), delivery=None):
            quiz = QuizOrder(
                size=fit.portion(plan.daily_minutes).questions,
                difficulty=fit.difficulty(learner.last_score, learner.failures),
                dialect=plan.dialect,
                passing_score=plan.passing_score,
                weak_topics=tuple(dict.fromkeys(miss.topic for miss in learner.misses)),
                seen=learner.seen.get(lesson_id, ()),
            )
            return [LessonRequested(delivery_id=delivery_id, lesson_id=lesson_id, failures=learner.failures, quiz=quiz)]
        case QuizPrepared(delivery_id=delivery_id, questions=questions), _ if learner.is_in(delivery_id, "preparing"):
            return [LessonReady(delivery_id=delivery_id, questions=questions)]
    return []


LESSON = Decider(CATEGORY, Learner(), decide, evolve)
