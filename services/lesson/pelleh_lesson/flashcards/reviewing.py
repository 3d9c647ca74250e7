"""Takes ratings, takes them back, and sets the daily caps."""

from collections.abc import Sequence

from pelleh_lesson.flashcards import wording
from pelleh_lesson.flashcards.events import FlashcardReviewed, FlashcardReviewUndone
from pelleh_lesson.flashcards.rules import Rate, Undo
from pelleh_lesson.flashcards.scheduling import Memory, waits
from pelleh_lesson.flashcards.shelf import Shelf, change, zone_of
from pelleh_shared.contracts.cards import Preview
from pelleh_shared.contracts.flashcard_reviews import (
    Caps,
    ReviewFlashcard,
    Scheduled,
    SetFlashcardCaps,
    UndoFlashcardReview,
)
from pelleh_shared.messages import Event
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature
from pelleh_shared.text.days import study_day

feature = Feature()


@feature.answers(ReviewFlashcard)
async def review(context: Context, command: ReviewFlashcard) -> Scheduled:
    zone, review_id = await zone_of(context), command.review_id or context.new_id("review")

    async def rate(shelf: Shelf) -> Rate:
        row = await shelf.get(command.card_id)
        return Rate(row, command.rating, review_id, command.reviewed_at or context.at, context.at, zone)

    _, order, events = await change(context, rate)
    return _scheduled(context, command.card_id, order, events, zone)


@feature.answers(UndoFlashcardReview)
async def undo(context: Context, command: UndoFlashcardReview) -> Scheduled:
    async def take_back(shelf: Shelf) -> Undo:
        return Undo(await shelf.get(command.card_id), command.review_id)

    _, order, events = await change(context, take_back)
    return _scheduled(context, command.card_id, order, events, await zone_of(context))


@feature.answers(SetFlashcardCaps)
async def set_caps(context: Context, command: SetFlashcardCaps) -> Caps:
    async def caps(_: Shelf) -> Caps:
        return Caps(daily_cards=command.daily_cards, daily_new=command.daily_new)

    return (await change(context, caps))[1]


@feature.previews_card(SetFlashcardCaps)
async def preview_caps(_: Context, command: SetFlashcardCaps) -> Preview:
    return Preview(command, wording.caps_preview(command))


def _scheduled(context: Context, card_id: str, order: Rate | Undo, events: Sequence[Event], zone: str) -> Scheduled:
    memory: Memory | None
    match events:
        case [FlashcardReviewed() as reviewed]:
            memory = reviewed.after
        case [FlashcardReviewUndone() as undone]:
            memory = undone.review.before
        case _:
            memory = order.row.memory if order.row else None
    return Scheduled(
        card_id=card_id,
        review_id=order.review_id,
        reviewed_at=memory.reviewed_at if memory else None,
        due=memory.due if memory else None,
        waits=waits(memory, study_day(context.at, zone)),
    )
