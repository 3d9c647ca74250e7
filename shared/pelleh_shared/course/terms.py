"""The words in which every service speaks of the course."""

import re
from typing import Literal, get_args

Level = Literal["A1", "A2", "B1", "B2", "C1", "C2"]
Skill = Literal["vocabulary", "grammar", "pronunciation", "listening", "speaking", "reading", "writing"]
Goal = Literal["everyday", "travel", "work", "study", "emigration"]
Dialect = Literal["american", "british", "either"]
QuestionType = Literal["multiple_choice", "fill_blank", "translation", "short_answer"]

LEVELS: tuple[Level, ...] = get_args(Level)
BLANK = "___"

_AMERICAN_OR_BRITISH = re.compile(r"~([^~/\n]*)/([^~/\n]*)~")


def in_dialect(text: str, dialect: Dialect) -> str:
    """Resolve each `~color/colour~`. A learner with no preference reads American."""
    return _AMERICAN_OR_BRITISH.sub(r"\2" if dialect == "british" else r"\1", text)
