"""Spots English typed with the Persian keyboard layout left on."""

import re

_PERSIAN_LETTER = re.compile("[\u0621-\u064a\u067e\u0686\u0698\u06a9\u06af\u06cc]")
_LATIN_LETTER = re.compile("[A-Za-z]")


def typed_in_persian_layout(answer: str, *, expects_persian: bool) -> bool:
    """Whether to ask for the answer again. The key plays no part, so asking hints at nothing."""
    return not expects_persian and len(_PERSIAN_LETTER.findall(answer)) > len(_LATIN_LETTER.findall(answer))
