"""Refuses short answers that meet a rubric without saying anything: copies, keyword lists and nonsense."""

import re
from collections.abc import Sequence
from itertools import pairwise

from pelleh_grading.grader.english.lexicon import features, is_common
from pelleh_grading.grader.english.reading import read
from pelleh_grading.grader.english.tokens import PERSIAN_LETTER, Tokens, words_of
from pelleh_grading.grader.sense import faults, has_clause, pairs_in, strange_pairs

_UNSAYABLE = re.compile(r"^[^aeiouy]+$|[^aeiouyh]{4}|^[^aeiouyhs][^aeiouyhlr]|^as[df]|(.)\1\1")
_PHRASE_OPENERS = {"DET", "DEGREE", "PREPOSITION", "ADJ", "BE", "'s", "NUMBER", "QUANTIFIER"}
_VERB_PLACES = {"SUBJECT", "AUX", "to", "MID_ADVERB", "NOUN_PL", "PERSON", "please", "and", "me", "us"}


def is_copied(answer: Tokens, prompt: str, models: Sequence[Tokens]) -> bool:
    """Whether the answer is a piece of the prompt, or the prompt's words strung together."""
    if not all(map(has_clause, models)):
        return False
    runs = [read(run) for run in PERSIAN_LETTER.split(prompt) if run.strip()]
    words = words_of(answer)
    if any(f" {' '.join(words)} " in f" {' '.join(words_of(run))} " for run in runs):
        return True
    given = {word for run in runs for word in words_of(run)}
    return given.issuperset(words) and 3 * len(strange_pairs(answer, pairs_in(*runs, *models))) >= len(words) - 1


def is_nonsense(answer: Tokens, models: Sequence[Tokens]) -> bool:
    words, known = words_of(answer), {word for model in models for word in words_of(model)}
    new = [word for word in words if word not in known]
    if any(
        "FILLER" in features(word) or ("UNKNOWN" in features(word) and word[2:] and _UNSAYABLE.search(word))
        for word in new
    ):
        return True
    if 2 * len(set(words)) < len(words) or _stutters(answer):
        return True
    if not all(map(has_clause, models)):
        return len(words) > 2 * max(map(len, models)) + 1 and not has_clause(answer)
    if not has_clause(answer) or faults(answer) > max(map(faults, models)):
        return True
    return 3 * sum(bool(token.after) for token in answer) > 2 * len(answer) > 6


def may_be_padded(answer: Tokens, models: Sequence[Tokens]) -> bool:
    """Good English can look like this too, so it is a reason for review and not for refusal."""
    strange = strange_pairs(answer, pairs_in(*models))
    common = [pair for pair in strange if all(is_common(token.word) for token in pair)]
    return (len(common) > 3 and 2 * len(common) >= len(answer)) or _piles_nouns(answer, {a.start for a, _ in strange})


def _piles_nouns(answer: Tokens, strange: set[int]) -> bool:
    """Three bare nouns or adjectives in a row that are never seen together, and that no article leads."""
    classes = [features(token.word) for token in answer]
    bare = [bool(word & {"NOUN_SG", "ADJ"}) and not word & {"FUNCTION", "MID_ADVERB", "DEGREE"} for word in classes]
    return any(
        all(bare[at : at + 3])
        and not ("ADJ" in classes[at] and classes[at - 1] & _PHRASE_OPENERS)
        and not ("ANY_VERB" in classes[at] and classes[at - 1] & _VERB_PLACES)
        and not any(word & {"VERB_PAST", "VERB_S", "VERB_ING", "ADV", "like"} for word in classes[at : at + 3])
        and {answer[at].start, answer[at + 1].start} <= strange
        for at in range(1, len(answer) - 2)
    )


def _stutters(answer: Tokens) -> bool:
    return any(
        first.word == second.word and not second.after and "MAY_DOUBLE" not in features(first.word)
        for first, second in pairwise(answer)
    )
