"""Explains how an answer differs from the nearest accepted one, as a list of named mistakes."""

from collections import Counter
from typing import NamedTuple

from pelleh_grading.grader.alignment import Difference, differences, touches_tested, word_by_word
from pelleh_grading.grader.english.lexicon import features, lemmas
from pelleh_grading.grader.english.rewriting import Edit
from pelleh_grading.grader.english.tokens import Tokens, words_of
from pelleh_grading.grader.equivalence import Nearest, distance, nearest
from pelleh_grading.grader.mistake import SLIPS, Mistake
from pelleh_grading.grader.naming import name
from pelleh_grading.grader.repairs import Repair, likely_repairs, sure_repairs
from pelleh_grading.grader.spelling import misspelling

_MOST_REPAIRS = 5
_MOST_DIFFERENCES = 4
_NEVER_ARGUABLE = {"number", "he_she", "tense", "similar_word", "other_meaning", "plural_after_number", "extra_be"}


class Diagnosis(NamedTuple):
    mistakes: list[Mistake]
    in_tested_form: bool


def diagnose(match: Nearest) -> Diagnosis:
    expected, answer = match.expected, match.answer
    mistakes: list[Mistake] = []
    if (slips := _only_slips(expected, answer)) is not None:
        return Diagnosis(slips, touches_tested(expected, answer))
    while len(mistakes) < _MOST_REPAIRS and (repair := _best_repair(expected, answer)):
        mistakes.append(repair.mistake(answer))
        expected, answer, _, _ = nearest(expected, repair.edit.applied(answer))
    mistakes += _remaining(expected, answer)
    return Diagnosis(sorted(mistakes, key=lambda mistake: mistake.start), touches_tested(expected, match.answer))


def _only_slips(expected: Tokens, answer: Tokens) -> list[Mistake] | None:
    """The commonest case, which needs no search for repairs."""
    if len(expected) != len(answer):
        return None
    places = [at for at, (wanted, typed) in enumerate(zip(expected, answer, strict=True)) if wanted.word != typed.word]
    if any(misspelling(answer[at].word, expected[at].word) != "spelling" for at in places):
        return None
    return [name(Difference(at, at + 1, at, at + 1), expected, answer) for at in places]


def _best_repair(expected: Tokens, answer: Tokens) -> Repair | None:
    """A likely repair must lead straight to the key. A sure one must only not be what the key itself says."""
    gap = distance(expected, answer)
    best, most = None, -gap - 1
    for repair in (*sure_repairs(answer), *likely_repairs(answer)) if gap else ():
        repaired = repair.edit.applied(answer)
        gain, size = gap - distance(expected, repaired), distance(answer, repaired)
        if size and (gain > -size if repair.sure else gain == size) and gain > most:
            best, most = repair, gain
    return best


def _remaining(expected: Tokens, answer: Tokens) -> list[Mistake]:
    runs = differences(expected, answer)
    if not runs:
        return []
    whole = Difference(runs[0].key_start, runs[-1].key_end, runs[0].start, runs[-1].end)
    missed = {word for run in runs for word in words_of(expected[run.key_start : run.key_end])}
    # A "the" too many here and one too few there are two mistakes, not a move.
    if Counter(words_of(expected)) == Counter(words_of(answer)) and not _only_article_strays(missed, whole):
        return [_as_one("word_order", whole, expected, answer, arguable=_may_move(runs, expected))]
    mistakes: list[Mistake] = []
    for run in runs:
        if code := _verb_phrase(run, expected, answer):
            mistakes.append(_as_one(code, run, expected, answer, arguable=code == "aspect"))
        else:
            mistakes += [name(difference, expected, answer) for difference in word_by_word(run, expected, answer)]
    # "A" for "an" is no mistake where the learner's next word differs too, and takes "a".
    mistakes = [mistake for mistake in mistakes if mistake.code != "a_or_an"] or mistakes
    serious = [mistake for mistake in mistakes if mistake.code not in SLIPS]
    # Past this the answer is another sentence, and word-by-word advice would blame words that are right in it.
    if len(serious) > _MOST_DIFFERENCES or (len(serious) > 1 and _is_reworded(runs, serious, expected, answer)):
        sound = not any(mistake.code in _NEVER_ARGUABLE for mistake in mistakes)
        return [_as_one("other_wording", whole, expected, answer, arguable=sound)]
    return mistakes


def _only_article_strays(missed: set[str], whole: Difference) -> bool:
    return missed <= {"a", "an", "the"} and whole.end - whole.start > 2


def _as_one(code: str, run: Difference, expected: Tokens, answer: Tokens, *, arguable: bool) -> Mistake:
    edit = Edit(code, run.start, run.end, expected[run.key_start : run.key_end])
    return Mistake.of(edit, answer, arguable=arguable)


def _is_reworded(runs: list[Difference], serious: list[Mistake], expected: Tokens, answer: Tokens) -> bool:
    missed = {word for run in runs for word in words_of(expected[run.key_start : run.key_end])}
    added = {word for run in runs for word in words_of(answer[run.start : run.end])}
    moved = any("FUNCTION" not in features(word) for word in missed & added)
    return moved or any(mistake.code in ("other_wording", "extra_word") for mistake in serious)


def _may_move(runs: list[Difference], expected: Tokens) -> bool:
    """Adverbials, clauses and the two sides of "and" have more than one place."""
    moved = [words_of(expected[run.key_start : run.key_end]) for run in runs if run.key_end > run.key_start]
    between = expected[runs[0].key_start + 1 : runs[-1].key_end]
    if any(token.word in ("and", "or") for token in between):
        return True
    if any(len(words) == 1 and words[0].endswith("ly") and "ADV" in features(words[0]) for words in moved):
        return True
    phrases = [words for words in moved if words[1:]]
    paused = any(token.after for token in between)
    return any(paused or features(words[0]) & {"PREPOSITION", "CONJUNCTION"} for words in phrases)


def _verb_phrase(run: Difference, expected: Tokens, answer: Tokens) -> str | None:
    """Names the same verb in another tense, such as "went" for "has gone", as one mistake."""
    wanted, typed = words_of(expected[run.key_start : run.key_end]), words_of(answer[run.start : run.end])
    if not wanted or not typed or len(wanted) + len(typed) < 3:
        return None
    if not all(features(word) & {"AUX", "BE", "going", "to"} for word in (*wanted[:-1], *typed[:-1])):
        return None
    if {wanted[-1], typed[-1]} == {"will", "to"} and "going" in (*wanted, *typed):
        return "aspect"
    if "ANY_VERB" not in features(wanted[-1]) or not lemmas(wanted[-1]) & lemmas(typed[-1]):
        return None
    if typed[1:] and "BE" in features(typed[-2]) and not features(typed[-1]) & {"VERB_ING", "VERB_PP"}:
        return "extra_be"
    return "aspect" if _time(wanted) == _time(typed) else "tense"


def _time(verbs: tuple[str, ...]) -> str:
    if {"will", "going"} & {*verbs[:-1]}:
        return "future"
    perfect = len(verbs) > 1 and "HAVE" in features(verbs[0])
    return "past" if perfect or "VERB_PAST" in features(verbs[0]) else "present"
