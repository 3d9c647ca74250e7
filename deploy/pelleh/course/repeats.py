"""Nothing is asked or shown twice. Of two equal pieces, the later in the course is reported."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from pelleh.course.findings import Finding, Place
from pelleh.course.sources import Item, LessonFiles, LevelFiles
from pelleh.course.words import readable_answers_of
from pelleh_shared.course.question import Question
from pelleh_shared.course.terms import BLANK, in_dialect, words_of

# Shorter phrases, such as "Thank you very much", are vocabulary and have to come back.
_SENTENCE_WORDS_IN_A_LESSON = 3
_SENTENCE_WORDS_ACROSS_LESSONS = 5


@dataclass
class Repeats:
    """Remembers what the levels checked so far have used."""

    _fronts: dict[str, Place] = field(default_factory=dict)
    _prompts: dict[str, Place] = field(default_factory=dict)
    _examples: dict[str, list[Place]] = field(default_factory=dict)
    _shown: dict[str, list[Place]] = field(default_factory=dict)
    _asked: dict[str, list[Place]] = field(default_factory=dict)

    def check(self, level: LevelFiles) -> Iterator[Finding]:
        for files in level.lessons:
            yield from self._teaching(files)
            for item in files.practice:
                yield from self._question(item, graded=False)
            for item in files.quiz.items:
                yield from self._question(item, graded=True)
        for item in level.pool_items:
            yield from self._question(item, graded=True)

    def _teaching(self, files: LessonFiles) -> Iterator[Finding]:
        if not (lesson := files.lesson):
            return
        for m, method in enumerate(lesson.methods, start=1):
            for n, line in enumerate(method.passage, start=1):
                spoken = line.english.split(": ", maxsplit=1)[-1]
                yield from self._show(files.place.at(f"method {m}, passage line {n}"), spoken)
            for n, example in enumerate(method.examples, start=1):
                place = files.place.at(f"method {m}, example {n}")
                yield from _clash(self._examples, place, example.english)
                _remember(self._examples, place, example.english)
                yield from self._show(place, example.english)
        for n, mistake in enumerate(lesson.mistakes, start=1):
            yield from self._show(files.place.at(f"mistake {n}"), mistake.right)
        for n, card in enumerate(lesson.flashcards, start=1):
            place = files.place.at(f"flashcard {n}")
            yield from self._show(place, card.example)
            # Case tells `May` from `may`.
            first = self._fronts.setdefault(in_dialect(card.front, "american").rstrip(".!?"), place)
            if first is not place:
                yield place.finding("repeat", f"the front `{card.front}` repeats {first.briefly}")

    def _show(self, place: Place, sentence: str) -> Iterator[Finding]:
        yield from _clash(self._asked, place, sentence)
        _remember(self._shown, place, sentence)

    def _question(self, item: Item, *, graded: bool) -> Iterator[Finding]:
        place, question = item.place, item.question
        asked = " ".join(words_of(f"{question.audio} {question.prompt}".replace(BLANK, " BLANK "), keep_case=True))
        first = self._prompts.setdefault(asked if question.exact else asked.lower(), place)
        if first is not place:
            yield place.finding("repeat", f"the prompt repeats {first.briefly}")
            return
        sentences = _sentences_of(question)
        earlier = (self._asked, self._shown) if graded else (self._asked,)
        yield from [clash for used in earlier for sentence in sentences for clash in _clash(used, place, sentence)][:1]
        for sentence in sentences:
            _remember(self._asked if graded else self._shown, place, sentence)


def _sentences_of(question: Question) -> list[str]:
    """The English that a right answer puts together. A `write` only has models, which nobody must match."""
    if question.type == "short_answer":
        return []
    answers = readable_answers_of(question)
    if BLANK in question.prompt:
        return [question.prompt.replace(BLANK, answer) for answer in answers]
    english = [answer for answer in answers if question.type == "translation" or answer.endswith((".", "?", "!"))]
    return english + ([question.audio] if question.audio else [])


def _remember(used: dict[str, list[Place]], place: Place, sentence: str) -> None:
    used.setdefault(" ".join(words_of(sentence)), []).append(place)


def _clash(used: dict[str, list[Place]], place: Place, sentence: str) -> Iterator[Finding]:
    words = words_of(sentence)
    for earlier in used.get(" ".join(words), ()):
        same_lesson = earlier.file.parts[-2:] == place.file.parts[-2:]
        if len(words) >= (_SENTENCE_WORDS_IN_A_LESSON if same_lesson else _SENTENCE_WORDS_ACROSS_LESSONS):
            yield place.finding("repeat", f"`{sentence}` repeats {earlier.briefly}")
            return
