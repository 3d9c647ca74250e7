"""Short claims that let one replica do what only one should."""

from datetime import timedelta

from pymongo import ReturnDocument, WriteConcern
from pymongo.errors import DuplicateKeyError
from pymongo.read_concern import ReadConcern

from pelleh_shared.ids import now
from pelleh_shared.store.mongo import Collection, Document


class Leases:
    def __init__(self, collection: Collection) -> None:
        self._leases = collection.with_options(write_concern=WriteConcern(w=1, j=False))

    async def take(self, name: str, holder: str, seconds: float, note: Document | None = None) -> Document | None:
        """Take or renew a lease and return it with the notes left on it. None while another holds it."""
        free = {"_id": name, "$or": [{"holder": holder}, {"until": {"$lt": now()}}]}
        held = {"holder": holder, "until": now() + timedelta(seconds=seconds)} | (note or {})
        try:
            return await self._leases.find_one_and_update(
                free, {"$set": held}, upsert=True, return_document=ReturnDocument.AFTER
            )
        except DuplicateKeyError:
            return None

    async def get(self, name: str) -> Document | None:
        return await self._leases.with_options(read_concern=ReadConcern("local")).find_one({"_id": name})

    async def release(self, name: str, holder: str) -> None:
        await self._leases.delete_one({"_id": name, "holder": holder})
