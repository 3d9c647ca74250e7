"""Finds which of some named things a person means."""

import re
from collections.abc import Callable, Iterable
from typing import TypeVar

from pelleh_shared.text.persian import fold

Named = TypeVar("Named")

# «سارارو», «علی‌رو»: the object marker is often typed onto a name.
_OBJECT_MARKERS = ("", "و", "رو", "را")


def words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", fold(text))


def best_named(text: str, things: Iterable[Named], name_of: Callable[[Named], str]) -> list[Named]:
    """Those with most of their name's words in `text`. More than one means that it is ambiguous."""
    said = {word.removesuffix(marker) for word in words(text) for marker in _OBJECT_MARKERS}
    scored = [(len(said.intersection(words(name_of(thing)))), thing) for thing in things]
    best = max((score for score, _ in scored), default=0)
    return [thing for score, thing in scored if score == best > 0]
