"""Looking a word up in the course's flashcards."""

from typing import Annotated

from pydantic import StringConstraints

from pelleh_shared.contracts.fields import Masked
from pelleh_shared.course.terms import Level
from pelleh_shared.messages import Model, Request


class WordEntry(Model):
    word: str
    meaning_fa: str
    example: str
    american: str
    british: str
    level: Level
    lesson_id: str


class Words(Model):
    entries: tuple[WordEntry, ...]
    exact: bool
    """False if the course lacks the word, and the entries are only spelt like it."""


class LookUpWord(Request[Words]):
    """In English or Persian. Locked during a closed-book test."""

    service = "lesson"
    roles = ("learner", "teacher")
    word: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100), Masked]
