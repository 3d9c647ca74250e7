"""Which column of a table is the front, the back, the example and the tags."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from pelleh_gateway.flashcards.files import markup
from pelleh_gateway.flashcards.files.entry import Entry, Layout
from pelleh_gateway.flashcards.wording import COLUMN_NAMES, too_many_cards
from pelleh_shared.contracts.flashcards import MAX_DECK
from pelleh_shared.text.persian import search_key

Rows = Sequence[tuple[int, Sequence[str]]]

HEADER_WITHIN = 10

_ROLE_OF = {search_key(name): role for role, names in COLUMN_NAMES.items() for name in names.split("|")}
_NOT_A_NAME = re.compile(r"\(.*\)|[\W_]")


@dataclass(frozen=True)
class Declared:
    """What the `#` lines of an Anki text export say."""

    html: bool | None = None
    tags_column: int | None = None
    other_columns: frozenset[int] = frozenset()
    tags: tuple[str, ...] = ()
    names: Sequence[str] = ()


@dataclass(frozen=True)
class Columns:
    front: int | None
    back: int | None
    examples: Sequence[int]
    tags: int | None


def entries(rows: Rows, layout: Layout, declared: Declared = Declared()) -> list[Entry]:
    header = header_at(rows)
    columns = _named(declared.names if header is None else rows[header][1])
    if header is not None:
        # A long table may repeat its header on every printed page.
        rows = [row for row in rows[header + 1 :] if row[1] != rows[header][1]]
    elif layout.skip_first:
        rows = rows[next((place + 1 for place, (_, row) in enumerate(rows) if _filled(row) > 1), 0) :]
    columns = columns or _positional(rows, declared)
    html = declared.html
    if html is None:
        html = header is None and any(markup.looks_like_html(cell) for _, row in rows for cell in row)

    def cell(row: Sequence[str], place: int | None) -> str:
        text = row[place] if place is not None and place < len(row) else ""
        return markup.plain(text) if html else text

    found = []
    for line, row in rows:
        back, extras = cell(row, columns.back), [text for place in columns.examples if (text := cell(row, place))]
        # Anki's notes have many fields, and some give their meaning in a later one.
        if not back and extras and declared.html is not None:
            back = extras.pop(0)
        tags = (*declared.tags, *split_tags(cell(row, columns.tags)))
        found += with_clozes(Entry(line, cell(row, columns.front), back, "\n".join(extras), tags))
        if len(found) > MAX_DECK:
            raise too_many_cards()
    return found


def header_at(rows: Rows) -> int | None:
    """Whatever stands above a header is a title."""
    for place, (_, row) in enumerate(rows[:HEADER_WITHIN]):
        # Below a row as full as itself, «question, answer» is only one more card.
        if _named(row) and all(_filled(above) < _filled(row) for _, above in rows[:place]):
            return place
    return None


def split_tags(typed: str) -> tuple[str, ...]:
    return tuple(
        filter(None, map(str.strip, re.split(r"[,،]" if re.search(r"[,،]", typed) else r"\s+", typed, maxsplit=100)))
    )


def with_clozes(entry: Entry) -> list[Entry]:
    extra = "\n".join(filter(None, (entry.back, entry.example)))
    return [Entry(entry.line, front, back, extra, entry.tags) for front, back in markup.clozes(entry.front)] or [entry]


def role_of(name: str) -> str | None:
    return _ROLE_OF.get(_NOT_A_NAME.sub("", search_key(name[:60])))


def _named(names: Sequence[str]) -> Columns | None:
    roles = [role_of(name) for name in names]
    if "front" not in roles or "back" not in roles:
        return None
    front, back, tags = (roles.index(role) if role in roles else None for role in ("front", "back", "tags"))
    rest = [place for place, role in enumerate(roles) if place not in (front, back, tags) and role != "ignored"]
    return Columns(front, back, rest, tags)


def _positional(rows: Rows, declared: Declared) -> Columns:
    whole = [row for _, row in rows if _filled(row) > 1] or [row for _, row in rows]
    used = sorted({place for row in whole for place, cell in enumerate(row) if cell})
    tags = declared.tags_column
    # Some exports number the tags column as if there were no guid, note type or deck before it.
    if tags is not None and used and tags + len(declared.other_columns) == used[-1]:
        tags = used[-1]
    free = [place for place in used if place != tags and place not in declared.other_columns]
    if len(free) > 2 and all(row[free[0]].rstrip(".").isdecimal() for row in whole):
        del free[0]  # It only numbers the rows.
    front, back, *_ = [*free, None, None]
    return Columns(front, back, free[2:], tags)


def _filled(row: Sequence[str]) -> int:
    return sum(map(bool, row))
