"""A service's log: one document a commit, unique by id and by (stream, version)."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator
from typing import cast

from pymongo.errors import BulkWriteError

from pelleh_shared.store.batching import Batcher
from pelleh_shared.store.commit import Commit
from pelleh_shared.store.mongo import DUPLICATE_KEY, Collection, Document

LOG = "log"
STREAM_ORDER = [("stream", 1), ("version", 1)]
PAGE = 2000
SHORT_TAIL = 100


class EventLog:
    def __init__(self, collection: Collection) -> None:
        self.collection = collection
        self._appends = Batcher(self._insert)
        self._tails = Batcher(self._read_tails)

    async def append(self, commit: Commit) -> bool:
        """Store the commit durably. False if its id or its version is taken."""
        return await self._appends.submit(commit)

    async def get(self, commit_id: str) -> Commit | None:
        return cast(Commit | None, await self.collection.find_one({"_id": commit_id}))

    async def after(self, stream: str, version: int) -> list[Commit]:
        return [commit async for page in self.pages_after(stream, version) for commit in page]

    async def pages_after(
        self, stream: str, version: int, fields: Document | None = None
    ) -> AsyncIterator[list[Commit]]:
        """The usual short tail shares a query with other streams'. A long one may come with only `fields`."""
        if tail := await self._tails.submit((stream, version)):
            yield tail
        if len(tail) == SHORT_TAIL:
            async for page in self.scan({"stream": stream, "version": {"$gt": version + SHORT_TAIL}}, fields):
                yield page

    async def latest(self, stream: str, event_types: list[str]) -> Commit | None:
        found = await self.collection.find_one(
            {"stream": stream, "types": {"$in": event_types}}, sort=[("version", -1)]
        )
        return cast(Commit | None, found)

    async def scan(self, where: Document, fields: Document | None = None) -> AsyncIterator[list[Commit]]:
        """Every matching commit in stream order. The server reads the next page while the caller works on this one."""
        cursor = self.collection.find(where, fields, sort=STREAM_ORDER, batch_size=PAGE, allow_disk_use=True)
        coming = asyncio.ensure_future(cursor.to_list(PAGE))
        try:
            while page := await coming:
                coming = asyncio.ensure_future(cursor.to_list(PAGE))
                yield cast(list[Commit], page)
        finally:
            coming.cancel()

    async def _insert(self, commits: list[Commit]) -> list[bool]:
        try:
            await self.collection.insert_many(cast(list[Document], commits), ordered=False)
        except BulkWriteError as error:
            taken = duplicates_in(error)
            return [position not in taken for position in range(len(commits))]
        return [True] * len(commits)

    async def _read_tails(self, tails: list[tuple[str, int]]) -> list[list[Commit]]:
        wanted = [{"stream": stream, "version": {"$gt": at, "$lte": at + SHORT_TAIL}} for stream, at in set(tails)]
        found: defaultdict[str, list[Commit]] = defaultdict(list)
        for commit in cast(list[Commit], await self.collection.find({"$or": wanted}).to_list(None)):
            found[commit["stream"]].append(commit)
        for commits in found.values():
            commits.sort(key=lambda commit: commit["version"])
        return [[one for one in found[stream] if at < one["version"] <= at + SHORT_TAIL] for stream, at in tails]


def duplicates_in(error: BulkWriteError) -> set[int]:
    """The positions refused as duplicates. Any other failure is raised again."""
    failures = error.details["writeErrors"]
    if error.details["writeConcernErrors"] or any(failure["code"] != DUPLICATE_KEY for failure in failures):
        raise error
    return {failure["index"] for failure in failures}
