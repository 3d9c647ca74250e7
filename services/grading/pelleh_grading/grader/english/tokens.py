"""Splits text into words that remember where they were typed."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pelleh_grading.grader.english import lexicon

SENTENCE, PAUSE = ".", ","

_APOSTROPHES = "'’‘`´ʼ′＇"
_INVISIBLE = (
    "\u00ad\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2060\u2066\u2067\u2068\u2069\ufeff\u0640"
)
_PLAIN = str.maketrans(
    dict.fromkeys(_APOSTROPHES, "'")
    | dict.fromkeys(_INVISIBLE)
    | dict.fromkeys("“”«»„", '"')
    | dict(zip("يىكۀةأإ٫٬،؟؛٪", "ییکههاا.,,?;%", strict=True))
    | {digit: str(int(digit)) for digit in "۰۱۲۳۴۵۶۷۸۹٠١٢٣٤٥٦٧٨٩"}
)
_LETTERS = rf"[^\W\d_](?:[^\W\d_]|[\u0300-\u036f\u064b-\u0655{_INVISIBLE}])*"
_WORD = re.compile(
    rf"""[$£€]?\d+(?:[,٬]\d{{3}}(?!\d))*(?:[.٫]\d+|:00|(?:st|nd|rd|th)\b)?
    |(?:[a-z]\.){{2,}}|[ap]\.m\b|(?:mrs?|ms|dr)\.|[%٪&$£€]
    |{_LETTERS}(?:\ ?[{_APOSTROPHES}]\ ?(?:s|t|m|d|re|ve|ll)\b|[{_APOSTROPHES}]{_LETTERS}|(?<=n)[,;"]t\b)*""",
    re.VERBOSE | re.IGNORECASE,
)
_NEGATIVE_QUESTION = re.compile(
    r"\b(is|are|was|were|do|does|did|ha[sd]|have|[cw]ould|should) (I|you|s?he|it|we|they|there) not\b"
)
_SIGNS = {"%": "percent", "&": "and", "$": "dollars", "£": "pounds", "€": "euros"}
_NEAR_APOSTROPHE = re.compile('n[,;"]t$')
PERSIAN_LETTER = re.compile("[\u0621-\u063f\u0641-\u064a\u067e\u0686\u0698\u06a9\u06af\u06cc]")


class Token(NamedTuple):
    word: str
    """The form that is compared: lower case, American, with numbers as digits."""
    shown: str
    start: int
    end: int
    after: str = ""
    """SENTENCE or PAUSE where one of them comes just before this word."""
    tested: bool = False
    also: tuple[str, ...] = ()
    """Less likely readings of a contraction."""


Tokens = tuple[Token, ...]


def words_of(tokens: Sequence[Token]) -> tuple[str, ...]:
    return tuple([token.word for token in tokens])


def plain(text: str) -> str:
    """Text without the differences that nobody can see or means: spacing, kinds of apostrophe, Arabic letter forms."""
    return " ".join(unicodedata.normalize("NFKC", text.translate(_PLAIN)).translate(_PLAIN).split())


def folded(text: str) -> str:
    if text.isascii():
        return text.lower().replace("`", "'")
    letters = unicodedata.normalize("NFD", plain(text).casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def split(text: str) -> Iterator[Token]:
    end, quoting = 0, False
    for match in _WORD.finditer(text):
        gap = text[end : match.start()]
        if gap not in (" ", ""):
            gap = plain(gap)
            quoting ^= gap.count("'") % 2 == 1
        after = SENTENCE if not end or set(gap) & set(".!?") else PAUSE if set(gap) & set(',;:"—–(') else ""
        start, end = match.span()
        word = _NEAR_APOSTROPHE.sub("n't", folded(match[0]).replace(" ", ""))
        if word.endswith("s") and not quoting and end < len(text) and text[end] in _APOSTROPHES:
            word, end = f"{word}'s", end + 1
        yield from _tokens(Token(word, match[0], start, end, after))


def _tokens(token: Token) -> Iterator[Token]:
    word = token.word
    if word in _SIGNS:
        yield token._replace(word=_SIGNS[word])
    elif word[:1] in _SIGNS:
        amount = word[1:].replace(",", "")
        unit = _SIGNS[word[0]][: -1 if amount == "1" else None]
        yield token._replace(word=amount, shown=amount)
        yield token._replace(word=unit, shown=unit, after="")
    elif word[:1].isdigit():
        yield token._replace(word=word.replace(",", "").removesuffix(":00"))
    elif word:
        yield token._replace(word=lexicon.american(word.replace(".", "")))


def written(tokens: Sequence[Token]) -> str:
    """Tokens as text again, for a correction."""
    text = "".join(
        ("" if token.word == "'s" else ", " if token.after == PAUSE else " ") + token.shown for token in tokens
    )
    text = _NEGATIVE_QUESTION.sub(r"\1n't \2", text.lstrip(", "))
    return re.sub(r"(?<=s)'s\b", "'", text).replace("can not", "cannot")
