"""A quiz tests only what has been taught."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from lemminflect import getAllLemmas

from pelleh.course.findings import Finding
from pelleh.course.sources import LevelFiles
from pelleh.course.texts import teaching_texts
from pelleh.course.words import english_words_of, forms_of, readable_answers_of
from pelleh_grading.grader.notation import spellings
from pelleh_shared.course.question import Question
from pelleh_shared.course.terms import in_dialect

_SUFFIX = re.compile(r"`-([a-z]{2,})`")
_PREFIX = re.compile(r"`([a-z]{2,})-`")


@dataclass
class Taught:
    """Remembers the words of the lessons checked so far."""

    _earlier: set[str] = field(default_factory=set)

    def check(self, level: LevelFiles) -> Iterator[Finding]:
        for files in level.lessons:
            if not files.lesson:
                continue
            practice = [answer for item in files.practice for answer in readable_answers_of(item.question)]
            teaching = " ".join([text.value for text in teaching_texts(files)] + practice)
            here = _vocabulary([teaching])
            for item in files.quiz.items:
                forms = _tested_forms(item.question)
                if any(self._is_taught(form, item.question, here) for form in forms):
                    continue
                if forms and not any(_has_affix_of(teaching, form) for form in forms):
                    message = f"`{forms[0]}` has not been taught (an affix counts when shown like `-ed` or `re-`)"
                    yield item.place.finding("untaught", message)
            self._earlier |= here

    def _is_taught(self, form: str, question: Question, here: set[str]) -> bool:
        """Some of the form is in this lesson, or all of it is known already or supplied by the question."""
        words = [forms_of(word) for word in english_words_of(form)]
        given = _vocabulary([question.prompt, question.hint, question.audio, *_distractors(question)])
        return any(word & here for word in words) or all(word & self._earlier or word & given for word in words)


def _has_affix_of(teaching: str, form: str) -> bool:
    """A lesson on `-ed` or `re-` may ask for it on a new word."""
    suffixes, prefixes = tuple(_SUFFIX.findall(teaching)), tuple(_PREFIX.findall(teaching))
    return any(word.endswith(suffixes) or word.startswith(prefixes) for word in english_words_of(form))


def _tested_forms(question: Question) -> list[str]:
    answers = readable_answers_of(question)
    if question.type == "short_answer" or not answers:
        return []
    if question.type == "multiple_choice":
        return [] if _is_name(answers[0]) else answers
    return [
        " ".join(spelling.text[start:end].strip() for start, end in spelling.tested) or spelling.text
        for pattern in question.accepted
        for spelling in spellings(pattern)
    ]


def _is_name(option: str) -> bool:
    return option.istitle() and not all(map(getAllLemmas, english_words_of(option)))


def _distractors(question: Question) -> list[str]:
    """They supply the word when only its form is asked: `painted | paints | painting`."""
    return [option for option in question.options if option not in question.accepted]


def _vocabulary(texts: Iterable[str]) -> set[str]:
    text = " ".join(texts)
    words = english_words_of(f"{text} {in_dialect(text, 'british')}")
    return {form for word in set(words) for form in forms_of(word)}
