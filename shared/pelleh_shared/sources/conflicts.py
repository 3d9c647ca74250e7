"""Notices snippets that say nearly the same thing, one with a negation and one without. Subtler conflicts pass."""

import re
from collections.abc import Sequence
from itertools import combinations, product

from pelleh_shared.contracts.sources import Conflict, Source

SHARED_WORDS = 3
OVERLAP = 0.6

_NEGATION = re.compile(r"\b(?:not|never|cannot|incorrect|wrong|ungrammatical|avoid)\b|n['’]t\b")
_EMPTY = re.compile(r"\b(?:a|an|the|we|you|it|is|are|do|don|does|doesn|can|should|must|to|in|of|always|correct)\b")


def conflicts_among(ranked: Sequence[Source]) -> tuple[Conflict, ...]:
    return tuple(
        Conflict(preferred=one, other=other)
        for one, other in combinations(ranked, 2)
        if one.publisher != other.publisher and _contradict(one.snippet, other.snippet)
    )


def _contradict(one: str, other: str) -> bool:
    alike = [
        denies == also_denies
        for (denies, said), (also_denies, also_said) in product(_claims(one), _claims(other))
        if len(said & also_said) >= max(SHARED_WORDS, OVERLAP * len(said | also_said))
    ]
    return bool(alike) and not any(alike)


def _claims(snippet: str) -> list[tuple[bool, set[str]]]:
    return [
        (bool(_NEGATION.search(sentence)), set(re.findall("[a-z]+", _EMPTY.sub("", _NEGATION.sub("", sentence)))))
        for sentence in re.split(r"[.!?;…]", snippet.lower())
    ]
