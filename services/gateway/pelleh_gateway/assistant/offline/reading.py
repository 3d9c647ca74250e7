"""Reduces a request to what the recogniser compares: its words, and the concepts that they name."""

import re
from functools import cache
from pathlib import Path

from pelleh_shared.course.files import read_file
from pelleh_shared.text.naming import words
from pelleh_shared.text.persian import latin_digits

UNIT_ID = r"(?i:\b[abc][12]-\d\d\b)"
LEVEL = r"(?i:\b[abc][12]\b)"
JOIN_CODE = r"\b(?=[A-Za-z-]*\d)(?=[\d-]*[A-Za-z])[A-Za-z\d-]{5,20}\b"
ENGLISH = r"[A-Za-z][A-Za-z\d'’,.!?;\-\s]*"

# What a value says is for the extractors. Here only its kind matters.
_KINDS = re.compile(
    rf"(?P<unitid>{UNIT_ID})|(?P<cefrlevel>{LEVEL})|(?P<toolname>\b[a-z]+_[a-z_]+\b)|(?P<joincode>{JOIN_CODE})"
    rf"|(?P<english>{ENGLISH})|(?P<number>\d[\d:/.]*)"
)
_LONGEST_TERM = 2
_KEPT_ENGLISH = frozenset({"hello", "hi", "thanks", "replay", "reconcile", "trace"})


def plain(text: str) -> str:
    return " ".join(words(_KINDS.sub(_kind, latin_digits(text))))


def concepts_in(plain_text: str) -> list[bool]:
    return [bool(pattern.search(plain_text)) for group in _concepts().values() for pattern in group]


def names_a_subject(plain_text: str) -> bool:
    return any(pattern.search(plain_text) for pattern in _concepts()["subjects"])


def without_concepts(text: str) -> str:
    said = " ".join(words(text))
    for pattern in (pattern for group in _concepts().values() for pattern in group):
        said = pattern.sub("", said)
    return said


def _kind(found: re.Match[str]) -> str:
    if found.lastgroup != "english":
        return f" {found.lastgroup} "
    said = words(found[0])
    if " ".join(said) in _KEPT_ENGLISH:
        return f" {said[0]} "
    return " englishsentence " if len(said) > _LONGEST_TERM else " englishword "


@cache
def _concepts() -> dict[str, list[re.Pattern[str]]]:
    groups = read_file(Path(__file__).with_name("concepts.yaml"))
    return {name: [re.compile(rf"\b(?:{pattern})\b") for pattern in group.values()] for name, group in groups.items()}
