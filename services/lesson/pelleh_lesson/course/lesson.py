"""What a lesson file holds."""

import re
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from pelleh_shared.course.files import Text, lesson_id_of, lines_of, read_file
from pelleh_shared.course.question import Question
from pelleh_shared.course.terms import Goal, Level, Skill

MethodKind = Literal["rule", "discovery", "contrast", "task"]

# A list of tags may be quoted, or written without its brackets.
_Tags = BeforeValidator(lambda tags: re.findall(r"[^\s,\[\]]+", tags) if isinstance(tags, str) else tags)


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class _Line(_Part):
    """A part written on one line, with its fields in order."""

    @model_validator(mode="before")
    @classmethod
    def _name_columns(cls, columns: object) -> object:
        return dict(zip(cls.model_fields, columns, strict=True)) if isinstance(columns, list) else columns


class Sentence(_Line):
    english: Text
    persian: Text


class Mistake(_Line):
    wrong: Text
    right: Text
    why: Text


class Flashcard(_Line):
    front: Text
    back: Text
    example: Text


class Method(_Part):
    """One complete way to teach the lesson's objective."""

    kind: MethodKind
    explanation: Text
    passage: Annotated[tuple[Sentence, ...], lines_of("english", "persian")] = ()
    examples: Annotated[tuple[Sentence, ...], lines_of("english", "persian")]
    practice: tuple[Question, ...]
    summary: Text


class Outline(BaseModel):
    """What a roadmap needs to know of a lesson."""

    model_config = ConfigDict(frozen=True, extra="ignore")

    id: str
    level: Level
    title: Text
    stage: Text
    objective: Text
    topics: dict[str, Text]
    skills: Annotated[tuple[Skill, ...], _Tags] = Field(min_length=1)
    goals: Annotated[tuple[Goal, ...], _Tags] = Field(min_length=1)
    builds_on: str = Field(default="", pattern=r"^([abc][12]-\d\d)?$")
    """It needs the level's lessons only up to this one, and may be brought forward. By default it needs them all."""
    pairs: Annotated[tuple[tuple[Text, Text], ...], lines_of("word", "word")] = ()

    @classmethod
    def read(cls, path: Path) -> Self:
        return cls.model_validate(read_file(path) | {"id": lesson_id_of(path), "level": path.parent.name.upper()})


class Lesson(Outline):
    model_config = ConfigDict(extra="forbid")

    methods: tuple[Method, ...]
    mistakes: Annotated[tuple[Mistake, ...], lines_of("wrong", "right", "why")]
    flashcards: Annotated[tuple[Flashcard, ...], lines_of("front", "back", "example")]
