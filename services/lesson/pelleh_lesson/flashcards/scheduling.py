"""When a card comes back, by FSRS, counted in study days."""

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import fsrs

from pelleh_shared.contracts.flashcard_reviews import RATINGS, Rating
from pelleh_shared.messages import Model
from pelleh_shared.text.days import DAY_STARTS, study_day

DAY = timedelta(days=1)

_SCHEDULER = fsrs.Scheduler(enable_fuzzing=False)


class Memory(Model):
    """What FSRS knows of a card after a review."""

    state: int
    step: int | None
    stability: float | None
    difficulty: float | None
    reviewed_at: datetime
    day: date
    due: datetime

    @property
    def is_stepping(self) -> bool:
        """It comes back in minutes rather than days."""
        return self.state != fsrs.State.Review


def day_start(day: date, zone: str) -> datetime:
    return (datetime.combine(day, time(), ZoneInfo(zone)) + DAY_STARTS).astimezone(UTC)


def reviewed(memory: Memory | None, rating: Rating, at: datetime, zone: str) -> Memory:
    day = study_day(at, zone)
    if memory:
        # A review that waited on another device can arrive after a later one. Memory does not run backwards.
        at, day = max(at, memory.reviewed_at), max(day, memory.day)
    card, wait = _rated(memory, rating, day)
    return Memory(
        state=card.state,
        step=card.step,
        stability=card.stability,
        difficulty=card.difficulty,
        reviewed_at=at,
        day=day,
        due=at + wait if wait < DAY else day_start(day + wait, zone),
    )


def waits(memory: Memory | None, day: date) -> dict[Rating, int]:
    day = max(day, memory.day) if memory else day
    return {rating: int(_rated(memory, rating, day)[1].total_seconds()) for rating in RATINGS}


def _rated(memory: Memory | None, rating: Rating, day: date) -> tuple[fsrs.Card, timedelta]:
    # The library counts whole 24-hour periods, so it is told the same hour for every review of a study day.
    moment = _midnight(day)
    card = fsrs.Card(card_id=0, due=moment)
    if memory:
        known = (fsrs.State(memory.state), memory.step, memory.stability, memory.difficulty)
        card = fsrs.Card(0, *known, due=moment, last_review=_midnight(memory.day))
    card, _ = _SCHEDULER.review_card(card, fsrs.Rating(RATINGS.index(rating) + 1), moment)
    return card, card.due - moment


def _midnight(day: date) -> datetime:
    return datetime.combine(day, time(), UTC)
