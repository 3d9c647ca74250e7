"""The key notation: `(a|b)` alternatives, `(a|)` optional, `~us/uk~` dialects and `<form under test>`."""

import re
from dataclasses import dataclass
from itertools import product
from math import prod

MAX_SPELLINGS = 20_000

_DIALECTS = re.compile(r"~([^~/()|]*)/([^~/()|]*)~")
_CHOICE = re.compile(r"\(([^()]*)\)")
_MARKED = re.compile(r"[^<>]*(?:<[^<>]*>[^<>]*)*")
_LOOSE_SPACE = re.compile(r"^ | $| (?=[,.?!;:](?!\w))")


@dataclass(frozen=True)
class Spelling:
    """One accepted answer, with the character spans of its form under test."""

    text: str
    tested: tuple[tuple[int, int], ...] = ()


def spell_out(pattern: str) -> list[str]:
    """Every plain spelling of a pattern, the model first. Raises ValueError on bad notation."""
    return list(dict.fromkeys(spelling.text for spelling in spellings(pattern)))


def spellings(pattern: str) -> list[Spelling]:
    choices = _choices(pattern)
    if prod(map(len, choices)) > MAX_SPELLINGS:
        raise ValueError(f"more than {MAX_SPELLINGS} spellings: {pattern}")
    spelt = [_unmark("".join(parts), pattern) for parts in product(*choices)]
    if not any(spelling.text for spelling in spelt):
        raise ValueError(f"no answer in the pattern: {pattern!r}")
    return [spelling for spelling in spelt if spelling.text]


def _choices(pattern: str) -> list[list[str]]:
    pieces = _CHOICE.split(pattern)
    if any("(" in fixed or ")" in fixed or "|" in fixed for fixed in pieces[::2]):
        raise ValueError(f"nested or unbalanced brackets, or | outside them: {pattern}")
    return [[text for option in piece.split("|") for text in in_each_dialect(option)] for piece in pieces]


def in_each_dialect(text: str) -> list[str]:
    """Learners mix dialects, so each pair is chosen by itself."""
    pieces = _DIALECTS.split(text)
    if any("~" in fixed for fixed in pieces[::3]):
        raise ValueError(f"a dialect pair is written ~American/British~: {text}")
    if 2 ** (len(pieces) // 3) > MAX_SPELLINGS:
        raise ValueError(f"more than {MAX_SPELLINGS} spellings: {text}")
    texts = [pieces[0]]
    for american, british, fixed in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
        texts = [start + word + fixed for start in texts for word in (american, british)]
    return texts


def _unmark(marked: str, pattern: str) -> Spelling:
    if not _MARKED.fullmatch(marked):
        raise ValueError(f"nested or unbalanced < >: {pattern}")
    text, tested = "", []
    for index, piece in enumerate(re.split("[<>]", marked)):
        start = len(text.rstrip())
        text = re.sub(r"\s+", " ", text + piece).lstrip()
        if index % 2:
            tested.append((start, len(text.rstrip())))
    gaps = [gap.start() for gap in _LOOSE_SPACE.finditer(text)]
    spans = [(start - sum(gap < start for gap in gaps), end - sum(gap < end for gap in gaps)) for start, end in tested]
    return Spelling(_LOOSE_SPACE.sub("", text), tuple(spans))
