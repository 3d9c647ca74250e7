"""Counts in fixed windows of time, atomic across replicas."""

from datetime import UTC, datetime, timedelta

from pymongo import ReturnDocument

from pelleh_shared.ids import now
from pelleh_shared.store.mongo import Collection


class Counters:
    def __init__(self, collection: Collection) -> None:
        self._counters = collection

    async def add(self, name: str, window: timedelta, amount: int = 1) -> int:
        """Add to the current window's count and return the total."""
        number = int(now().timestamp() // window.total_seconds())
        ends = datetime.fromtimestamp((number + 1) * window.total_seconds(), UTC)
        counter = await self._counters.find_one_and_update(
            {"_id": f"{name}:{number}"},
            {"$inc": {"count": amount}, "$setOnInsert": {"expires_at": ends}},
            upsert=True,
            return_document=ReturnDocument.AFTER,
        )
        return int(counter["count"])
