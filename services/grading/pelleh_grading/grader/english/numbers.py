"""Joins number words into one token of digits, so that "twenty-five" and "25" are the same word."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from text_to_num import alpha2digit

from pelleh_grading.grader.english.lexicon import features, is_word
from pelleh_grading.grader.english.tokens import Token

_LONGEST_NUMBER = 12
_SCALES = ("hundred", "thousand", "million", "billion")
# These are also a pronoun, an adverb and a unit of time, so they keep their letters.
_AS_WORDS = {"1": "one", "1st": "first", "2nd": "second"}


def with_digits(tokens: Sequence[Token]) -> Iterator[Token]:
    index = 0
    while index < len(tokens):
        length, digits = _number_at(tokens[index : index + _LONGEST_NUMBER])
        token, run = tokens[index], tokens[index : index + length]
        if length > 1:
            token = token._replace(shown=" ".join(part.shown for part in run), end=run[-1].end)
        neighbours = (*tokens[max(0, index - 1) : index], *tokens[index + length : index + length + 1])
        if token.word.isdigit() and len(digits) < 3 and any("MONTH" in features(other.word) for other in neighbours):
            digits = _ordinal(digits)
        word = _AS_WORDS.get(digits, digits)
        yield token if word == token.word else token._replace(word=word)
        index += length


def _ordinal(day: str) -> str:
    """A date is written "May 3" and read "May third"."""
    return day + ("th" if day[:-1] == "1" else {"1": "st", "2": "nd", "3": "rd"}.get(day[-1], "th"))


def _number_at(tokens: Sequence[Token]) -> tuple[int, str]:
    words = [tokens[0].word]
    if words == ["a"] and len(tokens) > 1 and tokens[1].word in _SCALES:
        words = ["one"]
    # A bare "hundred" is no number: "I have hundred books" lacks its "a".
    if words[0] in _SCALES or not (first := _digits(words[0])):
        return 1, tokens[0].word
    found = 1, first
    for token in tokens[1:]:
        if token.after or not (token.word in ("and", "point") or _digits(token.word)):
            break
        words.append(token.word)
        if digits := _digits(" ".join(words)):
            found = len(words), digits
    return found


@lru_cache(maxsize=8192)
def _digits(words: str) -> str | None:
    # The parser forgives "fourty" and "hundreds"; a grader must not.
    if not all(is_word(word) and not word.endswith("s") for word in words.split()) or words == "oh":
        return None
    digits: str = alpha2digit(words, "en", 0)
    return digits if digits[:1].isdigit() and " " not in digits else None
