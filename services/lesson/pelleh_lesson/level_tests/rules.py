"""A sitting begins at a recorded start. One that is left, or runs out of time, ends without a score."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from pelleh_lesson.learner.events import LessonCancelled
from pelleh_lesson.learner.state import CATEGORY, Delivery, Learner, evolve
from pelleh_lesson.level_tests.wording import NOT_STARTED, TIME_IS_UP
from pelleh_shared.contracts.level_tests import LeaveLevelTest, LevelTestStarted
from pelleh_shared.course.terms import is_level_test
from pelleh_shared.messages import Event
from pelleh_shared.runtime.decider import Decider

SITTING = timedelta(minutes=90)


@dataclass(frozen=True)
class Begin:
    delivery_id: str
    at: datetime


@dataclass(frozen=True)
class Lapse:
    at: datetime


def decide(learner: Learner, order: Begin | Lapse | LeaveLevelTest) -> list[Event]:
    test = open_test(learner)
    match order:
        case Begin(delivery_id, at) if test and test.id == delivery_id and test.ends_at is None:
            return [LevelTestStarted(delivery_id=delivery_id, ends_at=at + SITTING)]
        case Lapse(at) if test and test.ends_at and at >= test.ends_at:
            return [LessonCancelled(delivery_id=test.id)]
        case LeaveLevelTest() if test and test.ends_at:
            return [LessonCancelled(delivery_id=test.id)]
    return []


def open_test(learner: Learner) -> Delivery | None:
    delivery = learner.delivery
    return delivery if delivery and delivery.phase == "open" and is_level_test(delivery.lesson_id) else None


def require_sitting(learner: Learner, delivery_id: str, at: datetime) -> None:
    """Answers to a level test count only while help was locked."""
    if (test := open_test(learner)) and test.id == delivery_id:
        if test.ends_at is None:
            raise NOT_STARTED()
        if at >= test.ends_at:
            raise TIME_IS_UP()


LEVEL_TEST = Decider(CATEGORY, Learner(), decide, evolve)
