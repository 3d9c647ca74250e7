"""Reads the notes of an Anki package, in the old layout or the current one."""

import json
import re
import sqlite3
import zipfile
import zlib
from collections import defaultdict
from contextlib import closing
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import zstandard

from pelleh_gateway.flashcards import wording
from pelleh_gateway.flashcards.files import markup, tables
from pelleh_gateway.flashcards.files.entry import Entry
from pelleh_shared.contracts.flashcards import MAX_DECK

# Newest first: beside a newer collection, the older one holds only a note that says to upgrade.
COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")
MAX_COLLECTION_BYTES = 128 * 1024 * 1024
MAX_QUERY_STEPS = 20_000_000

_FIELD_IN_TEMPLATE = re.compile(r"\{\{(?:(?:cloze|text|furigana|kanji|kana|edit):)*\s*([^#^/{}:][^{}:]*?)\s*\}\}")
_DAMAGE = (zipfile.BadZipFile, zlib.error, zstandard.ZstdError, EOFError, RuntimeError, OSError, ValueError)


@dataclass
class NoteType:
    names: list[str] = field(default_factory=list)
    question: str = ""
    answer: str = ""

    def shown_in(self, template: str) -> list[int]:
        return [self.names.index(name) for name in _FIELD_IN_TEMPLATE.findall(template) if name in self.names]


def collection_in(archive: zipfile.ZipFile) -> bytes | None:
    name = next((name for name in COLLECTIONS if name in archive.namelist()), None)
    if name is None:
        return None
    try:
        with archive.open(name) as member:
            reader = zstandard.ZstdDecompressor().stream_reader(member) if name.endswith("b") else member
            collection = reader.read(MAX_COLLECTION_BYTES + 1)
    except _DAMAGE as error:
        raise wording.DAMAGED_FILE() from error
    if len(collection) > MAX_COLLECTION_BYTES:
        raise wording.too_many_cards()
    return collection


def entries(collection: bytes) -> list[Entry]:
    """One card a note, or one a blank. Its faces are what the note's first template shows."""
    with TemporaryDirectory() as folder:
        (path := Path(folder) / "collection").write_bytes(collection)
        try:
            with closing(sqlite3.connect(path)) as database:
                return _notes(database)
        except (sqlite3.Error, ValueError, LookupError, TypeError, AttributeError) as error:
            raise wording.DAMAGED_FILE() from error


def _notes(database: sqlite3.Connection) -> list[Entry]:
    # The file chooses what its tables mean, so no query may run, or return, without end.
    thousands = count()
    database.set_progress_handler(lambda: next(thousands) * 1000 > MAX_QUERY_STEPS, 1000)
    database.set_authorizer(lambda action, *_: int(action not in (sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ)))
    database.create_collation("unicase", lambda one, other: (one > other) - (one < other))
    if database.execute("select 1 from sqlite_master where type = 'view'").fetchone():
        raise ValueError("Anki makes no views")
    types = _note_types(database)
    places = {id_: (it.shown_in(it.question), it.shown_in(it.answer), it.names) for id_, it in types.items()}
    found: list[Entry] = []
    for line, (type_id, fields, tags) in enumerate(database.execute("select mid, flds, tags from notes"), 1):
        texts = [markup.plain(text) for text in fields.split("\x1f", 64)]
        faces = _faces(texts, *places.get(type_id, ([], [], [])))
        found += tables.with_clozes(Entry(line, *faces, tuple(tags.split())))
        if len(found) > MAX_DECK:
            raise wording.too_many_cards()
    return found


def _faces(texts: list[str], question: list[int], answer: list[int], names: list[str]) -> tuple[str, str, str]:
    filled = [place for place, text in enumerate(texts) if text]
    front = next((place for place in question or [0] if place in filled), None)
    rest = [place for place in dict.fromkeys(answer or filled) if place in filled and place != front]
    roles = {place: tables.role_of(name) for place, name in enumerate(names)}
    back = next((place for place in rest if roles.get(place) == "back"), rest[0] if rest else None)
    example = "\n".join(texts[place] for place in rest if place != back)
    return "" if front is None else texts[front], "" if back is None else texts[back], example


def _note_types(database: sqlite3.Connection) -> dict[int, NoteType]:
    if not database.execute("select 1 from sqlite_master where name = 'templates'").fetchone():
        models = json.loads(database.execute("select models from col").fetchone()[0])
        return {
            int(id_): NoteType([it["name"] for it in model["flds"]], *(model["tmpls"][0][k] for k in ("qfmt", "afmt")))
            for id_, model in models.items()
        }
    types: defaultdict[int, NoteType] = defaultdict(NoteType)
    for id_, name in database.execute("select ntid, name from fields order by ntid, ord"):
        types[id_].names.append(name)
    for id_, config in database.execute("select ntid, config from templates where ord = 0"):
        types[id_].question, rest = _leading_text(config)
        types[id_].answer, _ = _leading_text(rest)
    return types


def _leading_text(message: bytes) -> tuple[str, bytes]:
    """A template is a protocol buffer that begins with two texts, each a tag, a varint length and its bytes."""
    length = 0
    for used, byte in enumerate(message[1:6]):
        length |= (byte & 0x7F) << (7 * used)
        if byte < 0x80:
            return message[used + 2 : used + 2 + length].decode(errors="replace"), message[used + 2 + length :]
    return "", b""
