"""Tells a sentence from a heap of words. It knows nothing of meaning."""

from functools import cache
from itertools import pairwise

from pelleh_grading.grader.english.lexicon import features, is_common_pair
from pelleh_grading.grader.english.patterns import SLOT, Slot, Text, slot
from pelleh_grading.grader.english.reading import is_name
from pelleh_grading.grader.english.tokens import Token, Tokens, words_of
from pelleh_grading.grader.tables import lines, table


@cache
def _patterns(name: str) -> list[list[Slot]]:
    return [[slot(part) for part in SLOT.findall(line)] for line in lines(table("sense")[name])]


def has_clause(tokens: Tokens) -> bool:
    text = Text(tokens)
    return any(text.has(pattern) for pattern in _patterns("clause"))


def faults(tokens: Tokens) -> int:
    """How many places hold words that English does not put side by side."""
    text = Text(tokens)
    return len({bounds[-1] for pattern in _patterns("broken") for bounds in text.matches(pattern)})


def strange_pairs(tokens: Tokens, known: set[tuple[str, str]]) -> list[tuple[Token, Token]]:
    """Neighbours that are neither a common pair nor among the `known` ones."""
    return [
        (first, second)
        for first, second in pairwise(tokens)
        if not second.after
        and (first.word, second.word) not in known
        and not any(is_name(token) or features(token.word) & {"NUMBER", "ORDINAL", "'s"} for token in (first, second))
        and not is_common_pair(first.word, second.word)
    ]


def pairs_in(*sentences: Tokens) -> set[tuple[str, str]]:
    return {pair for tokens in sentences for pair in pairwise(words_of(tokens))}
