"""Patterns over words, shared by rubrics and by the grader's own rules.

A pattern is a row of slots. A slot is an atom or `(alternatives|of several atoms)`. An atom is a word, `@lemma`,
a CLASS, several of those joined by `&` (with `!` for "not"), `...` for a gap, `^` or `$` for the edge of a sentence,
or `~atom` for "the next word is not". FIRST and LAST are the classes of words that stand next to punctuation.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from pelleh_grading.grader.english.lexicon import features
from pelleh_grading.grader.english.reading import is_name
from pelleh_grading.grader.english.tokens import PAUSE, SENTENCE, Token
from pelleh_grading.grader.tables import table

GAP = "..."
SLOT = re.compile(r"\([^()]*\)|[\[\]]|[^\s()\[\]]+")
_MARKS = (GAP, "^", "$")
_LONGEST_SLOT = 20


class Atom(NamedTuple):
    has: frozenset[str] = frozenset()
    lacks: frozenset[str] = frozenset()
    mark: str = ""


Slot = tuple[tuple[Atom, ...], ...]
Bounds = tuple[int, ...]


class Text:
    """Tokens made ready for matching. Unless `loose`, a match crosses a pause only in a gap or to a FIRST.

    A set of places is an integer, so that one step moves all candidate matches at once and nothing backtracks.
    Bit 2n is the place after word n - 1, and bit 2n + 1 the place before word n; punctuation stands between the two.
    """

    def __init__(self, tokens: Sequence[Token], *, loose: bool = False) -> None:
        breaks = [*(token.after for token in tokens), SENTENCE]
        self._places: dict[str, int] = {}
        for at, token in enumerate(tokens):
            bit, name = 2 << 2 * at, token.shown[:1].isupper() and is_name(token)
            for feature in _in_place(token.word, bool(token.after), bool(breaks[at + 1]), name):
                self._places[feature] = self._places.get(feature, 0) | bit
        self.everything = frozenset(self._places)
        self._after_words = (4 ** len(breaks) - 1) // 3
        self._stops = sum(1 << 2 * at for at, kind in enumerate(breaks) if kind == SENTENCE)
        self._pauses = sum(1 << 2 * at for at, kind in enumerate(breaks) if kind == PAUSE)
        self._walls = 1 << 2 * len(tokens) if loose else self._stops
        self._open = self._after_words & ~self._walls & ~(0 if loose else self._pauses)

    def has(self, slots: Sequence[Slot]) -> bool:
        return bool(self._reach(slots)[-1])

    def matches(self, slots: Sequence[Slot]) -> Iterator[Bounds]:
        """Where each slot begins, and the last one ends: one match for each place that a match can end in."""
        reach = self._reach(slots)
        for end in _each_place(reach[-1]):
            places = [end]
            for choices, starts in zip(reversed(slots), reversed(reach[:-1]), strict=True):
                near = starts & (2 * places[-1] - 1) & ~((places[-1] - 1) >> 2 * _LONGEST_SLOT)
                found = (at for atoms in choices for at in _each_place(near) if self._past(atoms, at) & places[-1])
                if not (start := next(found, 0)):
                    break
                places.append(start)
            else:
                yield tuple((place.bit_length() - 1) // 2 for place in reversed(places))

    def _reach(self, slots: Sequence[Slot]) -> list[int]:
        reach = [self._places.get("WORD", 0)]
        for choices in slots:
            places = 0
            for atoms in choices:
                places |= self._past(atoms, reach[-1])
            reach.append(places)
            if not places:
                break
        return reach

    def _past(self, atoms: Sequence[Atom], places: int) -> int:
        for has, lacks, mark in atoms:
            if mark == GAP:
                # Adding to a run of ones carries to its end, which is the end of the sentence.
                run = 3 * self._after_words & ~self._walls
                places |= (((places & run) + run) ^ run) & self._after_words
            elif mark in ("^", "$"):
                places &= 3 * self._stops
            else:
                words = -1
                for feature in has:
                    words &= self._places.get(feature, 0)
                for feature in lacks:
                    words &= ~self._places.get(feature, 0)
                if mark:
                    places &= ~(words | (words >> 1 & self._open))
                else:
                    passable = self._open | self._pauses if "FIRST" in has else self._open
                    places = ((places | (places & passable) << 1) & words) << 1
            if not places:
                break
        return places


def _each_place(places: int) -> Iterator[int]:
    while places:
        yield (lowest := places & -places)
        places ^= lowest


@lru_cache(maxsize=8192)
def _in_place(word: str, first: bool, last: bool, name: bool) -> frozenset[str]:
    marks = {"FIRST": first, "LAST": last, "NAME": name, "NOUN": name}
    return features(word).union(mark for mark, holds in marks.items() if holds)


def slot(source: str) -> Slot:
    options = source.strip("()").split("|")
    return tuple(
        tuple(atom for atoms in row for atom in atoms)
        for option in options
        for row in product(*map(_phrases, option.split()))
    )


def _phrases(source: str) -> Slot:
    """The rows of atoms that one word of a pattern stands for: several, where it names a kind of phrase."""
    if phrases := table("phrases").get(source):
        return slot("|".join(phrases))
    if source in _MARKS:
        return ((Atom(mark=source),),)
    parts = source.lstrip("~").split("&")
    has = frozenset(part for part in parts if part[0] != "!")
    lacks = frozenset(part[1:] for part in parts if part[0] == "!")
    return ((Atom(has, lacks, "~" if source[0] == "~" else ""),),)
