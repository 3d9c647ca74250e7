"""Decides whether an answer that the key does not list deserves a person's look."""

from pelleh_grading.grader.diagnosis import Diagnosis
from pelleh_grading.grader.english.lexicon import features, is_common, lemmas
from pelleh_grading.grader.english.tokens import SENTENCE, Tokens, words_of
from pelleh_grading.grader.equivalence import Nearest
from pelleh_grading.grader.repairs import sure_repairs
from pelleh_grading.grader.sense import faults, has_clause, pairs_in, strange_pairs


def is_plausible(diagnosis: Diagnosis, match: Nearest) -> bool:
    """Whether the answer reads as English, and says much of what the key says."""
    expected, answer = match.expected, match.answer
    if not all(mistake.arguable for mistake in diagnosis.mistakes) or _negative(expected) != _negative(answer):
        return False
    if any("UNKNOWN" in features(word) for word in set(words_of(answer)) - set(words_of(expected))):
        return False
    if len(answer) * 3 < len(expected) * 2:
        return False
    if _repeats_itself(answer) or _sentences(answer) > _sentences(expected):
        return False
    # A rare word is in few common pairs, however well it fits.
    strange = strange_pairs(answer, pairs_in(expected))
    if any(is_common(first.word) and is_common(second.word) for first, second in strange) or strange[2:]:
        return False
    wanted = [word for word in words_of(expected) if "FUNCTION" not in features(word)] or list(words_of(expected))
    said = {lemma for word in words_of(answer) for lemma in (word, *lemmas(word))}
    shares_content = 2 * sum(bool({word, *lemmas(word)} & said) for word in wanted) >= len(wanted)
    return shares_content and not _is_worse_formed(answer, expected)


def _is_worse_formed(answer: Tokens, expected: Tokens) -> bool:
    if not has_clause(answer) and has_clause(expected):
        return True
    if (count := faults(answer)) and count > faults(expected):
        return True
    return (count := len(sure_repairs(answer))) > 0 and count > len(sure_repairs(expected))


def _sentences(tokens: Tokens) -> int:
    return sum(token.after == SENTENCE for token in tokens)


def _repeats_itself(tokens: Tokens) -> bool:
    words = words_of(tokens)
    return any(
        words[at : at + size] == words[at + size : at + 2 * size] for size in (1, 2, 3) for at in range(len(words))
    )


def _negative(tokens: Tokens) -> bool:
    return any("NEGATIVE" in features(token.word) for token in tokens)
