"""Persian typed as a careful editor would have it, and markup that the pages can show."""

import re
from collections.abc import Iterator
from typing import Literal

from pelleh_shared.course.terms import in_dialect

TextKind = Literal["prose", "english", "option"]

PERSIAN_LETTER = FA = "[\u0621-\u064a\u067e\u0686\u0698\u06a9\u06af\u06c0\u06cc]"
_HALF_SPACE = "\u200c"
_START = rf"(?<![\w{_HALF_SPACE}])"
_END = rf"(?![\w{_HALF_SPACE}])"
_VERB_STEMS = "شو|کن|توان|خواه|گوی|گیر|نویس|خوان|خور|بین|پرس|آی|آور|باش|رس|زن|ده|رو|گذار|فهم|ساز"
_PAST_STEMS = "شد|کرد|توانست|خواست|گفت|گرفت|رفت|آمد"

_PERSIAN_RULES = {
    "use Persian ی and ک, not the Arabic letters": "[يكى]",
    "use Persian digits, not Arabic ones": "[٠-٩]",
    "use ، ؛ and ؟ in Persian": rf"{FA}[,;?]",
    "use «» in Persian": rf'"{FA}[^"\n]*{FA}[.؟!]?"',
    "no space comes before punctuation": rf"{FA} +(?:[،؛؟]|\.(?![.\w]))",
    "join می to its verb with a half-space": (
        rf"(?<!ماه ){_START}ن?می (?={FA}+[مید]{_END}|{FA}+(?:ست|فت){_END})"
        rf"|{_START}ن?می(?:(?:{_VERB_STEMS})(?:م|ی|د|یم|ید|ند)|(?:{_PAST_STEMS})(?:م|ی|یم|ید|ند)?){_END}"
    ),
    "join the ending with a half-space": rf"{FA} (?:ها|های|هایی|هایم|هایش|هایتان|هایشان|ترین){_END}",
    "a half-space belongs between two letters": rf"\s{_HALF_SPACE}|{_HALF_SPACE}(?:\s|{_HALF_SPACE})",
}
_PROSE_RULES = {
    "wrap English in backticks": "[A-Za-z]+",
    "use Persian digits in Persian prose": "[0-9]+",
}
_ENGLISH_RUN = re.compile("`[^`\n]*`")


def typography_problems(text: str, kind: TextKind) -> Iterator[str]:
    value = in_dialect(text, "american")
    if "~" in value:
        yield "a dialect pair is written ~American/British~"
    if kind != "prose" and "`" in value:
        yield "backticks belong only in Persian prose"
    if kind == "english":
        if re.search(FA, value):
            yield f"Persian in an English field: {value}"
        return
    for line in value.splitlines():
        if line.count("`") % 2:
            yield f"a backtick is not closed: {line}"
        elif re.search(FA, line):
            yield from _line_problems(line, _PERSIAN_RULES | (_PROSE_RULES if kind == "prose" else {}))


def _line_problems(line: str, rules: dict[str, str]) -> Iterator[str]:
    persian = _ENGLISH_RUN.sub(lambda run: "`" * len(run[0]), line)
    for advice, pattern in rules.items():
        if found := re.search(pattern, persian):
            yield f"{advice}: …{line[max(found.start() - 15, 0) : found.end() + 15]}…"
