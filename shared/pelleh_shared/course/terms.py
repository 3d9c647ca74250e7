"""The words in which every service speaks of the course."""

import re
from typing import Literal, get_args

Level = Literal["A1", "A2", "B1", "B2", "C1", "C2"]
Skill = Literal["vocabulary", "grammar", "pronunciation", "listening", "speaking", "reading", "writing"]
Goal = Literal["everyday", "travel", "work", "study", "emigration"]
Dialect = Literal["american", "british", "either"]
QuestionType = Literal["multiple_choice", "fill_blank", "translation", "short_answer"]

LEVELS: tuple[Level, ...] = get_args(Level)
GOALS: tuple[Goal, ...] = get_args(Goal)
BLANK = "___"

_AMERICAN_OR_BRITISH = re.compile(r"~([^~/\n]*)/([^~/\n]*)~")
_WORD = re.compile(r"[^\W_]+(?:['\u200c][^\W_]+)*")


def in_dialect(text: str, dialect: Dialect) -> str:
    """Resolve each `~color/colour~`. A learner with no preference reads American."""
    return _AMERICAN_OR_BRITISH.sub(r"\2" if dialect == "british" else r"\1", text)


def level_of(lesson_id: str) -> Level:
    return next(level for level in LEVELS if lesson_id.startswith(level.lower()))


def level_test_id(level: Level) -> str:
    """A level's test goes wherever a lesson's id does."""
    return f"{level.lower()}-test"


def is_level_test(lesson_id: str) -> bool:
    return lesson_id.endswith("-test")


def words_of(text: str, *, keep_case: bool = False) -> list[str]:
    plain = in_dialect(text, "american").replace("’", "'")
    return _WORD.findall(plain if keep_case else plain.lower())
