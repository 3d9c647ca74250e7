"""Commits that keep failing wait here, with whatever follows them in their stream, until an operator retries them."""

from collections.abc import Iterable
from typing import cast

from pelleh_shared.contracts.upkeep import ParkedCommit
from pelleh_shared.ids import now
from pelleh_shared.store.commit import Commit
from pelleh_shared.store.mongo import Collection, Document, aggregate

PARKED = "parked"
"""Beside the log and not among the views: these were acknowledged, so nothing would bring them back."""


def source_stream(commit: Commit) -> str:
    return f"{commit['service']}/{commit['stream']}"


class Parking:
    def __init__(self, collection: Collection) -> None:
        self.collection = collection

    async def blocked(self, streams: Iterable[str]) -> set[str]:
        return set(await self.collection.distinct("stream", {"stream": {"$in": list(streams)}}))

    async def park(self, commit: Commit, error: str | None) -> None:
        """With no error, the commit is only waiting its turn."""
        place = {"stream": source_stream(commit), "version": commit["version"], "owner": commit["owner"]}
        update = {
            "$setOnInsert": place | {"commit": commit, "parked_at": now()},
            "$set": {"error": error} if error else {},
        }
        await self.collection.update_one({"_id": commit["_id"]}, update, upsert=True)

    async def release(self, commit_id: str) -> None:
        await self.collection.update_one({"_id": commit_id}, {"$unset": {"error": ""}})

    async def remove(self, commit: Commit) -> None:
        await self.collection.delete_one({"_id": commit["_id"]})

    async def due(self) -> list[Commit]:
        """The first parked commit of each stream, unless it is waiting for an operator."""
        firsts: list[Document] = [
            {"$sort": {"version": 1}},
            {"$group": {"_id": "$stream", "first": {"$first": "$$ROOT"}}},
        ]
        groups = await aggregate(self.collection, [*firsts, {"$match": {"first.error": None}}])
        return [cast(Commit, group["first"]["commit"]) for group in groups]

    async def listed(self) -> tuple[ParkedCommit, ...]:
        parked = await self.collection.find(sort=[("parked_at", 1)], limit=200).to_list(None)
        return tuple(
            ParkedCommit(
                commit_id=one["_id"],
                stream=one["stream"],
                types=one["commit"]["types"],
                parked_at=one["parked_at"],
                error=one.get("error"),
            )
            for one in parked
        )
