"""The view with a row for each card."""

from collections.abc import Iterable
from datetime import datetime
from typing import TypeVar, get_args

from pelleh_lesson.flashcards.deck import CATEGORY
from pelleh_lesson.flashcards.events import (
    Addition,
    FlashcardEdited,
    FlashcardReviewed,
    FlashcardReviewUndone,
    FlashcardsDeleted,
    FlashcardsSaved,
    Newcomer,
    Review,
)
from pelleh_lesson.flashcards.scheduling import Memory
from pelleh_shared.contracts.flashcards import Faces, Flashcard, Source
from pelleh_shared.store.commit import Commit
from pelleh_shared.store.mongo import Document
from pelleh_shared.store.views import View
from pelleh_shared.text.persian import search_key

UNDO_DEPTH = 5

Change = FlashcardsSaved | FlashcardEdited | FlashcardsDeleted | FlashcardReviewed | FlashcardReviewUndone
Merged = TypeVar("Merged", bound=Faces)


class Row(Flashcard, Newcomer):
    number: int
    added_at: datetime
    searchable: str = ""
    memory: Memory | None = None
    reviews: tuple[Review, ...] = ()
    """The latest ones, which can be undone."""

    def shown(self) -> Flashcard:
        return Flashcard.model_validate(self.__dict__)


def with_addition(card: Merged, addition: Addition) -> Merged:
    back, example = _lines(card.back, addition.back), _lines(card.example, addition.example)
    return card.but(back=back, example=example, tags=card.tags + addition.tags)


def evolve(row: Row | None, event: Change, commit: Commit, card_id: str) -> Row | None:
    if isinstance(event, FlashcardsSaved) and card_id in event.added:
        number = event.first_number + list(event.added).index(card_id)
        place = {"source": event.source, "lesson_id": event.lesson_id, "number": number, "added_at": commit["at"]}
        return _indexed(Row.model_validate(event.added[card_id].__dict__ | place))
    if row is None:
        return None
    match event:
        case FlashcardsSaved():
            for addition in event.merged:
                row = with_addition(row, addition) if addition.card_id == card_id else row
            return _indexed(row.but(version=row.version + 1))
        case FlashcardEdited():
            return _indexed(row.but(**event.card.__dict__, version=row.version + 1))
        case FlashcardReviewed():
            return _remembering(row, event.after, (*row.reviews, event.review)[-UNDO_DEPTH:])
        case FlashcardReviewUndone():
            return _remembering(row, event.review.before, row.reviews[:-1])
    return None


def _keys(event: Change) -> Iterable[str]:
    match event:
        case FlashcardsSaved():
            return dict.fromkeys([*event.added, *(addition.card_id for addition in event.merged)])
        case FlashcardEdited():
            return (event.card.card_id,)
        case FlashcardsDeleted():
            return event.card_ids
    return (event.card_id,)


def _clear(row: Row) -> Document:
    """`turn` orders the cards of a phase: new ones by source and then age, the others by when they are due."""
    fields = {"number": row.number, "front_key": row.front_key, "source": row.source, "lesson_id": row.lesson_id}
    if row.memory is None:
        return fields | {"phase": "new", "turn": (get_args(Source).index(row.source) << 40) + row.number}
    phase = "stepping" if row.memory.is_stepping else "learnt"
    return fields | {"phase": phase, "turn": row.memory.due.timestamp(), "day": row.memory.day.isoformat()}


def _remembering(row: Row, memory: Memory | None, reviews: tuple[Review, ...]) -> Row:
    return row.but(memory=memory, due=memory and memory.due, reviews=reviews)


def _indexed(row: Row) -> Row:
    return row.but(searchable=search_key("\0".join((row.front, row.back, row.example, *row.tags)).replace("`", "")))


def _lines(*parts: str) -> str:
    return "\n".join(filter(None, parts))


CARDS: View[Row] = View(
    "flashcards",
    CATEGORY,
    get_args(Change),
    Row,
    evolve,
    keys=_keys,
    clear=_clear,
    indexes=(("stream", "number"), ("stream", "front_key"), ("stream", "lesson_id"), ("stream", "phase", "turn")),
)
