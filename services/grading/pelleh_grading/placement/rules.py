"""A learner has one placement test at a time. It asks one question after another, and can be paused."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from random import Random

from pelleh_grading.attempts.forms import shown
from pelleh_grading.placement.ability import Outcome
from pelleh_grading.placement.estimator import Answer, Estimate, Item, next_step
from pelleh_grading.placement.wording import DONT_KNOW, NOT_AN_OPTION, NOT_RUNNING, OTHER_QUESTION
from pelleh_shared.contracts.placement import AnswerPlacement, PausePlacement, StartPlacement
from pelleh_shared.contracts.plans import PlanFields
from pelleh_shared.contracts.quizzes import ShownQuestion
from pelleh_shared.course.question import Question
from pelleh_shared.course.terms import Dialect, Level, in_dialect
from pelleh_shared.messages import Event, Model
from pelleh_shared.runtime.decider import Decider
from pelleh_shared.text.persian import search_key

IDLE_LIMIT = timedelta(minutes=20)
MOST_SKIPPED = 30


@dataclass(frozen=True)
class Turn:
    command: StartPlacement | AnswerPlacement | PausePlacement
    at: datetime
    pool: Mapping[Item, Question]
    seed: str


class Pinned(Model):
    """An open question as it stood, so that editing the pool changes no running test."""

    item: Item
    right_option: str
    follow_up: bool


class PlacementStarted(Event):
    dialect: Dialect


class PlanDrafted(Event):
    raw: PlanFields | None = None


class PlacementAsked(Event):
    question: ShownQuestion
    until: datetime
    private: Pinned | None = None


class PlacementAnswered(Event):
    private: Answer | None = None


class PlacementPaused(Event):
    pass


class LevelEstimated(Event):
    level: Level
    confidence: float


class PlacementTest(Model):
    started: bool = False
    dialect: Dialect = "either"
    answers: tuple[Answer, ...] = ()
    asked: PlacementAsked | None = None
    skipped: tuple[str, ...] = ()
    """Left open over a pause, when they could have been looked up."""
    until: datetime | None = None
    level: Level | None = None

    def is_running(self, at: datetime) -> bool:
        return self.until is not None and at < self.until


def decide(test: PlacementTest, turn: Turn) -> list[Event]:
    match turn.command:
        case StartPlacement(restart=restart, profile=profile):
            drafted: list[Event] = [PlanDrafted(raw=profile)] if profile else []
            if restart or not test.started:
                started = PlacementStarted(dialect=(profile and profile.dialect) or "either")
                return [started, *drafted, _next(evolve(test, started), turn)]
            return drafted if test.level or test.is_running(turn.at) else [*drafted, _next(test, turn)]
        case AnswerPlacement() as given:
            return _answered(test, given, turn)
        case PausePlacement():
            return [PlacementPaused()] if test.until else []


def evolve(test: PlacementTest, event: Event) -> PlacementTest:
    match event:
        case PlacementStarted():
            return PlacementTest(started=True, dialect=event.dialect)
        case PlacementAsked():
            return test.but(asked=event, until=event.until, skipped=_skipped(test))
        case PlacementAnswered(private=Answer() as answer):
            return test.but(asked=None, answers=(*test.answers, answer))
        case PlacementPaused():
            return test.but(until=None)
        case LevelEstimated():
            return test.but(asked=None, until=None, level=event.level)
    return test


def _answered(test: PlacementTest, given: AnswerPlacement, turn: Turn) -> list[Event]:
    # A second press of the button must not be an error, nor answer the next question.
    if any(answer.item.id == given.question_id for answer in test.answers):
        return []
    if not (test.is_running(turn.at) and test.asked and test.asked.private):
        raise NOT_RUNNING()
    if given.question_id != test.asked.question.id:
        raise OTHER_QUESTION()
    chosen, pinned = _option(test.asked.question, given.answer), test.asked.private
    outcome: Outcome = "unknown" if chosen == DONT_KNOW else "right" if chosen == pinned.right_option else "wrong"
    answered = PlacementAnswered(private=Answer(pinned.item, outcome))
    return [answered, _next(evolve(test, answered), turn)]


def _option(question: ShownQuestion, typed: str) -> str:
    if typed in question.options:
        return typed
    alike = [option for option in question.options if search_key(option) == search_key(typed)]
    if len(alike) != 1:
        raise NOT_AN_OPTION()
    return alike[0]


def _next(test: PlacementTest, turn: Turn) -> Event:
    skipped = _skipped(test)
    step = next_step([item for item in turn.pool if item.id not in skipped], test.answers, turn.seed)
    if isinstance(step, Estimate):
        return LevelEstimated(level=step.level, confidence=step.confidence)
    question = turn.pool[step.item]
    visible = shown(question, test.dialect, Random(turn.seed))
    right_option = in_dialect(question.accepted[0], test.dialect)
    return PlacementAsked(
        # The topic names a level, and would tell how the last answer went.
        question=visible.but(options=(*visible.options, DONT_KNOW), topic=""),
        until=turn.at + IDLE_LIMIT,
        private=Pinned(item=step.item, right_option=right_option, follow_up=step.follow_up),
    )


def _skipped(test: PlacementTest) -> tuple[str, ...]:
    return (*test.skipped, test.asked.question.id)[-MOST_SKIPPED:] if test.asked else test.skipped


PLACEMENT = Decider("placement", PlacementTest(), decide, evolve)
