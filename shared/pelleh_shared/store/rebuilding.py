"""Builds a view again from the log, beside the live one, and compares the two. Memory holds one page at a time."""

from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from typing import Any

from cryptography.exceptions import InvalidTag
from pymongo.errors import DuplicateKeyError

from pelleh_shared.contracts.upkeep import Rebuild
from pelleh_shared.store.log import PAGE, EventLog
from pelleh_shared.store.mongo import Document, database_of
from pelleh_shared.store.vault import KeyDestroyedError, Vault
from pelleh_shared.store.views import Table

MAX_EXAMPLES = 20


class Rebuilder:
    def __init__(self, live: Table[Any], log: EventLog, vault: Vault, report: Rebuild) -> None:
        self._live, self._log, self._vault, self._report = live, log, vault, report.but(status="running")
        self._fresh = Table(live.view, database_of(live.rows), log, vault, suffix="_rebuilt")

    async def run(self, progress: Callable[[Rebuild], None], *, repair: bool = False) -> Rebuild:
        await self._discard()
        try:
            await self._project(progress)
            async for row_id in self._suspects():
                await self._judge(row_id, repair=repair)
        finally:
            await self._discard()
        return self._report.but(status=("repaired" if repair else "different") if self._report.differences else "same")

    async def _project(self, progress: Callable[[Rebuild], None]) -> None:
        category = self._live.view.category
        streams = {"stream": {"$gte": f"{category}-", "$lt": f"{category}."}}
        self._report = self._report.but(commits_total=await self._log.collection.count_documents(streams))
        async for page in self._log.scan(streams):
            await self._vault.available(commit["owner"] for commit in page)
            await self._fresh.project(page)
            self._report = self._report.but(commits_done=self._report.commits_done + len(page))
            progress(self._report)
        self._report = self._report.but(rows=await self._fresh.count({}))

    async def _suspects(self) -> AsyncIterator[str]:
        """Rebuilt rows that the live view has otherwise or lacks, then live rows that were not rebuilt."""
        for one, other in ((self._fresh, self._live), (self._live, self._fresh)):
            cursor = one.rows.find(sort=[("_id", 1)], batch_size=PAGE)
            while page := await cursor.to_list(PAGE):
                found = await other.rows.find({"_id": {"$in": [row["_id"] for row in page]}}).to_list(None)
                twins = {twin["_id"]: twin for twin in found}
                await self._vault.available(row["owner"] for row in page)
                for row in page:
                    twin = twins.get(row["_id"])
                    if twin is None or (one is self._fresh and await self._plain(row) != await self._plain(twin)):
                        yield row["_id"]

    async def _judge(self, row_id: str, *, repair: bool) -> None:
        """Writes go on meanwhile, so a row differs only if it still does when both views have read equally far."""
        stream = row_id.partition("/")[0]
        while True:
            head = await self._head(stream)
            for table in (self._fresh, self._live):
                await table.refresh(stream.removeprefix(f"{table.view.category}-"))
            fresh, live = [await table.rows.find_one({"_id": row_id}) for table in (self._fresh, self._live)]
            if head == await self._head(stream):
                break
        if await self._plain(fresh) == await self._plain(live):
            return
        examples = (*self._report.examples, row_id)[:MAX_EXAMPLES]
        self._report = self._report.but(differences=self._report.differences + 1, examples=examples)
        if repair:
            unchanged = {"_id": row_id, "version": live["version"] if live else 0}
            with suppress(DuplicateKeyError):
                rows = self._live.rows
                await (rows.replace_one(unchanged, fresh, upsert=True) if fresh else rows.delete_one(unchanged))

    async def _head(self, stream: str) -> Document | None:
        return await self._log.collection.find_one({"stream": stream}, ["version"], sort=[("version", -1)])

    async def _plain(self, row: Document | None) -> object:
        """What a reader would get from the row. One that does not open equals no other."""
        if row is None or not row["live"]:
            return None
        try:
            opened = await self._live.open(row)
        except KeyDestroyedError:
            return None
        except (InvalidTag, LookupError, ValueError):
            return object()
        return opened, {name: value for name, value in row.items() if name != "sealed"}

    async def _discard(self) -> None:
        await self._fresh.rows.drop()
        await self._fresh.positions.drop()
