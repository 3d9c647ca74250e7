"""Reviewing flashcards: what is due, rating a card, and the daily caps."""

from datetime import date, datetime
from typing import Annotated, Literal

from pydantic import AwareDatetime, BeforeValidator, Field

from pelleh_shared.contracts.fields import AnyDigits, Id, Lowered
from pelleh_shared.contracts.flashcards import Export, Flashcard
from pelleh_shared.messages import Command, Model, Request

Rating = Literal["again", "hard", "good", "easy"]
RATINGS: tuple[Rating, ...] = ("again", "hard", "good", "easy")

_BY_NUMBER = {str(number): rating for number, rating in enumerate(RATINGS, start=1)}
TypedRating = Annotated[Rating, BeforeValidator(lambda typed: _BY_NUMBER.get(str(typed), typed)), Lowered]


class Caps(Model):
    """How many cards are offered in a study day. A review past a cap still counts."""

    daily_cards: Annotated[int, Field(ge=1, le=1000), AnyDigits] = 150
    daily_new: Annotated[int, Field(ge=0, le=1000), AnyDigits] = 30


class SetFlashcardCaps(Command[Caps], Caps):
    service = "lesson"
    roles = ("learner",)


class Scheduled(Model):
    card_id: str
    review_id: str
    reviewed_at: datetime | None
    """Of the review that now stands last."""
    due: datetime | None
    waits: dict[Rating, int]
    """For each rating, the seconds until the card would come back."""


class ReviewFlashcard(Command[Scheduled]):
    service = "lesson"
    roles = ("learner",)
    card_id: Id
    rating: TypedRating
    reviewed_at: AwareDatetime | None = None
    """When the learner rated it, if that was earlier than now."""
    review_id: Id | None = None
    """A device that is offline names its reviews, so that it can undo one."""


class UndoFlashcardReview(Command[Scheduled]):
    service = "lesson"
    roles = ("learner",)
    card_id: Id
    review_id: Id


class DueFlashcard(Flashcard):
    waits: dict[Rating, int]


class FlashcardQueue(Model):
    now: datetime
    cards: tuple[DueFlashcard, ...]
    """Today's, in order and within the caps."""
    tomorrow: tuple[DueFlashcard, ...]
    """For a device that may be offline by then."""


class GetFlashcardQueue(Request[FlashcardQueue]):
    service = "lesson"
    roles = ("learner",)


class DeckSummary(Model):
    total: int
    unseen: int
    due_today: int
    """Cards seen before that are left today, within the caps."""
    new_today: int
    reviewed_today: int
    caps: Caps
    export: Export | None = None
    """The latest confirmed export, while it can be downloaded."""


class GetDeckSummary(Request[DeckSummary]):
    """Numbers only, so it also answers during a test."""

    service = "lesson"
    roles = ("learner",)


class DayCount(Model):
    day: date
    cards: int


class Forecast(Model):
    due: tuple[DayCount, ...]
    """One entry a study day from today, which includes what is overdue."""
    reviewed: tuple[DayCount, ...]
    """The last 120 study days on which cards were reviewed, oldest first."""


class GetFlashcardForecast(Request[Forecast]):
    service = "lesson"
    roles = ("learner",)
    days: Annotated[int, Field(ge=1, le=90), AnyDigits] = 14
