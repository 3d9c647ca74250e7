"""A deck as an Anki package, a CSV file or a workbook."""

import html
import io
import json
import sqlite3
import time
import zipfile
from collections.abc import Sequence
from contextlib import closing
from itertools import count

from pelleh_shared.contracts.flashcards import ExportFormat, Flashcard
from pelleh_shared.spreadsheets import CSV_TYPE, XLSX_TYPE, to_csv, to_xlsx

MEDIA_TYPES: dict[ExportFormat, str] = {"apkg": "application/apkg", "csv": CSV_TYPE, "xlsx": XLSX_TYPE}

# Anki knows a note type and a deck by these, so they must never change.
NOTE_TYPE_ID, DECK_ID = 1_790_241_553, 1_790_241_554
_QUESTION = "<div>{{Front}}</div>"
_ANSWER = '{{FrontSide}}<hr id="answer"><div>{{Back}}</div><div class="example">{{Example}}</div>'
_STYLE = (
    ".card { font-size: 1.5rem; text-align: center; } div { unicode-bidi: plaintext; } .example { font-size: 70%; }"
)


def write_cards(cards: Sequence[Flashcard], file_format: ExportFormat, owner: str) -> bytes:
    if file_format == "apkg":
        return _package(cards, owner)
    rows = [("front", "back", "example", "tags")]
    rows += [(*_faces(card), " ".join(card.tags)) for card in cards]
    return to_csv(rows) if file_format == "csv" else to_xlsx(rows, right_to_left=False)


def _faces(card: Flashcard) -> tuple[str, str, str]:
    """The course marks the English in a Persian text with backticks, which mean nothing elsewhere."""
    mark = "`" if card.source in ("lesson", "mistake") else ""
    return card.front.replace(mark, ""), card.back.replace(mark, ""), card.example.replace(mark, "")


def _package(cards: Sequence[Flashcard], owner: str) -> bytes:
    import genanki

    fields = [{"name": name} for name in ("Front", "Back", "Example")]
    template = {"name": "Card", "qfmt": _QUESTION, "afmt": _ANSWER}
    note_type, deck = genanki.Model(NOTE_TYPE_ID, "Pelleh", fields, [template], _STYLE), genanki.Deck(DECK_ID, "Pelleh")
    for place, card in enumerate(cards):
        texts = [html.escape(face).replace("\n", "<br>") for face in _faces(card)]
        # With the same guid each time, a second import updates a note and does not copy it.
        guid = genanki.guid_for(owner, card.card_id)
        deck.add_note(genanki.Note(note_type, texts, tags=card.tags, guid=guid, due=place))
    # The library's own `write_to_file` leaves a copy of the deck in the temporary folder.
    file, now = io.BytesIO(), time.time()
    with closing(sqlite3.connect(":memory:")) as database, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        genanki.Package(deck).write_to_db(database.cursor(), now, count(int(now * 1000) - 2 * len(cards)))
        database.commit()
        archive.writestr("collection.anki2", database.serialize())
        archive.writestr("media", json.dumps({}))
    return file.getvalue()
