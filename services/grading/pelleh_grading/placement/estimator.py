"""Chooses each placement question, and says when to stop and at which level.

Every step follows from the answers so far and a seed, so a test can be resumed from what was stored.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random

import numpy as np

from pelleh_grading.placement.ability import Belief, Outcome
from pelleh_shared.course.terms import LEVELS, Level

FEWEST_QUESTIONS = 12
USUAL_QUESTIONS = 20
MOST_QUESTIONS = 26

_CERTAIN = 0.99
_CLOSE_CALL = 0.75
_SURPRISING_DISTANCE = 1.25
_DIFFICULTY_STEP = 0.25
_CANDIDATES = 5


@dataclass(frozen=True)
class Item:
    id: str
    level: Level
    difficulty: int

    @cached_property
    def location(self) -> float:
        """The ability at which half of learners know it: an ordinary item sits where its level begins."""
        return LEVELS.index(self.level) + (self.difficulty - 2) * _DIFFICULTY_STEP


@dataclass(frozen=True)
class Answer:
    item: Item
    outcome: Outcome
    """`unknown` is «نمی‌دانم»."""


@dataclass(frozen=True)
class Ask:
    item: Item
    follow_up: bool = False
    """Whether it is asked because an earlier answer did not fit the others."""


@dataclass(frozen=True)
class Estimate:
    level: Level
    confidence: float
    """The model's probability for this level. Item difficulties are authored, so it is only a guide."""


def next_step(items: Sequence[Item], answers: Sequence[Answer], seed: int | str) -> Ask | Estimate:
    """The next question, or the result once the test is over."""
    beliefs = _beliefs(answers)
    result = _estimate(beliefs[-1])
    asked = {answer.item.id for answer in answers}
    unused = [item for item in items if item.id not in asked]
    if not unused or len(answers) >= MOST_QUESTIONS:
        return result
    chance = Random(f"{seed}/{len(answers)}")
    main_part = _main_part(beliefs)
    if main_part is not None:
        doubts = _surprises(answers[:main_part], beliefs[main_part])[len(answers) - main_part :]
        if doubts:
            return Ask(_near(doubts[0].location, unused, chance), follow_up=True)
        if result.confidence >= _CLOSE_CALL:
            return result
    return Ask(_near(_target(beliefs[-1], len(answers)), unused, chance))


def estimate(answers: Sequence[Answer]) -> Estimate:
    return _estimate(_beliefs(answers)[-1])


def _beliefs(answers: Sequence[Answer]) -> list[Belief]:
    """The belief before any answer, and after each."""
    beliefs = [Belief.open_minded()]
    for answer in answers:
        beliefs.append(beliefs[-1].after(answer.item.location, answer.outcome))
    return beliefs


def _estimate(belief: Belief) -> Estimate:
    chances = belief.level_chances()
    return Estimate(LEVELS[int(chances.argmax())], float(chances.max()))


def _main_part(beliefs: Sequence[Belief]) -> int | None:
    """How many questions came before the follow-ups, or None while that part is still running."""
    for count in range(FEWEST_QUESTIONS, len(beliefs)):
        if count == USUAL_QUESTIONS or _estimate(beliefs[count]).confidence >= _CERTAIN:
            return count
    return None


def _surprises(answers: Sequence[Answer], belief: Belief) -> list[Item]:
    """Misses far below the learner's ability, and hits far above it."""
    ability = belief.ability()
    return [
        answer.item
        for answer in answers
        if (answer.item.location - ability) * (1 if answer.outcome == "right" else -1) > _SURPRISING_DISTANCE
    ]


def _target(belief: Belief, answered: int) -> float:
    """The border between levels that is most in doubt, as far as it lies within the learner's reach."""
    below_border = belief.level_chances().cumsum()[:-1]
    border = 1 + int(np.abs(below_border - 0.5).argmin())
    ability = belief.ability()
    # Climbing a level a question spares a beginner a discouraging start.
    return min(max(border, ability - 0.5), ability + 0.5, answered)


def _near(target: float, items: Sequence[Item], chance: Random) -> Item:
    """One of the few nearest, so that learners do not all meet the same questions."""
    return chance.choice(sorted(items, key=lambda item: (abs(item.location - target), chance.random()))[:_CANDIDATES])
