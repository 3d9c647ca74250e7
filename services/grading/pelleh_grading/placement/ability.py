"""The item response model, and what a run of answers says about a learner's ability.

Ability is measured in levels: A1 is anything below 1, A2 runs from 1 to 2, and C2 starts at 5.
A learner knows an item with a logistic probability. One who does not either guesses or says so, and how readily
each learner guesses is estimated too, so that neither luck nor honesty moves the level.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from pelleh_shared.course.terms import LEVELS

Outcome = Literal["right", "wrong", "unknown"]
Grid = NDArray[np.float64]

ABILITIES = np.linspace(-0.95, 6.45, 75)
GUESSING_HABITS = np.array([[0.1], [0.4], [0.7], [1.0]])

_SLOPE = 2.0
_SLIP = 0.04
_LUCK = 1 / 4
_LEVEL_OF_ABILITY = np.clip(np.floor(ABILITIES), 0, len(LEVELS) - 1).astype(int)


@lru_cache(maxsize=4096)
def likelihood(location: float, outcome: Outcome) -> Grid:
    """The chance of this outcome for each guessing habit (rows) and ability (columns)."""
    knows = 1 / (1 + np.exp(_SLOPE * (location - ABILITIES)))
    guesses = (1 - knows) * GUESSING_HABITS
    chances: dict[Outcome, Grid] = {
        "right": knows * (1 - _SLIP) + guesses * _LUCK,
        "wrong": knows * _SLIP + guesses * (1 - _LUCK),
        "unknown": (1 - knows) * (1 - GUESSING_HABITS),
    }
    return chances[outcome]


@dataclass(frozen=True)
class Belief:
    """A probability for each guessing habit and ability."""

    weights: Grid

    @classmethod
    def open_minded(cls) -> "Belief":
        shape = (len(GUESSING_HABITS), len(ABILITIES))
        return cls(np.full(shape, 1 / np.prod(shape)))

    def after(self, location: float, outcome: Outcome) -> "Belief":
        weights = self.weights * likelihood(location, outcome)
        return Belief(weights / weights.sum())

    def ability(self) -> float:
        return float((self.weights @ ABILITIES).sum())

    def level_chances(self) -> Grid:
        return np.bincount(_LEVEL_OF_ABILITY, weights=self.weights.sum(axis=0)).astype(np.float64, copy=False)
