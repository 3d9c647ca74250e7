"""Checks text that has no key, and reports only what is wrong in any context."""

from pelleh_grading.grader.english.lexicon import features
from pelleh_grading.grader.english.reading import read
from pelleh_grading.grader.english.rewriting import Edit
from pelleh_grading.grader.english.tokens import SENTENCE, Token, Tokens
from pelleh_grading.grader.feedback import finding
from pelleh_grading.grader.repairs import Repair, sure_repairs
from pelleh_grading.grader.spelling import intended
from pelleh_grading.grader.verdict import Finding


def check_writing(text: str) -> list[Finding]:
    tokens = read(text)
    found = [repair.mistake(tokens) for repair in sure_edits(tokens)]
    return [finding(mistake, text) for mistake in sorted(found, key=lambda mistake: mistake.start)]


def sure_edits(tokens: Tokens, known: frozenset[str] = frozenset()) -> list[Repair]:
    """Repairs that do not overlap, in the order of the text. Words in `known` are taken as spelt right."""
    spellings = [
        Repair(Edit(guess[0], at, at + 1, (token._replace(word=guess[1], shown=guess[1]),)), sure=True)
        for at, token in enumerate(tokens)
        if token.word not in known and (guess := _meant(token))
    ]
    taken: set[int] = set()
    kept = []
    for repair in (*sure_repairs(tokens), *spellings):
        places = set(range(repair.edit.start, max(repair.edit.end, repair.edit.start + 1)))
        if taken.isdisjoint(places):
            taken |= places
            kept.append(repair)
    return sorted(kept, key=lambda repair: repair.edit.start)


def _meant(token: Token) -> tuple[str, str] | None:
    """A capital may mark a name that no list has, so a sentence's first word must be long to be judged."""
    judged = token.shown.islower() or (token.after == SENTENCE and token.shown.istitle() and len(token.word) > 6)
    return intended(token.word) if judged and "UNKNOWN" in features(token.word) else None
