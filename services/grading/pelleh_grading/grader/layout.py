"""Spots English typed with the Persian keyboard layout left on."""

import re

from pelleh_grading.grader.english.lexicon import is_word
from pelleh_grading.grader.spelling import intended

_ARABIC_SCRIPT = re.compile("[\u0621-\u0655\u0670-\u06d3]")
_KEYS = "qwertyuiop[]asdfghjkl;'zxcvbn,"
_LETTERS = dict(zip("ضصثقفغعهخحجچشسیبلاتنمکگظطزرذدو", _KEYS, strict=True)) | {"آ": "h", "ژ": "c", "ء": "m"}
# The national layout and Windows' older one differ in the "m" key, and in what Shift gives.
_NATIONAL = _LETTERS | dict(
    zip(
        "پ\u0652\u064c\u064d\u064b\u064f\u0650\u064e\u0651][ؤئيإأة»«ك\u0670\u200c\u0654",
        "mqwertyuiopasdfgjklzvbn",
        strict=True,
    )
)
_WINDOWS = _LETTERS | dict(
    zip("ئ\u064b\u064c\u064d،؛][\\\u064e\u064f\u0650\u0651ۀـ«»ةيؤإأك", "mqwetyiopasdfgjklzdvbn;", strict=True)
)
_LAYOUTS = (str.maketrans(_NATIONAL), str.maketrans(_WINDOWS))
_WORDS_JUDGED = 30
_FRAGMENT = 2


def typed_in_persian_layout(answer: str, *, expects_persian: bool) -> bool:
    """Whether the keys pressed spell English. The question's key plays no part, so asking again hints at nothing."""
    typed = [word for word in answer.split() if _ARABIC_SCRIPT.search(word)][:_WORDS_JUDGED]
    if expects_persian or not typed:
        return False
    return any(_is_english(" ".join(typed).translate(layout).lower()) for layout in _LAYOUTS)


def _is_english(pressed: str) -> bool:
    words = re.findall("[a-z]+", re.sub(r"n't\b|'(?:s|m|d|re|ve|ll)\b", "", pressed))
    letters = sum(map(len, words))
    english = sum(len(word) for word in words if is_word(word) or (len(word) > 4 and intended(word)))
    # Some blanks ask for a letter or two, which spell nothing in either language.
    return 0 < letters <= _FRAGMENT or 3 * english > 2 * letters
