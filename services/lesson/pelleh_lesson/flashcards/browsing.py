"""Lists, searches and reads cards."""

from pelleh_lesson.flashcards import wording
from pelleh_lesson.flashcards.rows import Row
from pelleh_lesson.flashcards.scheduling import DAY, day_start
from pelleh_lesson.flashcards.shelf import Shelf, within_a_reply, zone_of
from pelleh_shared.contracts.flashcards import (
    ExportPage,
    Flashcard,
    Flashcards,
    GetFlashcard,
    ListFlashcards,
    ReadDeckExport,
)
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature
from pelleh_shared.store.mongo import Document
from pelleh_shared.text.days import study_day

EXPORT_PAGE = 1000

feature = Feature()


@feature.answers(GetFlashcard)
async def get_card(context: Context, request: GetFlashcard) -> Flashcard:
    if row := await (await Shelf.open_to_read(context)).get(request.card_id):
        return row.shown()
    raise wording.refusal_for("NOT_FOUND")


@feature.answers(ListFlashcards)
async def list_cards(context: Context, request: ListFlashcards) -> Flashcards:
    shelf = await Shelf.open_to_read(context)
    where: Document = {}
    if request.due_only:
        zone = await zone_of(context)
        tonight = day_start(study_day(context.at, zone) + DAY, zone).timestamp()
        where = {"$or": [{"phase": "new"}, {"turn": {"$lt": tonight}}]}
    rows = []
    async for row in shelf.matching(request, where, request.after, request.limit + 1):
        rows.append(row)
        if len(rows) > request.limit:
            break
    return _page(rows, request.limit)


@feature.answers(ReadDeckExport)
async def read_export(context: Context, request: ReadDeckExport) -> ExportPage:
    shelf = await Shelf.open_to_read(context)
    export = next((export for export in shelf.deck.exports if export.export_id == request.export_id), None)
    if export is None or export.expires_at < context.at:
        raise wording.EXPORT_NOT_FOUND()
    rows = await shelf.find({"number": {"$gt": request.after}}, sort=("number", 1), limit=EXPORT_PAGE + 1)
    page = _page(rows, EXPORT_PAGE)
    return ExportPage(cards=page.cards, next=page.next, format=export.format)


def _page(rows: list[Row], limit: int) -> Flashcards:
    cards = within_a_reply(row.shown() for row in rows[:limit])
    return Flashcards(cards=cards, next=rows[len(cards) - 1].number if len(cards) < len(rows) else None)
