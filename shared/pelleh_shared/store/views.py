"""Views: sealed rows projected from a log, with a few clear fields to find them by. Any of them can be rebuilt."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from pymongo import IndexModel, InsertOne, ReplaceOne
from pymongo.errors import BulkWriteError

from pelleh_shared.messages import Event, Model
from pelleh_shared.store.batching import Batcher, by_id
from pelleh_shared.store.commit import Commit, unseal_lasting
from pelleh_shared.store.log import EventLog, duplicates_in
from pelleh_shared.store.mongo import Collection, Database, Document
from pelleh_shared.store.provenance import note_read
from pelleh_shared.store.vault import Key, KeyDestroyedError, Vault

Row = TypeVar("Row", bound=Model)

SHORT_BACKLOG = 4


@dataclass(frozen=True)
class View(Generic[Row]):
    """Each row belongs to one stream, and is a pure function of that stream's events."""

    name: str
    category: str
    events: tuple[type[Event], ...]
    row: type[Row]
    evolve: Callable[[Row | None, Any, Commit, str], Row | None]
    """(row, event, commit, row key) -> the new row, or None to remove it."""
    keys: Callable[[Any], Iterable[str]] = lambda _: ("",)
    """Which of its stream's rows an event touches. By default a stream has one."""
    clear: Callable[[Row], Document] = lambda _: {}
    """Unsealed fields to search by: ids, times, numbers and blind hashes, never a person's text."""
    indexes: tuple[tuple[str, ...], ...] = ()
    eager: bool = False
    """Projected before the write is acknowledged, for a view that its writer reads across streams."""
    revision: int = 1
    """Raise it when the rows change shape or meaning: the view is then built anew."""

    @property
    def collection(self) -> str:
        return f"view_{self.name}_{self.revision}"


class Table(Generic[Row]):
    """A view's rows in MongoDB, with how far into each stream they reach."""

    def __init__(self, view: View[Row], database: Database, log: EventLog, vault: Vault, suffix: str = "") -> None:
        self.view, self._log, self._vault = view, log, vault
        self.rows = database[view.collection + suffix]
        self.positions = database[f"{view.collection}{suffix}_positions"]
        self.event_names = frozenset(event.__name__ for event in view.events)
        self._position_reads, self._lookups = by_id(self.positions), Batcher(self._look_up)
        self._catch_ups = Batcher(self._catch_up)

    async def create_indexes(self) -> None:
        fields = (("owner",), *self.view.indexes)
        await self.rows.create_indexes([IndexModel([(name, 1) for name in index]) for index in fields])
        await self.positions.create_index("owner")

    async def get(self, stream_key: str, row_key: str = "") -> Row | None:
        """One row, with every acknowledged write in it."""
        await self.refresh(stream_key)
        stream = f"{self.view.category}-{stream_key}"
        return next(iter(await self.having(stream, "_id", [f"{stream}/{row_key}"])), None)

    async def having(self, stream: str, field: str, values: Iterable[str]) -> list[Row]:
        """A stream's rows whose indexed `field` has one of the values. Simultaneous look-ups share a query."""
        return await self._rows_in(await self._lookups.submit((stream, field, frozenset(values))))

    async def find(
        self, where: Document, *, sort: Sequence[tuple[str, int]] | None = None, limit: int = 0, skip: int = 0
    ) -> list[Row]:
        """Rows by `owner`, `stream` or clear fields. They may lag a moment unless eager or just refreshed."""
        cursor = self.rows.find(where | {"live": True}, sort=sort, limit=limit, skip=skip)
        return await self._rows_in(await cursor.to_list(None))

    async def _look_up(self, wanted: list[tuple[str, str, frozenset[str]]]) -> list[list[Document]]:
        ids = [value for _, field, values in wanted if field == "_id" for value in values]
        others = [{"stream": stream, field: {"$in": [*values]}} for stream, field, values in wanted if field != "_id"]
        found: defaultdict[str, list[Document]] = defaultdict(list)
        for document in await self.rows.find({"$or": [{"_id": {"$in": ids}}, *others]}).to_list(None):
            if document["live"]:
                found[document["stream"]].append(document)
        return [[one for one in found[stream] if one.get(field) in values] for stream, field, values in wanted]

    async def _rows_in(self, documents: list[Document]) -> list[Row]:
        keys = await self._vault.available(document["owner"] for document in documents)
        note_read([owner for owner, key in keys.items() if key])
        return [self._opened(key, document) for document in documents if (key := keys[document["owner"]])]

    async def count(self, where: Document) -> int:
        return await self.rows.count_documents(where | {"live": True})

    async def open(self, document: Document) -> Row:
        return self._opened(await self._vault.key(document["owner"]), document)

    def _opened(self, key: Key, document: Document) -> Row:
        return self.view.row.model_validate_json(key.open(document["sealed"], document["_id"]))

    async def refresh(self, stream_key: str) -> None:
        stream = f"{self.view.category}-{stream_key}"
        position = await self._position_reads.submit(stream)
        if commits := await self._log.after(stream, position["version"] if position else 0):
            # A long backlog goes alone, so that nobody else waits for it.
            await (self._catch_ups.submit(commits) if len(commits) <= SHORT_BACKLOG else self.project(commits))

    async def _catch_up(self, backlogs: list[list[Commit]]) -> list[None]:
        await self.project([commit for backlog in backlogs for commit in backlog])
        return [None] * len(backlogs)

    async def project(self, commits: Sequence[Commit]) -> None:
        """Apply commits of any streams. Repeats are skipped and gaps are read from the log."""
        streams: defaultdict[str, dict[int, Commit]] = defaultdict(dict)
        for commit in commits:
            if commit["stream"].startswith(f"{self.view.category}-"):
                streams[commit["stream"]][commit["version"]] = commit
        if not streams:
            return
        known = await self.positions.find({"_id": {"$in": list(streams)}}).to_list(None)
        reached = {position["_id"]: position["version"] for position in known}
        changes: defaultdict[str, list[tuple[Event, Commit, str]]] = defaultdict(list)
        positions = []
        backlogs = await asyncio.gather(
            *(self._backlog(name, reached.get(name, 0), given) for name, given in streams.items())
        )
        await self._vault.available(backlog[-1]["owner"] for backlog in backlogs if backlog)
        for fresh in filter(None, backlogs):
            with suppress(KeyDestroyedError):
                for commit in fresh:
                    await self._collect(commit, changes)
                positions.append({"_id": commit["stream"], "owner": commit["owner"], "version": commit["version"]})
        await _advance(self.rows, await self._apply(changes))
        await _advance(self.positions, [(position, position["_id"] in reached) for position in positions])

    async def _backlog(self, stream: str, reached: int, given: dict[int, Commit]) -> list[Commit]:
        versions = range(reached + 1, max(given) + 1)
        if all(version in given for version in versions):
            return [given[version] for version in versions]
        return await self._log.after(stream, reached)

    async def _collect(self, commit: Commit, changes: defaultdict[str, list[tuple[Event, Commit, str]]]) -> None:
        key = await self._vault.key(commit["owner"])
        if not self.event_names.isdisjoint(commit["types"]):
            for event in unseal_lasting(key, commit, only=self.event_names):
                for row_key in self.view.keys(event):
                    changes[f"{commit['stream']}/{row_key}"].append((event, commit, row_key))

    async def _apply(self, changes: dict[str, list[tuple[Event, Commit, str]]]) -> list[tuple[Document, bool]]:
        found = await self.rows.find({"_id": {"$in": list(changes)}}).to_list(None) if changes else []
        stored = {document["_id"]: document for document in found}
        documents = []
        for row_id, steps in changes.items():
            before = stored.get(row_id, {"version": 0, "live": False})
            with suppress(KeyDestroyedError):
                row = await self.open(before) if before["live"] else None
                for event, commit, row_key in steps:
                    if commit["version"] > before["version"]:
                        row = self.view.evolve(row, event, commit, row_key)
                documents.append((await self._document(row_id, row, steps[-1][1]), row_id in stored))
        return documents

    async def _document(self, row_id: str, row: Row | None, commit: Commit) -> Document:
        # A removed row stays as a marker, or a slower replica could write it back.
        marker = {"_id": row_id, "stream": commit["stream"], "owner": commit["owner"], "version": commit["version"]}
        if row is None:
            return marker | {"live": False}
        sealed = (await self._vault.key(commit["owner"])).seal(row.model_dump_json().encode(), row_id)
        return self.view.clear(row) | marker | {"live": True, "sealed": sealed}


async def _advance(collection: Collection, writes: list[tuple[Document, bool]]) -> None:
    """Write each document, which is known to exist or not, unless a later version of it is there already."""

    def replace(document: Document, *, upsert: bool) -> ReplaceOne[Document]:
        return ReplaceOne({"_id": document["_id"], "version": {"$lt": document["version"]}}, document, upsert=upsert)

    if writes:
        try:
            changes = [replace(document, upsert=True) if exists else InsertOne(document) for document, exists in writes]
            await collection.bulk_write(changes, ordered=False)
        except BulkWriteError as error:
            # A duplicate is a newer document, or a race between two first writes, which a plain replace settles.
            await collection.bulk_write([replace(writes[at][0], upsert=False) for at in duplicates_in(error)])
