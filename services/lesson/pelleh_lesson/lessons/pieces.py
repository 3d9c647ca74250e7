"""The part of a lesson that one delivery teaches."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from pelleh_lesson.course import Flashcard, Lesson, Method, Mistake
from pelleh_lesson.learner.state import Learner
from pelleh_lesson.lessons.drills import extra_drills
from pelleh_lesson.lessons.fit import Portion
from pelleh_lesson.lessons.teaching import method_for

Part = TypeVar("Part")


@dataclass(frozen=True)
class Piece:
    method_name: str
    method: Method
    mistakes: Sequence[Mistake]
    flashcards: Sequence[Flashcard]


def piece_of(lesson: Lesson, portion: Portion, failures: int, learner: Learner) -> Piece:
    """The explanation is never cut, since the quiz asks about all of it."""
    name, method = method_for(lesson, failures, learner.misses, learner.retaught)
    drills = extra_drills(lesson, failures)[: portion.drills] if lesson.flashcards else []
    cut = {"examples": method.examples[: portion.examples], "practice": (*method.practice[: portion.practice], *drills)}
    # After the written methods, the typical mistakes come back as practice instead.
    mistakes = _share(lesson.mistakes, portion.mistakes, failures) if failures < len(lesson.methods) else ()
    return Piece(name, method.model_copy(update=cut), mistakes, _share(lesson.flashcards, portion.flashcards, failures))


def words_left_out(lesson: Lesson, portion: Portion, learner: Learner) -> tuple[str, ...]:
    """The lesson's English words that none of the learner's pieces has shown, for the quiz to avoid."""
    pieces = [piece_of(lesson, portion, failures, learner) for failures in range(learner.failures + 1)]
    shown = _words(text for one in pieces for text in _texts([one.method], one.mistakes, one.flashcards))
    return tuple(sorted(_words(_texts(lesson.methods, lesson.mistakes, lesson.flashcards)) - shown))


def _share(parts: Sequence[Part], count: int | None, failures: int) -> Sequence[Part]:
    """A reteaching goes on from where the last piece stopped."""
    if count is None or count >= len(parts):
        return parts
    return [parts[place % len(parts)] for place in range(failures * count, (failures + 1) * count)]


def _texts(methods: Sequence[Method], mistakes: Sequence[Mistake], cards: Sequence[Flashcard]) -> list[str]:
    texts = [one.right for one in mistakes] + [f"{card.front} {card.example}" for card in cards]
    for method in methods:
        texts += [method.explanation, method.summary, *(one.english for one in (*method.passage, *method.examples))]
    return texts


def _words(texts: Iterable[str]) -> set[str]:
    return set(re.findall("[a-z]+", " ".join(texts).lower()))
