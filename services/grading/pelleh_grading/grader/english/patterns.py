"""Patterns over words, shared by rubrics and by the grader's own rules.

A pattern is a row of slots. A slot is an atom or `(alternatives|of several atoms)`. An atom is a word, `@lemma`,
a CLASS, several of those joined by `&` (with `!` for "not"), `...` for a gap, `^` or `$` for the edge of a sentence,
or `~atom` for "the next word is not". FIRST and LAST are the classes of words that stand next to punctuation.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

from pelleh_grading.grader.english.lexicon import features
from pelleh_grading.grader.english.reading import is_name
from pelleh_grading.grader.english.tokens import PAUSE, SENTENCE, Token
from pelleh_grading.grader.tables import table

GAP = "..."
SLOT = re.compile(r"\([^()]*\)|[\[\]]|[^\s()\[\]]+")
_MARKS = (GAP, "^", "$")
_LONGEST_GAP = 16


@dataclass(frozen=True)
class Atom:
    has: frozenset[str] = frozenset()
    lacks: frozenset[str] = frozenset()
    mark: str = ""

    def fits(self, classes: frozenset[str]) -> bool:
        return self.has <= classes and self.lacks.isdisjoint(classes)


Slot = tuple[tuple[Atom, ...], ...]
Bounds = tuple[int, ...]


class Text:
    """Tokens made ready for matching. Unless `loose`, a match crosses a pause only in a gap or to a FIRST."""

    def __init__(self, tokens: Sequence[Token], *, loose: bool = False) -> None:
        self.loose = loose
        self.breaks = [*(token.after for token in tokens), SENTENCE]
        self.classes = [
            _in_place(token.word, bool(token.after), bool(following), token.shown[:1].isupper() and is_name(token))
            for token, following in zip(tokens, self.breaks[1:], strict=True)
        ]
        self.everything = frozenset[str]().union(*self.classes)

    def matches(self, slots: Sequence[Slot], starts: Iterable[int] | None = None) -> list[Bounds]:
        """Where each slot begins, and the last one ends. One match is kept for each end, so time stays linear."""
        paths: dict[int, Bounds] = {at: (at,) for at in (range(len(self.classes)) if starts is None else starts)}
        for slot in slots:
            paths = {
                end: (*bounds, end) for atoms in reversed(slot) for end, bounds in self._past(atoms, paths).items()
            }
            if not paths:
                break
        return list(paths.values())

    def _past(self, atoms: Sequence[Atom], paths: dict[int, Bounds]) -> dict[int, Bounds]:
        for atom in atoms:
            if not paths:
                break
            if atom.mark == GAP:
                paths = dict(self._past_gap(paths))
            elif atom.mark:
                paths = {at: bounds for at, bounds in paths.items() if self._holds(atom, at)}
            else:
                paths = {at + 1: bounds for at, bounds in paths.items() if self._takes(atom, at, bounds)}
        return paths

    def _takes(self, atom: Atom, at: int, bounds: Bounds) -> bool:
        if at == len(self.classes) or not atom.fits(self.classes[at]):
            return False
        if self.loose or not self.breaks[at] or at == bounds[0]:
            return True
        return self.breaks[at] == PAUSE and "FIRST" in atom.has

    def _holds(self, atom: Atom, at: int) -> bool:
        if atom.mark == "~":
            return bool(self.breaks[at]) or not atom.fits(self.classes[at])
        return self.breaks[at] == SENTENCE

    def _past_gap(self, paths: dict[int, Bounds]) -> Iterator[tuple[int, Bounds]]:
        if self.loose:
            first = min(paths)
            yield from ((at, paths[first]) for at in range(first, len(self.breaks)))
            return
        for start, bounds in paths.items():
            for at in range(start, min(start + _LONGEST_GAP, len(self.classes)) + 1):
                yield at, bounds
                if self.breaks[at] == SENTENCE and at > bounds[0]:
                    break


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
