"""Reads and writes files of flashcards. All of it is slow for a large deck, so call it off the event loop."""

import io
import zipfile

from pelleh_gateway.flashcards import wording
from pelleh_gateway.flashcards.files import anki, tables, text
from pelleh_gateway.flashcards.files.entry import Entry, Layout
from pelleh_shared.spreadsheets import numbered_rows, read_text

__all__ = ["Entry", "Layout", "read_cards"]


def read_cards(data: bytes, layout: Layout) -> list[Entry]:
    """By what the file holds, whatever its name. A file with no whole card is refused."""
    if not data.startswith(b"PK\x03\x04"):
        entries = text.entries(read_text(data), layout)
    elif collection := anki.collection_in(_archive(data)):
        entries = anki.entries(collection)
    else:
        entries = tables.entries(numbered_rows(data), layout)
    if not any(entry.front and entry.back for entry in entries):
        raise wording.NO_CARDS() if entries else wording.EMPTY_FILE()
    return [entry.swapped() for entry in entries] if layout.swap else entries


def _archive(data: bytes) -> zipfile.ZipFile:
    try:
        return zipfile.ZipFile(io.BytesIO(data))
    except (zipfile.BadZipFile, ValueError, NotImplementedError) as error:
        raise wording.DAMAGED_FILE() from error
