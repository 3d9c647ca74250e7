"""Anki's fields are HTML, and a card here is plain text."""

import html
import re

_KNOWN = re.compile(r"<br\s*/?>|</(?:div|b|i|u|p|span|font|li|a)>|<img\s|&(?:nbsp|amp);|\[sound:", re.IGNORECASE)
_SOUND = re.compile(r"\[sound:[^\[\]]*\]")
_CLOZE = re.compile(r"\{\{c(\d{1,3})::([^{}]*?)(?:::([^{}:]*))?\}\}")
# Each pattern stops at the next bracket, so time is linear. The standard parser's is not, on unclosed tags.
_UNSEEN = re.compile(r"<(?:script|style)\b[^<>]*>[^<]*", re.IGNORECASE)
_BREAK = re.compile(r"</?(?:br|div|p|li|tr|hr|h\d)\b[^<>]*>", re.IGNORECASE)
_CELL = re.compile(r"</t[dh]>", re.IGNORECASE)
_TAG = re.compile(r"<[A-Za-z/!][^<>]*>")
_ENDLESS_NUMBER = re.compile(r"&#\d{9,}")
LONGEST_FIELD = 20_000
LONGEST_CLOZE = 2000
MOST_BLANKS = 20


def looks_like_html(text: str) -> bool:
    return bool(_KNOWN.search(text))


def plain(field: str) -> str:
    """Pictures and sounds are left out."""
    field = field[:LONGEST_FIELD]
    for pattern, instead in ((_SOUND, ""), (_UNSEEN, ""), (_BREAK, "\n"), (_CELL, " "), (_TAG, "")):
        field = pattern.sub(instead, field)
    field = html.unescape(_ENDLESS_NUMBER.sub("", field))
    return "\n".join(" ".join(line.split()) for line in field.splitlines() if line.strip())


def clozes(text: str) -> list[tuple[str, str]]:
    """A front with blanks and its back, for each number in `{{c1::answer::hint}}`."""
    found = _CLOZE.findall(text) if len(text) <= LONGEST_CLOZE else []
    numbers = sorted({number for number, _, _ in found}, key=int)[:MOST_BLANKS]
    return [(_blanked(text, asked), ", ".join(word for n, word, _ in found if n == asked)) for asked in numbers]


def _blanked(text: str, asked: str) -> str:
    return _CLOZE.sub(lambda it: it[2] if it[1] != asked else f"___ ({it[3]})" if it[3] else "___", text)
