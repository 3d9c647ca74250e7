"""Carries a file's cards to the deck, and a deck's to a file, in chunks that fit a message and a commit."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Literal

from fastapi import Response

from pelleh_gateway.accounts.user import User
from pelleh_gateway.flashcards import wording
from pelleh_gateway.flashcards.files import Entry, Layout, read_cards
from pelleh_gateway.flashcards.files.writing import MEDIA_TYPES, write_cards
from pelleh_shared.contracts import flashcards as limits
from pelleh_shared.contracts.flashcards import (
    CheckFlashcards,
    Draft,
    Faces,
    Flashcard,
    ReadDeckExport,
    Reason,
    SaveFlashcards,
)
from pelleh_shared.messages import Model
from pelleh_shared.refusal import UNAVAILABLE, Refusal
from pelleh_shared.text.masking import MASK
from pelleh_shared.text.persian import fold, persian_digits

CHUNK_BYTES = 200_000
STORED_BYTES_PER_CARD = 170
SAMPLE_SIZE = 8
LINES_NAMED = 20

Chunk = list[tuple[int, Draft]]

# A file's cards are all in memory while it is read, so only so many are read at once.
_reading = asyncio.Semaphore(2)


class ImportOptions(Layout):
    merge: bool = False
    preview: bool = False
    """Say what would happen, and save nothing."""


class Skipped(Model):
    reason: Reason
    message: str
    count: int
    lines: tuple[int, ...]
    """The first few, as lines of the file or notes of the package."""


class Imported(Model):
    status: Literal["preview", "ok", "partial", "failed"]
    found: int
    saved_count: int
    merged_count: int
    skipped: tuple[Skipped, ...]
    shortened_examples: int
    masked: int
    sample: tuple[Faces, ...]


async def import_cards(user: User, data: bytes, options: ImportOptions) -> Imported:
    user.require("learner")
    async with _reading:
        chunks, shortened, masked = await asyncio.to_thread(_prepared, data, options)
    saved = merged = 0
    lines: defaultdict[tuple[Reason, str], list[int]] = defaultdict(list)
    for number, chunk in enumerate(chunks):
        ask = CheckFlashcards if options.preview else SaveFlashcards
        sender = replace(user, idempotency_key=user.idempotency_key and f"{user.idempotency_key}/{number}")
        try:
            done = await sender.ask(ask(cards=tuple(card for _, card in chunk), source="import", merge=options.merge))
        except Refusal as refusal:
            if refusal.code == UNAVAILABLE.code and not options.preview:
                raise wording.IMPORT_CUT_SHORT(saved=persian_digits(saved)) from refusal
            raise
        saved, merged = saved + done.saved_count, merged + done.merged_count
        for rejected in done.rejected:
            lines[rejected.reason, rejected.message].append(chunk[rejected.position][0])
    whole = (card for chunk in chunks for _, card in chunk if card.front and card.back)
    return Imported(
        status="preview" if options.preview else "ok" if not lines else "partial" if saved else "failed",
        found=sum(map(len, chunks)),
        saved_count=saved,
        merged_count=merged,
        skipped=tuple(
            Skipped(reason=reason, message=message, count=len(at), lines=tuple(sorted(at)[:LINES_NAMED]))
            for (reason, message), at in lines.items()
        ),
        shortened_examples=shortened,
        masked=masked,
        sample=tuple(Faces.model_validate(card.__dict__) for card in islice(whole, SAMPLE_SIZE)),
    )


async def download(user: User, export_id: str) -> Response:
    cards: list[Flashcard] = []
    after: int | None = 0
    while after is not None:
        page = await user.ask(ReadDeckExport(export_id=export_id, after=after))
        cards += page.cards
        after = page.next
    file = await asyncio.to_thread(write_cards, cards, page.format, user.person)
    disposition = {"Content-Disposition": f'attachment; filename="pelleh.{page.format}"'}
    return Response(file, media_type=MEDIA_TYPES[page.format], headers=disposition)


def _prepared(data: bytes, layout: Layout) -> tuple[list[Chunk], int, int]:
    entries = read_cards(data, layout)
    drafts = [(entry.line, _draft(entry)) for entry in entries]
    shortened = sum(len(entry.example) > limits.MAX_EXAMPLE for entry in entries)
    masked = sum(MASK in card.front + card.back + card.example for _, card in drafts)
    return list(_chunks(drafts)), shortened, masked


def _draft(entry: Entry) -> Draft:
    """What is too long is cut to just too long, for the deck to reject. Only an example is cut to fit."""
    example = (
        entry.example if len(entry.example) <= limits.MAX_EXAMPLE else entry.example[: limits.MAX_EXAMPLE - 1] + "…"
    )
    tags = tuple(tag[: limits.MAX_TAG + 1] for tag in entry.tags[: limits.MAX_TAGS + 1])
    return Draft(
        front=entry.front[: 2 * limits.MAX_FACE], back=entry.back[: 2 * limits.MAX_FACE], example=example, tags=tags
    )


def _chunks(drafts: Sequence[tuple[int, Draft]]) -> Iterator[Chunk]:
    """Cards with one front travel together where they fit, so that a preview sees them as duplicates too."""
    groups: defaultdict[str, Chunk] = defaultdict(list)
    for line, card in drafts:
        groups[fold(card.front)].append((line, card))
    chunk: Chunk = []
    size = 0
    for group in groups.values():
        sizes = [len(card.model_dump_json().encode()) + STORED_BYTES_PER_CARD for _, card in group]
        for place, (line, card) in enumerate(group):
            needed = sizes if place == 0 else [sizes[place]]
            if chunk and (size + sum(needed) > CHUNK_BYTES or len(chunk) + len(needed) > limits.MAX_PER_SAVE):
                yield chunk
                chunk, size = [], 0
            chunk.append((line, card))
            size += sizes[place]
    yield chunk
