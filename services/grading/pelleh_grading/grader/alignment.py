"""Lines an answer up with the accepted one, and lists where they differ."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from rapidfuzz.distance import Indel

from pelleh_grading.grader.english.lexicon import features, lemmas
from pelleh_grading.grader.english.tokens import Tokens, words_of
from pelleh_grading.grader.spelling import misspelling, sound_confusion

_MOST_PAIRS = 100
_KINDRED = {"ARTICLE", "PREPOSITION", "SUBJECT", "OBJECT", "OWNER", "AUX", "NUMBER"}


class Difference(NamedTuple):
    """`expected[key_start:key_end]` was typed as `answer[start:end]`. Either may be empty."""

    key_start: int
    key_end: int
    start: int
    end: int


def differences(expected: Tokens, answer: Tokens) -> list[Difference]:
    """Whole runs of differing words."""
    found = []
    for equal, run in groupby(Indel.opcodes(words_of(expected), words_of(answer)), lambda step: step.tag == "equal"):
        steps = list(run)
        if not equal:
            found.append(Difference(steps[0].src_start, steps[-1].src_end, steps[0].dest_start, steps[-1].dest_end))
    return found


def word_by_word(run: Difference, expected: Tokens, answer: Tokens) -> Iterator[Difference]:
    """Splits a run at each word that was plainly meant for one of the key's."""
    if run.key_start == run.key_end and run.start == run.end:
        return
    if (run.key_end - run.key_start) * (run.end - run.start) > _MOST_PAIRS:
        yield run
        return
    pairs = [(key, at) for key in range(run.key_start, run.key_end) for at in range(run.start, run.end)]
    kinship = {(key, at): _kinship(expected[key].word, answer[at].word) for key, at in pairs} if pairs[1:] else {}
    joined = "".join(words_of(expected[run.key_start : run.key_end])) == "".join(words_of(answer[run.start : run.end]))
    if joined or not any(kinship.values()):
        yield run
        return
    key, at = max(pairs, key=kinship.__getitem__)
    yield from word_by_word(Difference(run.key_start, key, run.start, at), expected, answer)
    yield Difference(key, key + 1, at, at + 1)
    yield from word_by_word(Difference(key + 1, run.key_end, at + 1, run.end), expected, answer)


def touches_tested(expected: Tokens, answer: Tokens) -> bool:
    for run in differences(expected, answer):
        before, after = expected[max(0, run.key_start - 1) : run.key_start], expected[run.key_end : run.key_end + 1]
        missed = expected[run.key_start : run.key_end]
        if any(token.tested for token in missed):
            return True
        # Of "had had", either could be the one that is missing.
        if any(token.tested and token.word in words_of(missed) for token in (*before, *after)):
            return True
        # A word added beside the form changes it, except an article, which belongs to what follows.
        if not missed and any(
            token.tested for token in (after if "ARTICLE" in features(answer[run.start].word) else (*before, *after))
        ):
            return True
    return False


def _kinship(expected: str, typed: str) -> int:
    if lemmas(expected) & lemmas(typed) or misspelling(typed, expected) or sound_confusion(typed, expected):
        return 2
    return int(bool(features(expected) & features(typed) & _KINDRED))
