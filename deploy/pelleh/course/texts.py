"""Every piece of text in a lesson or a question, with the language that it is written in."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from pelleh.course.findings import Place
from pelleh.course.sources import Item, LessonFiles


@dataclass(frozen=True)
class Text:
    place: Place
    value: str
    kind: Literal["prose", "english", "option"] = "prose"


def teaching_texts(files: LessonFiles) -> Iterator[Text]:
    if not (lesson := files.lesson):
        return
    at = files.place.at
    yield from (Text(at(name), getattr(lesson, name)) for name in ("title", "stage", "objective"))
    yield from (Text(at(f"topic {name}"), title) for name, title in lesson.topics.items())
    for m, method in enumerate(lesson.methods, start=1):
        yield Text(at(f"method {m}, explanation"), method.explanation)
        yield Text(at(f"method {m}, summary"), method.summary)
        for name, sentences in (("passage line", method.passage), ("example", method.examples)):
            for n, sentence in enumerate(sentences, start=1):
                yield from _line(at(f"method {m}, {name} {n}"), sentence.persian, sentence.english)
    for n, mistake in enumerate(lesson.mistakes, start=1):
        yield from _line(at(f"mistake {n}"), mistake.why, mistake.wrong, mistake.right)
    for n, card in enumerate(lesson.flashcards, start=1):
        yield from _line(at(f"flashcard {n}"), card.back, card.front, card.example)
    for n, pair in enumerate(lesson.pairs, start=1):
        yield from (Text(at(f"pair {n}"), word, "english") for word in pair)
    for item in files.practice:
        yield from question_texts(item)


def question_texts(item: Item) -> Iterator[Text]:
    at, question = item.place.at, item.question
    yield from (Text(at(name), getattr(question, name)) for name in ("prompt", "hint", "why"))
    yield Text(at("audio"), question.audio, "english")
    yield from (Text(at("options"), option, "option") for option in question.options)
    yield from (Text(at("wrong"), feedback) for _, feedback in question.wrong)
    yield from (Text(at("needs"), description) for _, description in question.needs)


def _line(place: Place, persian: str, *english: str) -> Iterator[Text]:
    yield Text(place, persian)
    yield from (Text(place, part, "english") for part in english)
