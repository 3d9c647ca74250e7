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


def name_words(text: str) -> set[str]:
    """The words of `text`, each also without an object marker."""
    return {word.removesuffix(marker) for word in words(text) for marker in _OBJECT_MARKERS} - {""}


def best_named(text: str, things: Iterable[Named], name_of: Callable[[Named], str]) -> list[Named]:
    """Those with most of their name's words in `text`. More than one means that it is ambiguous."""
    said = name_words(text)
    scored = [(len(said.intersection(words(name_of(thing)))), thing) for thing in things]
    best = max((score for score, _ in scored), default=0)
    return [thing for score, thing in scored if score == best > 0]


def each_named(text: str, things: Iterable[Named], name_of: Callable[[Named], str]) -> tuple[list[Named], bool]:
    """Everyone in a list of names, and whether each name meant only one."""
    among = list(things)
    meant = [best_named(part, among, name_of) for part in re.split(r"[،,]| و ", text)]
    return list(dict.fromkeys(thing for named in meant for thing in named)), all(len(named) < 2 for named in meant)
