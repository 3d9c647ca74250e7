"""A deck's state. It holds no card, so a review costs the same in a deck of any size."""

from datetime import date

from pelleh_lesson.flashcards.events import (
    FlashcardCapsSet,
    FlashcardReviewed,
    FlashcardReviewUndone,
    FlashcardsDeleted,
    FlashcardsExported,
    FlashcardsSaved,
    LessonJoinedDeck,
    Review,
)
from pelleh_shared.contracts.flashcard_reviews import Caps
from pelleh_shared.contracts.flashcards import Export
from pelleh_shared.messages import Event, Model

CATEGORY = "deck"
DAYS_KEPT = 120
DELIVERIES_KEPT = 5
EXPORTS_KEPT = 5


class Tally(Model):
    cards: int = 0
    new: int = 0


class Deck(Model):
    revision: int = 0
    """Counts events. An order that quotes cards names the revision at which it read them."""
    ever_added: int = 0
    total: int = 0
    unseen: int = 0
    caps: Caps = Caps()
    days: dict[date, Tally] = {}
    lessons: dict[str, tuple[str, ...]] = {}
    """The course lessons whose cards have joined, each with its latest deliveries."""
    exports: tuple[Export, ...] = ()

    def on(self, day: date) -> Tally:
        return self.days.get(day, Tally())

    def course_lesson(self, lesson_id: str | None) -> str | None:
        """Clients know a lesson by its delivery, and its cards outlive a reteaching."""
        return next((lesson for lesson, deliveries in self.lessons.items() if lesson_id in deliveries), lesson_id)


def evolve(deck: Deck, event: Event) -> Deck:
    deck = deck.but(revision=deck.revision + 1)
    match event:
        case FlashcardsSaved():
            added = len(event.added)
            return deck.but(ever_added=deck.ever_added + added, total=deck.total + added, unseen=deck.unseen + added)
        case FlashcardsDeleted():
            return deck.but(total=deck.total - len(event.card_ids), unseen=deck.unseen - event.unseen)
        case LessonJoinedDeck():
            deliveries = (*deck.lessons.get(event.lesson_id, ()), event.delivery_id)[-DELIVERIES_KEPT:]
            return deck.but(lessons=deck.lessons | {event.lesson_id: deliveries})
        case FlashcardReviewed():
            return _counted(deck, event.review, 1)
        case FlashcardReviewUndone():
            return _counted(deck, event.review, -1)
        case FlashcardCapsSet():
            return deck.but(caps=event.caps)
        case FlashcardsExported():
            return deck.but(exports=(*deck.exports, event.export)[-EXPORTS_KEPT:])
    return deck


def _counted(deck: Deck, review: Review, sign: int) -> Deck:
    if not review.is_first_of_day:
        return deck
    new, tally = sign * (review.before is None), deck.on(review.day)
    days = deck.days | {review.day: Tally(cards=tally.cards + sign, new=tally.new + new)}
    kept = [day for day in sorted(days) if days[day].cards > 0][-DAYS_KEPT:]
    return deck.but(unseen=deck.unseen - new, days={day: days[day] for day in kept})
