"""Saves, edits, deletes and exports cards, and says what each would do."""

from collections.abc import Sequence
from datetime import timedelta
from functools import partial

from pelleh_lesson.flashcards import wording
from pelleh_lesson.flashcards.events import FlashcardsDeleted, FlashcardsExported, FlashcardsSaved
from pelleh_lesson.flashcards.rows import CARDS, Row
from pelleh_lesson.flashcards.rules import DECK, Remove, Rewrite
from pelleh_lesson.flashcards.saving import Save, sort_out
from pelleh_lesson.flashcards.shelf import SCAN_PAGE, Shelf, change
from pelleh_shared.contracts.cards import Preview
from pelleh_shared.contracts.flashcards import (
    Batch,
    CheckFlashcards,
    Deleted,
    DeleteFlashcards,
    EditFlashcard,
    Export,
    ExportFlashcards,
    Flashcard,
    Saved,
    SaveFlashcards,
)
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature

EXPORT_LASTS = timedelta(hours=1)
DELETED_PER_COMMIT = 2500

feature = Feature(views=[CARDS])


@feature.answers(SaveFlashcards)
async def save(context: Context, command: SaveFlashcards) -> Saved:
    deck, order, events = await change(context, partial(_saving, command))
    return _report(next((it for it in events if isinstance(it, FlashcardsSaved)), None) or sort_out(deck, order))


@feature.answers(CheckFlashcards)
async def check(context: Context, batch: Batch) -> Saved:
    shelf = await Shelf.open(context)
    return _report(sort_out(shelf.deck, await _saving(batch, shelf)))


@feature.previews_card(SaveFlashcards)
async def preview_save(context: Context, command: SaveFlashcards) -> Preview:
    saved = await check(context, command)
    if not saved.saved_count:
        raise wording.refusal_for(saved.rejected[0].reason)
    return Preview(command, wording.save_preview(command.cards, saved))


@feature.answers(EditFlashcard)
async def edit(context: Context, command: EditFlashcard) -> Flashcard:
    async def rewrite(shelf: Shelf) -> Rewrite:
        [card] = await shelf.newcomers([(command.card_id, command)])
        same_front = await shelf.find({"front_key": card.front_key})
        return Rewrite(await shelf.get(command.card_id), card, command.expected_version, tuple(same_front))

    _, order, _ = await change(context, rewrite)
    if order.row is None:
        raise wording.refusal_for("NOT_FOUND")
    return order.row.but(**order.card.__dict__, version=command.expected_version + 1).shown()


@feature.previews_card(EditFlashcard)
async def preview_edit(_: Context, command: EditFlashcard) -> Preview:
    return Preview(command, wording.edit_preview(command))


@feature.answers(DeleteFlashcards)
async def delete(context: Context, command: DeleteFlashcards) -> Deleted:
    async def remove(card_ids: Sequence[str], shelf: Shelf) -> Remove:
        return Remove(tuple(await shelf.by_ids(card_ids)))

    chosen = [row.card_id for row in await _selected(await Shelf.open(context), command)]
    deleted = 0
    for start in range(0, len(chosen), DELETED_PER_COMMIT):
        part = chosen[start : start + DELETED_PER_COMMIT]
        # Named by its first card, so a run that resumes after a crash takes no finished step for its own.
        _, _, events = await change(context, partial(remove, part), step=f"delete {part[0]}")
        deleted += sum(len(event.card_ids) for event in events if isinstance(event, FlashcardsDeleted))
    return Deleted(deleted_count=deleted)


@feature.previews_card(DeleteFlashcards)
async def preview_delete(context: Context, command: DeleteFlashcards) -> Preview:
    if not command.model_dump(exclude_defaults=True, exclude={"added_up_to"}):
        raise wording.NOTHING_NAMED()
    shelf = await Shelf.open_to_read(context)
    command = command.but(added_up_to=shelf.deck.ever_added)
    if not (rows := await _selected(shelf, command)):
        raise wording.NOTHING_SELECTED()
    return Preview(command, wording.delete_preview(rows))


@feature.answers(ExportFlashcards)
async def export(context: Context, command: ExportFlashcards) -> Export:
    async def granted(_: Shelf) -> Export:
        export_id, expires_at = context.new_id("export"), context.at + EXPORT_LASTS
        download = f"/v1/flashcards/exports/{export_id}"
        return Export(export_id=export_id, format=command.format, expires_at=expires_at, download=download)

    _, _, events = await change(context, granted)
    return next(event.export for event in events if isinstance(event, FlashcardsExported))


@feature.previews_card(ExportFlashcards)
async def preview_export(context: Context, command: ExportFlashcards) -> Preview:
    return Preview(command, wording.export_preview((await context.load(DECK, context.person)).total, command.format))


async def _saving(batch: Batch, shelf: Shelf) -> Save:
    named = ((card.card_id or shelf.context.new_id(f"card {place}"), card) for place, card in enumerate(batch.cards))
    return await shelf.saving(named, batch.source, batch.lesson_id, merge=batch.merge)


async def _selected(shelf: Shelf, command: DeleteFlashcards) -> list[Row]:
    where = {"_id": {"$in": [f"{shelf.stream}/{id_}" for id_ in command.card_ids]}} if command.card_ids else {}
    return [row async for row in shelf.matching(command, where, (command.added_up_to or 0) + 1, SCAN_PAGE)]


def _report(saved: FlashcardsSaved) -> Saved:
    card_ids = (*saved.added, *(addition.card_id for addition in saved.merged))
    return Saved(
        status="ok" if not saved.rejected else "partial" if card_ids else "failed",
        saved_count=len(card_ids),
        merged_count=len(saved.merged),
        card_ids=card_ids,
        rejected=tuple(rejected.but(message=wording.REASONS[rejected.reason]) for rejected in saved.rejected),
        error_code=None if card_ids else saved.rejected[0].reason,
    )
