"""Views: sealed rows projected from a log, with a few clear fields to find them by. Any of them can be rebuilt."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from pymongo import IndexModel, ReplaceOne
from pymongo.errors import BulkWriteError

from pelleh_shared.messages import Event, Model
from pelleh_shared.store.commit import Commit, unseal_lasting
from pelleh_shared.store.log import EventLog, duplicates_in
from pelleh_shared.store.mongo import Collection, Database, Document
from pelleh_shared.store.provenance import note_read
from pelleh_shared.store.vault import Key, KeyDestroyedError, Vault

Row = TypeVar("Row", bound=Model)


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

    async def create_indexes(self) -> None:
        fields = (("owner",), *self.view.indexes)
        await self.rows.create_indexes([IndexModel([(name, 1) for name in index]) for index in fields])
        await self.positions.create_index("owner")

    async def get(self, stream_key: str, row_key: str = "") -> Row | None:
        """One row, with every acknowledged write in it."""
        await self.refresh(stream_key)
        found = await self.find({"_id": f"{self.view.category}-{stream_key}/{row_key}"})
        return found[0] if found else None

    async def find(
        self, where: Document, *, sort: Sequence[tuple[str, int]] | None = None, limit: int = 0, skip: int = 0
    ) -> list[Row]:
        """Rows by `owner`, `stream` or clear fields. They may lag a moment unless eager or just refreshed."""
        documents = await self.rows.find(where | {"live": True}, sort=sort, limit=limit, skip=skip).to_list(None)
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
        position = await self.positions.find_one({"_id": stream})
        await self.project(await self._log.after(stream, position["version"] if position else 0))

    async def project(self, commits: Sequence[Commit]) -> None:
        """Apply commits of any streams. Repeats are skipped and gaps are read from the log."""
        streams: defaultdict[str, list[Commit]] = defaultdict(list)
        for commit in commits:
            if commit["stream"].startswith(f"{self.view.category}-"):
                streams[commit["stream"]].append(commit)
        if not streams:
            return
        known = await self.positions.find({"_id": {"$in": list(streams)}}).to_list(None)
        reached = {position["_id"]: position["version"] for position in known}
        changes: defaultdict[str, list[tuple[Event, Commit, str]]] = defaultdict(list)
        positions = []
        for stream, given in streams.items():
            start = reached.get(stream, 0)
            fresh = [commit for commit in given if commit["version"] > start]
            if fresh and fresh[-1]["version"] - start != len(fresh):
                fresh = await self._log.after(stream, start)
            with suppress(KeyDestroyedError):
                for commit in fresh:
                    await self._collect(commit, changes)
                if fresh:
                    positions.append({"_id": stream, "owner": fresh[-1]["owner"], "version": fresh[-1]["version"]})
        await _advance(self.rows, await self._apply(changes))
        await _advance(self.positions, positions)

    async def _collect(self, commit: Commit, changes: defaultdict[str, list[tuple[Event, Commit, str]]]) -> None:
        key = await self._vault.key(commit["owner"])
        if not self.event_names.isdisjoint(commit["types"]):
            for event in unseal_lasting(key, commit, only=self.event_names):
                for row_key in self.view.keys(event):
                    changes[f"{commit['stream']}/{row_key}"].append((event, commit, row_key))

    async def _apply(self, changes: dict[str, list[tuple[Event, Commit, str]]]) -> list[Document]:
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
                documents.append(await self._document(row_id, row, steps[-1][1]))
        return documents

    async def _document(self, row_id: str, row: Row | None, commit: Commit) -> Document:
        # A removed row stays as a marker, or a slower replica could write it back.
        marker = {"_id": row_id, "stream": commit["stream"], "owner": commit["owner"], "version": commit["version"]}
        if row is None:
            return marker | {"live": False}
        sealed = (await self._vault.key(commit["owner"])).seal(row.model_dump_json().encode(), row_id)
        return self.view.clear(row) | marker | {"live": True, "sealed": sealed}


async def _advance(collection: Collection, documents: list[Document]) -> None:
    """Write each document unless a later version of it is there already."""
    if documents:
        writes = [ReplaceOne({"_id": d["_id"], "version": {"$lt": d["version"]}}, d, upsert=True) for d in documents]
        try:
            await collection.bulk_write(writes, ordered=False)
        except BulkWriteError as error:
            # A duplicate is a newer document, or a race between two first writes, which a plain replace settles.
            raced = [documents[position] for position in duplicates_in(error)]
            await collection.bulk_write(
                [ReplaceOne({"_id": d["_id"], "version": {"$lt": d["version"]}}, d) for d in raced]
            )
