"""What is due: today's queue within the caps, its size, and the days ahead."""

from dataclasses import dataclass
from datetime import date

from pelleh_lesson.flashcards.rows import CARDS, Row
from pelleh_lesson.flashcards.scheduling import DAY, day_start, waits
from pelleh_lesson.flashcards.shelf import Shelf, within_a_reply, zone_of
from pelleh_shared.contracts.flashcard_reviews import (
    DayCount,
    DeckSummary,
    DueFlashcard,
    FlashcardQueue,
    Forecast,
    GetDeckSummary,
    GetFlashcardForecast,
    GetFlashcardQueue,
)
from pelleh_shared.contracts.flashcards import MAX_DECK
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature
from pelleh_shared.store.mongo import Document, aggregate
from pelleh_shared.text.days import study_day

SEEN = {"phase": {"$in": ["stepping", "learnt"]}}

feature = Feature()


@dataclass(frozen=True)
class Portion:
    where: Document
    size: int

    async def cards(self, shelf: Shelf, day: date) -> list[DueFlashcard]:
        rows = await shelf.find(self.where, sort=("turn", 1), limit=self.size) if self.size else []
        return [_due(row, day) for row in rows]


@feature.answers(GetFlashcardQueue)
async def get_queue(context: Context, _: GetFlashcardQueue) -> FlashcardQueue:
    shelf, zone = await Shelf.open_to_read(context), await zone_of(context)
    today = study_day(context.at, zone)
    cards = [card for portion in await _portions(shelf, today, zone) for card in await portion.cards(shelf, today)]
    tomorrow = {"phase": "learnt", "turn": {"$gte": _end(today, zone), "$lt": _end(today + DAY, zone)}}
    ahead = await Portion(tomorrow, shelf.deck.caps.daily_cards).cards(shelf, today + DAY)
    return FlashcardQueue(now=context.at, cards=within_a_reply(cards), tomorrow=within_a_reply(ahead))


@feature.answers(GetDeckSummary)
async def get_summary(context: Context, _: GetDeckSummary) -> DeckSummary:
    shelf, zone = await Shelf.open(context), await zone_of(context)
    deck, today = shelf.deck, study_day(context.at, zone)
    begun, due, new = await _portions(shelf, today, zone)
    return DeckSummary(
        total=deck.total,
        unseen=deck.unseen,
        due_today=begun.size + due.size,
        new_today=new.size,
        reviewed_today=deck.on(today).cards,
        caps=deck.caps,
        export=next((export for export in reversed(deck.exports) if export.expires_at > context.at), None),
    )


@feature.answers(GetFlashcardForecast)
async def get_forecast(context: Context, request: GetFlashcardForecast) -> Forecast:
    shelf, zone = await Shelf.open(context), await zone_of(context)
    days = [study_day(context.at, zone) + DAY * ahead for ahead in range(request.days)]
    bounds = [0.0, *(_end(day, zone) for day in days)]
    pipeline: list[Document] = [
        {"$match": SEEN | {"stream": shelf.stream, "turn": {"$lt": bounds[-1]}}},
        {"$bucket": {"groupBy": "$turn", "boundaries": bounds}},
    ]
    counts = {bucket["_id"]: bucket["count"] for bucket in await aggregate(context.table(CARDS).rows, pipeline)}
    return Forecast(
        due=tuple(DayCount(day=day, cards=counts.get(start, 0)) for day, start in zip(days, bounds, strict=False)),
        reviewed=tuple(DayCount(day=day, cards=tally.cards) for day, tally in shelf.deck.days.items()),
    )


async def _portions(shelf: Shelf, today: date, zone: str) -> tuple[Portion, Portion, Portion]:
    """Cards begun today are always finished. Then the due ones take the cap's room, and new ones what is left."""
    caps, done = shelf.deck.caps, shelf.deck.on(today)
    begun = {"phase": "stepping", "day": {"$gte": today.isoformat()}}
    due = SEEN | {"turn": {"$lt": _end(today, zone)}, "day": {"$lt": today.isoformat()}}
    room = max(caps.daily_cards - done.cards, 0)
    due_size = await shelf.count(due, limit=room)
    new_size = max(min(caps.daily_new - done.new, room - due_size, shelf.deck.unseen), 0)
    begun_size = await shelf.count(begun, limit=MAX_DECK)
    return Portion(begun, begun_size), Portion(due, due_size), Portion({"phase": "new"}, new_size)


def _end(day: date, zone: str) -> float:
    return day_start(day + DAY, zone).timestamp()


def _due(row: Row, day: date) -> DueFlashcard:
    return DueFlashcard.model_validate(row.__dict__ | {"waits": waits(row.memory, day)})
