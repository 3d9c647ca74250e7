"""What happens in a deck's stream."""

from datetime import date, datetime

from pelleh_lesson.flashcards.scheduling import Memory
from pelleh_shared.contracts.flashcard_reviews import Caps, Rating
from pelleh_shared.contracts.flashcards import Export, Faces, Rejected, Source
from pelleh_shared.messages import Event, Model


class Newcomer(Faces):
    card_id: str
    front_key: str
    """A blind hash of the folded front, by which duplicates are found among sealed rows."""


class Addition(Model):
    """What a duplicate adds to the card that is there."""

    card_id: str
    back: str = ""
    example: str = ""
    tags: tuple[str, ...] = ()


class FlashcardsSaved(Event):
    source: Source
    lesson_id: str | None
    first_number: int
    added: dict[str, Newcomer]
    merged: tuple[Addition, ...] = ()
    rejected: tuple[Rejected, ...] = ()


class LessonJoinedDeck(Event):
    lesson_id: str
    delivery_id: str


class FlashcardEdited(Event):
    card: Newcomer


class FlashcardsDeleted(Event):
    card_ids: tuple[str, ...]
    unseen: int
    """How many of them had never been reviewed."""


class Review(Model):
    id: str
    day: date
    before: Memory | None

    @property
    def is_first_of_day(self) -> bool:
        return self.before is None or self.before.day < self.day


class FlashcardReviewed(Event):
    card_id: str
    rating: Rating
    made_at: datetime
    review: Review
    after: Memory
    """Recorded, so that a later scheduler changes no replay."""


class FlashcardReviewUndone(Event):
    card_id: str
    review: Review


class FlashcardCapsSet(Event):
    caps: Caps


class FlashcardsExported(Event):
    export: Export
