"""Lines up two sentences word by word. Case, commas and British spellings cannot be heard, and are no fault."""

import re
from contextlib import suppress
from difflib import SequenceMatcher
from itertools import zip_longest

from pelleh_shared.contracts.listening import Comparison, WordMatch
from pelleh_shared.text.persian import fold

_WORD = re.compile(r"\w+(?:['’]\w+)*")


def compare(sentence: str, answer: str) -> Comparison:
    expected, given = _WORD.findall(sentence), _WORD.findall(answer)
    matcher = SequenceMatcher(None, list(map(_plain, expected)), list(map(_plain, given)), autojunk=False)
    words = tuple(
        WordMatch(
            status="same" if change == "equal" else "missing" if not got else "other" if wanted else "extra",
            expected=wanted,
            given=got,
        )
        for change, start, end, given_start, given_end in matcher.get_opcodes()
        for wanted, got in zip_longest(expected[start:end], given[given_start:given_end], fillvalue="")
    )
    return Comparison(words=words, same=all(word.status == "same" for word in words))


def _plain(word: str) -> str:
    from breame.spelling import get_american_spelling
    from text_to_num import text2num

    with suppress(ValueError):
        return str(text2num(fold(word), "en"))
    return str(get_american_spelling(fold(word)))
