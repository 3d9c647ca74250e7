"""Reads text as the tokens that every rule works on."""

from pelleh_grading.grader.english.contractions import expanded
from pelleh_grading.grader.english.lexicon import features
from pelleh_grading.grader.english.numbers import with_digits
from pelleh_grading.grader.english.tokens import SENTENCE, Token, Tokens, split


def read(text: str, tested: tuple[tuple[int, int], ...] = ()) -> Tokens:
    tokens = [_without_opening_capital(token) for token in with_digits(list(expanded(list(split(text)))))]
    return tuple(
        token._replace(tested=True) if any(start < token.end and token.start < end for start, end in tested) else token
        for token in tokens
    )


def _without_opening_capital(token: Token) -> Token:
    """So that a capital marks a name, and a word that moves takes no capital along."""
    if token.after == SENTENCE and token.word != "i" and not features(token.word) & {"NAME", "UNKNOWN"}:
        return token._replace(shown=token.shown.lower())
    return token


def is_name(token: Token) -> bool:
    classes = features(token.word)
    return "NAME" in classes or (token.shown.istitle() and "FUNCTION" not in classes)
