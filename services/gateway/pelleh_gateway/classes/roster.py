"""Reads the names, and any groups, from a class list as schools keep it. Other columns go no further than here."""

from collections.abc import Iterator
from dataclasses import replace

from pydantic import ValidationError

from pelleh_gateway.accounts.user import User
from pelleh_gateway.classes import wording
from pelleh_shared.contracts.classes import INVITATIONS_AT_ONCE, MAX_MEMBERS, GetClass, Invited, Invitee, InviteLearners
from pelleh_shared.spreadsheets import numbered_rows
from pelleh_shared.text.persian import fold, persian_digits, search_key

HEADER_WITHIN = 20

Rows = list[tuple[int, list[str]]]
Columns = dict[str, int]


def _key(cell: str) -> str:
    return "".join(filter(str.isalpha, fold(cell)))


_HEADINGS = {_key(heading): kind for kind, headings in wording.ROSTER_HEADINGS.items() for heading in headings}


def read_roster(data: bytes) -> list[Invitee]:
    columns, rows = _layout(numbered_rows(data))
    invitees = []
    for number, row in rows:
        cells = {kind: row[place] for kind, place in columns.items()}
        parts = (cells.get("first") or cells.get("name", ""), cells.get("last", ""))
        name = cells.get("full") or " ".join(filter(None, parts))
        if _key(name) and _columns(row) != columns:  # A printed list repeats its header on every page.
            try:
                invitees.append(Invitee(name=name, group=cells.get("group") or None))
            except ValidationError:
                raise wording.LONG_NAME(row=persian_digits(number)) from None
    if not invitees:
        raise wording.NO_NAMES()
    if len(invitees) > MAX_MEMBERS:
        raise wording.LONG_ROSTER(limit=persian_digits(MAX_MEMBERS))
    return invitees


async def import_roster(user: User, class_id: str, data: bytes) -> Invited:
    """Names that are listed already are skipped, so an import that was cut short can simply be repeated."""
    user.require("teacher")
    await user.ask(GetClass(class_id=class_id))
    unkeyed = replace(user, idempotency_key=None)
    parts = [await unkeyed.ask(InviteLearners(class_id=class_id, learners=some)) for some in _chunks(read_roster(data))]
    return Invited(
        invitations=tuple(invitation for part in parts for invitation in part.invitations),
        already_listed=sum(part.already_listed for part in parts),
    )


def _layout(rows: Rows) -> tuple[Columns, Rows]:
    headers = [(place, _columns(row)) for place, (_, row) in enumerate(rows[:HEADER_WITHIN])]
    if named := [(place, columns) for place, columns in headers if columns.keys() - {"group"}]:
        place, columns = max(named, key=lambda header: len(header[1]))
        return columns, rows[place + 1 :]
    if rows and not wording.ROSTER_TITLE_WORDS.isdisjoint(fold(" ".join(rows[0][1])).split()):
        rows = rows[1:]
    table = zip(*(row for _, row in rows), strict=True)
    worded = [place for place, cells in enumerate(table) if sum(bool(_key(cell)) for cell in cells) > len(cells) / 2]
    if len(worded) != 1:
        raise wording.WHICH_COLUMN() if worded else wording.NO_NAMES()
    return {"full": worded[0]}, rows


def _columns(row: list[str]) -> Columns:
    return {kind: place for place, cell in reversed(list(enumerate(row))) if (kind := _HEADINGS.get(_key(cell)))}


def _chunks(invitees: list[Invitee]) -> Iterator[tuple[Invitee, ...]]:
    """Namesakes travel together, or the second would be taken for a repeat of the first."""
    namesakes: dict[str, list[Invitee]] = {}
    for invitee in invitees:
        namesakes.setdefault(search_key(invitee.name), []).append(invitee)
    if max(map(len, namesakes.values())) > INVITATIONS_AT_ONCE:
        raise wording.WHICH_COLUMN()
    chunk: list[Invitee] = []
    for same in namesakes.values():
        if len(chunk) + len(same) > INVITATIONS_AT_ONCE:
            yield tuple(chunk)
            chunk = []
        chunk += same
    yield tuple(chunk)
