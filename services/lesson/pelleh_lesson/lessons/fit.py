"""How much of a lesson a learner gets, and how hard its quiz is."""

from collections.abc import Sequence
from statistics import mean
from typing import NamedTuple

EASY, NORMAL, HARD = 1, 2, 3
EASY_BELOW_SCORE, HARD_FROM_SCORE = 70, 95


class Portion(NamedTuple):
    """How many of each; None is all."""

    minutes: int
    """A guess at the time that studying it, its quiz and its flashcard reviews take."""
    examples: int | None = None
    practice: int | None = None
    mistakes: int | None = None
    flashcards: int | None = None
    questions: int = 10
    tasks: int = 0
    drills: int = 0
    earlier_lessons: int = 0
    pairs: int = 0


SMALL = Portion(minutes=15, examples=3, practice=2, mistakes=1, flashcards=5, questions=5)
CORE = Portion(minutes=30)
_FROM_DAILY_MINUTES = {
    90: Portion(minutes=80, tasks=4, drills=8, earlier_lessons=4, pairs=8),
    45: Portion(minutes=60, tasks=3, drills=6, earlier_lessons=2, pairs=4),
    20: Portion(minutes=35, tasks=1),
    10: CORE,
}


def portion(daily_minutes: int) -> Portion:
    return next((one for least, one in _FROM_DAILY_MINUTES.items() if daily_minutes >= least), SMALL)


def difficulty(recent_scores: Sequence[int], failures: int) -> int:
    if failures or (recent_scores and mean(recent_scores) < EASY_BELOW_SCORE):
        return EASY
    return HARD if recent_scores and mean(recent_scores) >= HARD_FROM_SCORE else NORMAL
