"""How much of a lesson a learner gets, and how hard its quiz is."""

from typing import NamedTuple

EASY, NORMAL, HARD = 1, 2, 3
HARD_FROM_SCORE = 95


class Portion(NamedTuple):
    """How many of each; None is all."""

    examples: int | None
    practice: int | None
    mistakes: int | None
    questions: int


def portion(daily_minutes: int) -> Portion:
    if daily_minutes < 10:
        return Portion(examples=3, practice=2, mistakes=1, questions=5)
    if daily_minutes < 30:
        return Portion(examples=6, practice=4, mistakes=3, questions=10)
    return Portion(examples=None, practice=None, mistakes=None, questions=10)


def difficulty(last_score: int | None, failures: int) -> int:
    if failures:
        return EASY
    return HARD if last_score is not None and last_score >= HARD_FROM_SCORE else NORMAL
