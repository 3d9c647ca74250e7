"""Listening and speaking practice, which is never graded or stored, and the sound of a graded question."""

from typing import Annotated, Literal

from pydantic import StringConstraints

from pelleh_shared.contracts.fields import AnswerText, Id
from pelleh_shared.contracts.lessons import Example
from pelleh_shared.messages import Model, Request

Sentence = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=500)]


class Drills(Model):
    sentences: tuple[Example, ...]
    """From the learner's latest lessons, in their dialect."""
    pairs: tuple[tuple[str, str], ...]
    """Words that differ in one sound."""


class GetDrills(Request[Drills]):
    service = "lesson"
    roles = ("learner",)


class WordMatch(Model):
    status: Literal["same", "other", "missing", "extra"]
    expected: str = ""
    given: str = ""


class Comparison(Model):
    words: tuple[WordMatch, ...]
    same: bool


class CompareWords(Request[Comparison]):
    """What was typed or heard, word by word against a sentence."""

    service = "lesson"
    roles = ("learner",)
    sentence: Sentence
    answer: AnswerText


class Clip(Model):
    mp3_base64: str


class GetQuestionAudio(Request[Clip]):
    """Grading speaks the text itself, so that the text never leaves it."""

    service = "grading"
    roles = ("learner",)
    lesson_id: Id
    question_id: Id
