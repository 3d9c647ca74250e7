"""What may happen to a deck. An order quotes the cards that it is about, as of one revision of the deck."""

from dataclasses import dataclass
from datetime import datetime

from pelleh_lesson.flashcards import wording
from pelleh_lesson.flashcards.deck import CATEGORY, Deck, evolve
from pelleh_lesson.flashcards.events import (
    FlashcardCapsSet,
    FlashcardEdited,
    FlashcardReviewed,
    FlashcardReviewUndone,
    FlashcardsDeleted,
    FlashcardsExported,
    LessonJoinedDeck,
    Newcomer,
    Review,
)
from pelleh_lesson.flashcards.rows import Row
from pelleh_lesson.flashcards.saving import Save, fault_of, sort_out
from pelleh_lesson.flashcards.scheduling import reviewed
from pelleh_shared.contracts.flashcard_reviews import Caps, Rating
from pelleh_shared.contracts.flashcards import Export
from pelleh_shared.messages import Event
from pelleh_shared.runtime.decider import Decider


@dataclass(frozen=True)
class JoinLesson:
    lesson_id: str
    delivery_id: str
    save: Save


@dataclass(frozen=True)
class KeepMistakes:
    save: Save
    at: datetime
    zone: str
    review_id: str


@dataclass(frozen=True)
class Rewrite:
    row: Row | None
    card: Newcomer
    expected_version: int
    same_front: tuple[Row, ...] = ()


@dataclass(frozen=True)
class Rate:
    row: Row | None
    rating: Rating
    review_id: str
    made_at: datetime
    now: datetime
    zone: str


@dataclass(frozen=True)
class Undo:
    row: Row | None
    review_id: str


@dataclass(frozen=True)
class Remove:
    rows: tuple[Row, ...]


Order = Save | JoinLesson | KeepMistakes | Rewrite | Rate | Undo | Remove | Caps | Export


@dataclass(frozen=True)
class AsOf:
    revision: int
    order: Order


def decide(deck: Deck, given: AsOf) -> list[Event]:
    if given.revision != deck.revision:
        raise wording.DECK_MOVED()
    match order := given.order:
        case Save():
            return _saved(deck, order)
        case JoinLesson(lesson_id, delivery_id, save):
            # Only once, so that a reteaching does not bring back what the learner deleted.
            cards = [] if lesson_id in deck.lessons else _saved(deck, save)
            return [LessonJoinedDeck(lesson_id=lesson_id, delivery_id=delivery_id), *cards]
        case KeepMistakes(save, at, zone, review_id):
            # Making a mistake again is forgetting its card.
            again = (row for row in save.known if row.source == "mistake" and row.memory)
            return [*_saved(deck, save), *(_rated(Rate(row, "again", review_id, at, at, zone)) for row in again)]
        case Rewrite():
            return [_rewritten(order)]
        case Rate(row, review_id=review_id):
            return [] if any(past.id == review_id for past in _found(row).reviews) else [_rated(order)]
        case Undo(row, review_id):
            row = _found(row)
            if not row.reviews or row.reviews[-1].id != review_id:
                raise wording.NOT_THE_LAST_REVIEW()
            return [FlashcardReviewUndone(card_id=row.card_id, review=row.reviews[-1])]
        case Remove(rows):
            unseen = sum(row.memory is None for row in rows)
            return [FlashcardsDeleted(card_ids=tuple(row.card_id for row in rows), unseen=unseen)] if rows else []
        case Caps():
            return [FlashcardCapsSet(caps=order)]
        case Export():
            if not deck.total:
                raise wording.EMPTY_DECK()
            return [FlashcardsExported(export=order)]


def _saved(deck: Deck, order: Save) -> list[Event]:
    saved = sort_out(deck, order)
    return [saved] if saved.added or saved.merged else []


def _rewritten(order: Rewrite) -> FlashcardEdited:
    row = _found(order.row)
    if row.version != order.expected_version:
        raise wording.EDIT_CONFLICT(version=row.version)
    if fault := fault_of(order.card):
        raise wording.refusal_for(fault)
    if any(other.card_id != row.card_id and other.lesson_id == row.lesson_id for other in order.same_front):
        raise wording.refusal_for("DUPLICATE_FRONT")
    return FlashcardEdited(card=order.card)


def _rated(order: Rate) -> FlashcardReviewed:
    row = _found(order.row)
    # A device's clock may be wrong, and the review is still worth more than its time.
    made_at = min(max(order.made_at, row.added_at), order.now)
    after = reviewed(row.memory, order.rating, made_at, order.zone)
    review = Review(id=order.review_id, day=after.day, before=row.memory)
    return FlashcardReviewed(card_id=row.card_id, rating=order.rating, made_at=made_at, review=review, after=after)


def _found(row: Row | None) -> Row:
    if row is None:
        raise wording.refusal_for("NOT_FOUND")
    return row


DECK = Decider(CATEGORY, Deck(), decide, evolve)
