"""Looks a word up in the course's flashcards, in either dialect or in Persian."""

import asyncio
import re
from functools import cache

from pelleh_lesson.course import Flashcard, Lesson, lesson_ids, load_lesson
from pelleh_lesson.sittings import refuse_during_a_sitting
from pelleh_shared.contracts.words import LookUpWord, WordEntry, Words
from pelleh_shared.course.terms import in_dialect
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature
from pelleh_shared.text.persian import fold

MAX_ENTRIES = 8
MAX_SUGGESTIONS = 3
LEAST_LIKENESS = 75

_BOTH_DIALECTS = re.compile(r"(.+) \(UK\), (.+) \(US\)")
_WORD = re.compile(r"[\w']+")

feature = Feature()


@feature.answers(LookUpWord)
async def look_up_word(context: Context, request: LookUpWord) -> Words:
    await refuse_during_a_sitting(context)
    return await asyncio.to_thread(look_up, request.word)


def look_up(typed: str) -> Words:
    """Entries that are the word come first, then those that contain it, each in course order."""
    from rapidfuzz import fuzz, process

    wanted = _spaced(typed)
    found = [(wanted not in terms, entry) for terms, entry in _index() if any(wanted in term for term in terms)]
    if found:
        found.sort(key=lambda pair: pair[0])
        return Words(entries=tuple(entry for _, entry in found[:MAX_ENTRIES]), exact=True)
    entries = {term.strip(): entry for terms, entry in reversed(_index()) for term in terms}
    alike = process.extract(wanted.strip(), list(entries), scorer=fuzz.ratio, score_cutoff=LEAST_LIKENESS)
    return Words(entries=tuple(dict.fromkeys(entries[term] for term, *_ in alike))[:MAX_SUGGESTIONS], exact=False)


@cache
def _index() -> tuple[tuple[tuple[str, ...], WordEntry], ...]:
    entries = (_entry(lesson, card) for lesson in map(load_lesson, lesson_ids()) for card in lesson.flashcards)
    return tuple((_terms(entry), entry) for entry in entries)


def _entry(lesson: Lesson, card: Flashcard) -> WordEntry:
    american, british = in_dialect(card.front, "american"), in_dialect(card.front, "british")
    if both := _BOTH_DIALECTS.fullmatch(card.front):
        british, american = both.groups()
    return WordEntry(
        word=american,
        meaning_fa=in_dialect(card.back, "american"),
        example=in_dialect(card.example, "american"),
        american=american,
        british=british,
        level=lesson.level,
        lesson_id=lesson.id,
    )


def _terms(entry: WordEntry) -> tuple[str, ...]:
    meanings = re.split("[،؛]", re.sub(r"\(.*?\)", "", entry.meaning_fa))
    return tuple(_spaced(term) for term in (entry.american, entry.british, *meanings) if term.strip())


def _spaced(text: str) -> str:
    """With a space at each end, so that only whole words match."""
    return f" {' '.join(_WORD.findall(fold(text)))} "
