"""Checks text that has no key, and reports only what is wrong in any context."""

from collections.abc import Iterator

from pelleh_grading.grader.english.lexicon import features
from pelleh_grading.grader.english.reading import read
from pelleh_grading.grader.english.rewriting import Edit
from pelleh_grading.grader.english.tokens import SENTENCE, Tokens, words_of
from pelleh_grading.grader.feedback import finding
from pelleh_grading.grader.repairs import Repair, sure_repairs
from pelleh_grading.grader.spelling import intended
from pelleh_grading.grader.verdict import Finding

_LONGEST_SENTENCE = 200
_BEFORE_NAME = {("from",), ("called",), ("named",), ("name", "is"), ("live", "in"), ("lives", "in"), ("born", "in")}


def check_writing(text: str) -> list[Finding]:
    found = [repair.mistake(tokens) for tokens in _sentences(read(text)) for repair in sure_edits(tokens)]
    return [finding(mistake, text) for mistake in found]


def _sentences(tokens: Tokens) -> Iterator[Tokens]:
    """No rule reads past a full stop, and short pieces keep a long text's cost linear."""
    start = 0
    for at, token in enumerate(tokens):
        if at > start and (token.after == SENTENCE or at - start == _LONGEST_SENTENCE):
            yield tokens[start:at]
            start = at
    if tokens:
        yield tokens[start:]


def sure_edits(tokens: Tokens, known: frozenset[str] = frozenset()) -> list[Repair]:
    """Repairs that do not overlap, in the order of the text. Words in `known` are taken as spelt right."""
    spellings = [
        Repair(Edit(guess[0], at, at + 1, (token._replace(word=guess[1], shown=guess[1]),)), sure=True)
        for at, token in enumerate(tokens)
        if token.word not in known and (guess := _meant(tokens, at))
    ]
    taken: set[int] = set()
    kept = []
    for repair in (*sure_repairs(tokens), *spellings):
        places = set(range(repair.edit.start, max(repair.edit.end, repair.edit.start + 1)))
        if taken.isdisjoint(places):
            taken |= places
            kept.append(repair)
    return sorted(kept, key=lambda repair: repair.edit.start)


def may_be_name(tokens: Tokens, at: int) -> bool:
    """No list has every name, and learners do not always give one its capital."""
    before = words_of(tokens[max(0, at - 2) : at])
    return not tokens[at].shown.islower() or before[-1:] in _BEFORE_NAME or before in _BEFORE_NAME


def _meant(tokens: Tokens, at: int) -> tuple[str, str] | None:
    token = tokens[at]
    if "UNKNOWN" not in features(token.word):
        return None
    # A sentence's first word has a capital anyway, so it is judged if it is longer than most names.
    opens = token.after == SENTENCE and token.shown.istitle() and len(token.word) > 7
    return intended(token.word) if opens or not may_be_name(tokens, at) else None
