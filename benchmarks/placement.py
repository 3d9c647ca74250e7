"""Measures the placement test in simulation and, given their path, on real answers to the ECPE exam.

    python -m benchmarks.placement [ecpe-responses.csv]

The file has one candidate a row, 1 for a right answer and 0 for a wrong one, and no header.
"""

from pathlib import Path
from random import Random
from typing import Annotated

import numpy as np
import typer

from pelleh_grading.placement.ability import ABILITIES, GUESSING_HABITS, Belief, likelihood
from tests.support.simulated_learners import World, guessers_at_a1, simulate

SEED = 2027
WORLDS = {
    "usual": World(),
    "everyone guesses": World(always_guess=1),
    "items half as sharp": World(blur=1.4),
    "difficulties misjudged twice as much": World(misjudgement=0.6),
}
HELD_OUT = 7


def main(responses: Annotated[Path | None, typer.Argument(exists=True)] = None, learners: int = 3000) -> None:
    for name, world in WORLDS.items():
        figures = simulate(learners, world, SEED)
        print(f"{name}: {figures.exact:.1%} exact, {figures.within_one:.1%} within one, {figures.questions:.1f} asked")
    print(f"random guessers placed at A1: {guessers_at_a1(learners, SEED):.1%}")
    if responses:
        check_on(np.loadtxt(responses, delimiter=",", dtype=bool, encoding="utf-8-sig"))


def check_on(responses):
    """Item locations come from every other candidate, and the rest take half of the test."""
    prior, locations = calibrate(responses[::2])
    candidates, items = responses[1::2], range(responses.shape[1])
    whole = [believe(prior, locations, row, items, len(items), nearest)[0].ability() for row in candidates]
    print(f"{len(candidates)} real candidates; log loss and accuracy, with those of the item averages in brackets")
    for name, pick in {"adaptive": nearest, "random": lambda _belief, _locations, unused: unused[0]}.items():
        chance = Random(SEED)
        others, held_out, abilities = [], [], []
        for row in candidates:
            order = chance.sample(items, len(items))
            belief, unused = believe(prior, locations, row, order, len(items) // 2, pick)
            abilities.append(belief.ability())
            others += predictions(belief, prior, locations, row, unused)
            # The adaptive half leaves easier items to predict, so both halves also face the same unseen ones.
            belief, _ = believe(prior, locations, row, order[HELD_OUT:], len(items) // 2, pick)
            held_out += predictions(belief, prior, locations, row, order[:HELD_OUT])
        print(
            f"{name} half: other items {scores(others)}; the same {HELD_OUT} unseen items {scores(held_out)}; "
            f"correlation with the whole test {np.corrcoef(abilities, whole)[0, 1]:.3f}"
        )


def calibrate(responses):
    """The normal population and item locations that give the observed item averages and spread of scores."""
    grid = np.arange(-1, 6, 0.02)
    curves = np.array([likelihood(location, "right")[-1] for location in grid])
    fits = []
    for spread in np.arange(0.3, 1.5, 0.02):
        population = np.exp(-(((ABILITIES - 3) / spread) ** 2) / 2)
        population /= population.sum()
        chosen = np.abs((curves @ population)[:, None] - responses.mean(axis=0)).argmin(axis=0)
        totals, noise = curves[chosen].sum(axis=0), (curves[chosen] * (1 - curves[chosen])).sum(axis=0)
        variance = (totals**2 + noise) @ population - (totals @ population) ** 2
        fits.append((abs(variance - responses.sum(axis=1).var()), population, grid[chosen]))
    _, population, locations = min(fits, key=lambda fit: fit[0])
    # The exam offers no "I don't know", so everyone guesses.
    return Belief((GUESSING_HABITS == 1) * population), locations


def nearest(belief, locations, unused):
    ability = belief.ability()
    return min(unused, key=lambda item: abs(locations[item] - ability))


def believe(belief, locations, row, items, count, pick):
    """The belief after `count` of the items, and the items left."""
    unused = list(items)
    for _ in range(count):
        unused.remove(item := pick(belief, locations, unused))
        belief = belief.after(locations[item], "right" if row[item] else "wrong")
    return belief, unused


def predictions(belief, prior, locations, row, items):
    """The chance that each belief gave to what really happened."""
    happened = [likelihood(locations[item], "right" if row[item] else "wrong") for item in items]
    return [((belief.weights * chances).sum(), (prior.weights * chances).sum()) for chances in happened]


def scores(chances):
    loss, accuracy = -np.log(chances).mean(axis=0), (np.array(chances) > 0.5).mean(axis=0)
    return f"{loss[0]:.3f} ({loss[1]:.3f}), {accuracy[0]:.1%} ({accuracy[1]:.1%})"


if __name__ == "__main__":
    typer.run(main)
