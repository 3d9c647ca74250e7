"""Rewrites an accepted answer, in ways that keep it right, to come as near as it can to the learner's."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from rapidfuzz.distance import Indel

from pelleh_grading.grader.english.lexicon import features, is_word
from pelleh_grading.grader.english.reading import is_name
from pelleh_grading.grader.english.rewriting import Edit, Rule, Rules
from pelleh_grading.grader.english.synonyms import synonym_rules
from pelleh_grading.grader.english.tokens import Tokens, words_of
from pelleh_grading.grader.spelling import same_name
from pelleh_grading.grader.tables import lines, table

_MOST_REWRITES = 8
_KEEP_TESTED_FORM = frozenset({"dialect", "reading", "year", *table("equivalents")["always"]})


class Nearest(NamedTuple):
    expected: Tokens
    answer: Tokens
    distance: int
    rules: tuple[str, ...]


@cache
def rules() -> Rules:
    blocks = [item for group in table("equivalents").values() for item in group.items()]
    listed = [Rule.parse(name, line) for name, block in blocks for line in lines(block)]
    return Rules([*listed, *synonym_rules("dialect"), *synonym_rules("near")])


def distance(first: Tokens, second: Tokens) -> int:
    return Indel.distance(words_of(first), words_of(second))


def nearest(expected: Tokens, answer: Tokens, *, spare_tested: bool = True) -> Nearest:
    """Takes the rewrite that helps most until none helps."""
    used: list[str] = []
    answer = _read_as(expected, answer)
    typed = words_of(answer)
    gap = Indel.distance(words_of(expected), typed)
    while gap and len(used) < _MOST_REWRITES:
        options = [option for option in _rewrites(expected) if option.keeps_tested or not spare_tested]
        best = min(options, key=lambda option: Indel.distance(option.words, typed), default=None)
        if best is None or Indel.distance(best.words, typed) >= gap:
            break
        expected, gap = best.edit.applied(expected), Indel.distance(best.words, typed)
        used.append(best.edit.name)
    return Nearest(expected, answer, gap, tuple(used))


def rewordings(answer: Tokens) -> Iterator[Tokens]:
    """The answer with one word in another dialect or spelling, for a rubric that names only one of them."""
    edits = [edit for edit in rules().edits(answer) if edit.name in ("dialect", "same_word")]
    return (edit.applied(answer) for edit in edits[:_MOST_REWRITES])


class _Rewrite(NamedTuple):
    edit: Edit
    words: tuple[str, ...]
    keeps_tested: bool


@lru_cache(maxsize=1024)
def _rewrites(expected: Tokens) -> list[_Rewrite]:
    edits = [*rules().edits(expected), *_other_readings(expected)]
    return [_Rewrite(edit, words_of(edit.applied(expected)), _keeps_tested(edit, expected)) for edit in edits]


def _keeps_tested(edit: Edit, expected: Tokens) -> bool:
    tested = [token for token in expected[edit.start : edit.end] if token.tested]
    if edit.name in _KEEP_TESTED_FORM:
        # Where "that" is all that is asked for, it is not optional.
        return words_of(tested) != ("that",) or sum(token.tested for token in expected) > 1
    # A tag or a short answer under test must still echo the verb that is rewritten.
    if edit.name in ("have_got", "negation") and any(t.tested and "AUX" in features(t.word) for t in expected):
        return False
    if not tested:
        return not any(token.tested for token in edit.tokens)
    if edit.name == "adverbial" and any(features(token.word) & {"FREQUENCY", "MID_ADVERB"} for token in tested):
        return False
    kept = [token for token in edit.tokens if token.tested]
    return words_of(kept) == words_of(tested)


def _other_readings(expected: Tokens) -> Iterator[Edit]:
    for at, token in enumerate(expected):
        # A key's "Ali's book" is never "Ali is book", nor its "Ali's late" an owner.
        for word in token.also if token.word != "'s" else ():
            if word != "'s":
                yield Edit("reading", at, at + 1, (token._replace(word=word, shown=word, also=()),))
        if "YEAR" in features(token.word) and token.word[2] != "0":
            halves = (token._replace(word=token.word[:2]), token._replace(word=token.word[2:], after=""))
            yield Edit("year", at, at + 1, halves)


def _read_as(expected: Tokens, answer: Tokens) -> Tokens:
    """Gives the learner the benefit of the doubt on what a contraction stands for and how a name is spelt."""
    known = words_of(expected)
    names = [token.word for token in expected if _is_persian_name(token.word) and is_name(token) and not token.tested]
    for at, token in enumerate(answer):
        spellings = [name for name in names if same_name(token.word, name)] if token.word not in known else []
        for word in (*token.also, *spellings):
            other = (*answer[:at], token._replace(word=word), *answer[at + 1 :])
            if distance(expected, other) < distance(expected, answer):
                answer = other
    return answer


def _is_persian_name(word: str) -> bool:
    return "PERSIAN_NAME" in features(word) or not is_word(word)
