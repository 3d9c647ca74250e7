"""One learner's deck with its rows, read together and changed against what was read."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar
from weakref import WeakValueDictionary

from pelleh_lesson.flashcards.deck import Deck
from pelleh_lesson.flashcards.events import Newcomer
from pelleh_lesson.flashcards.rows import CARDS, Row
from pelleh_lesson.flashcards.rules import DECK, AsOf, Order
from pelleh_lesson.flashcards.saving import Save
from pelleh_lesson.flashcards.wording import DECK_MOVED
from pelleh_lesson.lessons.rules import LESSON
from pelleh_lesson.sittings import refuse_during_a_sitting
from pelleh_shared.contracts.flashcards import Faces, Selection, Source
from pelleh_shared.contracts.plans import Plan
from pelleh_shared.messages import Event, M
from pelleh_shared.refusal import UNAVAILABLE, Refusal
from pelleh_shared.runtime.context import Context
from pelleh_shared.store.mongo import Document
from pelleh_shared.text.persian import fold, search_key

TRIES = 8
SCAN_PAGE = 500
REPLY_BYTES = 400_000
"""Two such lists fit in one message on the bus."""

Given = TypeVar("Given", bound=Order)

# Only spares one replica's requests from undoing each other's reads. The revision is what keeps a deck right.
_turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()


@dataclass(frozen=True)
class Shelf:
    context: Context
    deck: Deck

    @classmethod
    async def open(cls, context: Context) -> "Shelf":
        deck = await context.load(DECK, context.person)
        await context.table(CARDS).refresh(context.person)
        return cls(context, deck)

    @classmethod
    async def open_to_read(cls, context: Context) -> "Shelf":
        """Cards are help, which a closed-book test locks."""
        await refuse_during_a_sitting(context)
        return await cls.open(context)

    @property
    def stream(self) -> str:
        return DECK.stream(self.context.person)

    async def find(self, where: Document, *, sort: tuple[str, int] | None = None, limit: int = 0) -> list[Row]:
        table = self.context.table(CARDS)
        return await table.find(where | {"stream": self.stream}, sort=sort and [sort], limit=limit)

    async def count(self, where: Document, *, limit: int) -> int:
        rows = self.context.table(CARDS).rows
        return await rows.count_documents(where | {"stream": self.stream, "live": True}, limit=limit) if limit else 0

    async def by_ids(self, card_ids: Iterable[str]) -> list[Row]:
        return await self.context.table(CARDS).having(self.stream, "_id", (f"{self.stream}/{id_}" for id_ in card_ids))

    async def get(self, card_id: str) -> Row | None:
        return next(iter(await self.by_ids([card_id])), None)

    async def matching(self, chosen: Selection, where: Document, before: int | None, page: int) -> AsyncIterator[Row]:
        """Newest first. Text is sealed, so a search opens the rows a page at a time."""
        clear = {"lesson_id": self.deck.course_lesson(chosen.lesson_id), "source": chosen.source}
        where = where | {field: value for field, value in clear.items() if value}
        query, tag = search_key(chosen.query), fold(tag_of(chosen.tag))
        before = self.deck.ever_added + 1 if before is None else before
        page = SCAN_PAGE if query or tag else page
        while rows := await self.find(where | {"number": {"$lt": before}}, sort=("number", -1), limit=page):
            for row in rows:
                if query in row.searchable and (not tag or tag in map(fold, row.tags)):
                    yield row
            before = rows[-1].number

    async def newcomers(self, cards: Iterable[tuple[str, Faces]]) -> tuple[Newcomer, ...]:
        key = await self.context.storage.vault.key(self.context.person, create=True)
        return tuple(
            Newcomer(
                card_id=card_id,
                front_key=key.blind(fold(card.front.replace("`", ""))),
                front=_tidy(card.front),
                back=_tidy(card.back),
                example=_tidy(card.example),
                tags=tuple(dict.fromkeys(filter(None, map(tag_of, card.tags)))),
            )
            for card_id, card in cards
        )

    async def saving(
        self, given: Iterable[tuple[str, Faces]], source: Source, lesson_id: str | None = None, *, merge: bool = False
    ) -> Save:
        cards, lesson_id = await self.newcomers(given), self.deck.course_lesson(lesson_id)
        same_front, same_id, in_lesson = await asyncio.gather(
            self.context.table(CARDS).having(self.stream, "front_key", (card.front_key for card in cards)),
            self.by_ids(card.card_id for card in cards),
            self.count({"lesson_id": lesson_id}, limit=SCAN_PAGE if lesson_id else 0),
        )
        known = {row.card_id: row for row in same_front + same_id}
        return Save(cards, source, lesson_id, merge, tuple(known.values()), in_lesson)


async def change(
    context: Context, order_from: Callable[[Shelf], Awaitable[Given]], step: str = "deck"
) -> tuple[Deck, Given, Sequence[Event]]:
    """Read, order and commit; again if another replica changed the deck in between."""
    async with _turns.setdefault(context.person, asyncio.Lock()):
        for _ in range(TRIES):
            shelf = await Shelf.open(context)
            order = await order_from(shelf)
            try:
                outcome = await context.step(step).execute(DECK, context.person, AsOf(shelf.deck.revision, order))
            except Refusal as refusal:
                if refusal.code != DECK_MOVED.code:
                    raise
            else:
                return outcome.state, order, outcome.events
    raise UNAVAILABLE()


async def zone_of(context: Context) -> str:
    return zone_in((await context.load(LESSON, context.person)).plan)


def zone_in(plan: Plan | None) -> str:
    return plan.timezone if plan else str(Plan.model_fields["timezone"].default)


def within_a_reply(cards: Iterable[M]) -> tuple[M, ...]:
    kept, size = [], 0
    for card in cards:
        if (size := size + len(card.model_dump_json().encode())) > REPLY_BYTES:
            break
        kept.append(card)
    return tuple(kept)


def tag_of(typed: str) -> str:
    """As in Anki, a tag is one word."""
    return "_".join(typed.replace(",", " ").replace("،", " ").split())


def _tidy(text: str) -> str:
    return "\n".join(line.strip() for line in text.splitlines() if line.strip())
