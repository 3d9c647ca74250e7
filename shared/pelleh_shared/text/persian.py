"""One spelling for text that can be typed in several ways. For comparing only: store what was typed."""

import re
import unicodedata

_LATIN, _PERSIAN, _ARABIC = "0123456789", "۰۱۲۳۴۵۶۷۸۹", "٠١٢٣٤٥٦٧٨٩"
_TO_LATIN = str.maketrans(_PERSIAN + _ARABIC, _LATIN * 2)
_TO_PERSIAN = str.maketrans(_LATIN + _ARABIC, _PERSIAN * 2)
_TO_PLAIN = _TO_LATIN | str.maketrans("يىكةۀأإآؤ’‘", "ییکههاااو''")

# Unicode puts the letters that Arabic lacks after all the others.
_IN_ALPHABET = {ord(letter): 0xE000 + place for place, letter in enumerate("ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی")}

# Vowel marks, the stretching stroke, half-spaces and direction marks.
_UNSPOKEN = re.compile("[\u064b-\u065f\u0670\u0640\u061c\u200b-\u200f\u202a-\u202e\u2066-\u2069\ufeff]")
_SPACE_AT_AFFIX = re.compile(r"(?<=\bمی) |(?<=\bنمی) |(?<=\w) (?=(?:ها|های|هایی|تر|ترین|ام|ای|ایم|اید|اند)\b)")


def latin_digits(text: str) -> str:
    return text.translate(_TO_LATIN)


def persian_digits(text: str | int) -> str:
    return str(text).translate(_TO_PERSIAN)


def fold(text: str) -> str:
    """Evens out yeh, kaf, digits, case and spacing, so that «می‌روم», «میروم» and «مي روم» are equal."""
    plain = _UNSPOKEN.sub("", unicodedata.normalize("NFKC", text).casefold().translate(_TO_PLAIN))
    return _SPACE_AT_AFFIX.sub("", " ".join(plain.split()))


def search_key(text: str) -> str:
    """`fold` without spaces, for substring search: «دانش آموز» finds «دانش‌آموز»."""
    return fold(text).replace(" ", "")


def alphabetical(text: str) -> str:
    """A key that sorts names in the order of the Persian alphabet."""
    return fold(text).translate(_IN_ALPHABET)
