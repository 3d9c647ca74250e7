"""Reads a goal, typed freely in Persian or English, as the tags that lessons carry."""

from functools import cache
from pathlib import Path

from pelleh_shared.course.files import read_file
from pelleh_shared.course.terms import GOALS, Goal
from pelleh_shared.text.naming import words

_ENDINGS = ("", "ی", "یی", "م", "ام", "ها", "های", "هام", "هایم", "s", "ing", "ed")


def goals_in(text: str) -> tuple[Goal, ...]:
    said = {word.removesuffix(ending) for word in words(text) for ending in _ENDINGS}
    return tuple(goal for goal, signs in _signs().items() if signs & said)


@cache
def _signs() -> dict[Goal, set[str]]:
    listed = read_file(Path(__file__).with_name("goals.yaml"))
    return {goal: set(words(listed[goal])) for goal in GOALS}
