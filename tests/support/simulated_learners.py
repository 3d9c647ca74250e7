"""Learners for the placement test who do not follow the estimator's model.

Their items are misjudged by the author, differ in sharpness and follow a normal ogive. Each learner has gaps
and strengths of their own, slips at a personal rate, and is sometimes drawn to a wrong option.
"""

from dataclasses import dataclass
from random import Random
from statistics import NormalDist, fmean

from pelleh_grading.placement.estimator import Answer, Ask, Item, next_step
from pelleh_shared.course.terms import LEVELS

POOL = [
    Item(f"{level}-{number}", level, difficulty)
    for level in LEVELS
    for number, difficulty in enumerate([1] * 6 + [2] * 12 + [3] * 6)
]


@dataclass(frozen=True)
class World:
    """`blur` is the width of an item's ogive; all but `always_guess` are standard deviations in levels."""

    blur: float = 0.7
    misjudgement: float = 0.3
    unevenness: float = 0.15
    always_guess: float = 0.4


@dataclass(frozen=True)
class Figures:
    exact: float
    within_one: float
    questions: float


def sit(answer, seed, items=POOL):
    """The estimate, and each question with its answer."""
    asks, answers = [], []
    while isinstance(step := next_step(items, answers, seed), Ask):
        asks.append(step)
        answers.append(Answer(step.item, answer(step.item)))
    return step, asks, answers


def learner(ability, world, chance):
    guessing = 1 if chance.random() < world.always_guess else chance.random()
    slip = chance.uniform(0, 0.1)
    strengths = {level: chance.gauss(0, world.unevenness) for level in LEVELS}

    def answer(item):
        location = LEVELS.index(item.level) + (item.difficulty - 2) * 0.2 + chance.gauss(0, world.misjudgement)
        curve = NormalDist(location, world.blur * chance.lognormvariate(0, 0.3))
        if chance.random() < curve.cdf(ability + strengths[item.level]):
            return "wrong" if chance.random() < slip else "right"
        if chance.random() >= guessing:
            return "unknown"
        return "right" if chance.random() < chance.uniform(0.15, 0.35) else "wrong"

    return answer


def simulate(count, world, seed, items=POOL):
    """Abilities are spread evenly over the six levels, so many learners stand right at a border."""
    chance = Random(seed)
    misses, lengths = [], []
    for number in range(count):
        ability = (number + 0.5) / count * len(LEVELS)
        result, asks, _ = sit(learner(ability, world, chance), f"{seed}-{number}", items)
        misses.append(abs(LEVELS.index(result.level) - int(ability)))
        lengths.append(len(asks))
    return Figures(fmean(miss == 0 for miss in misses), fmean(miss <= 1 for miss in misses), fmean(lengths))


def guessers_at_a1(count, seed, items=POOL):
    chance = Random(seed)

    def guess(_item):
        return "right" if chance.random() < 1 / 4 else "wrong"

    return fmean(sit(guess, f"{seed}-{number}", items)[0].level == "A1" for number in range(count))
