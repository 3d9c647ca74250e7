"""Keeps keys out of the oplog, which remembers every insert long after its document has changed.

A key is wrapped under the vault's secret joined with a random share. Shares live in MongoDB's `local` database, which
has no oplog, so once a share is deleted the wrapped key in the oplog opens for nobody. For the same reason `local` is
not replicated, and so this serves only a replica set of one member.
"""

import os

from pymongo.errors import OperationFailure
from pymongo.read_concern import ReadConcern

from pelleh_shared.store.batching import by_id
from pelleh_shared.store.mongo import DUPLICATE_KEY, Client

DATABASE, COLLECTION = "local", "pelleh_key_shares"


class Shares:
    def __init__(self, client: Client) -> None:
        self._database = client[DATABASE]
        self._reads = by_id(self._database.get_collection(COLLECTION, read_concern=ReadConcern("local")))

    async def get(self, owner: str) -> bytes | None:
        document = await self._reads.submit(owner)
        return document["share"] if document else None

    async def make(self, owner: str) -> bytes:
        """The owner's share: this one, or that of a replica which was quicker."""
        await self._write({"insert": COLLECTION, "documents": [{"_id": owner, "share": os.urandom(32)}]})
        if share := await self.get(owner):
            return share
        raise LookupError(f"the share of the key for {owner} was destroyed as it was made")

    async def destroy(self, owner: str) -> None:
        await self._write({"delete": COLLECTION, "deletes": [{"q": {"_id": owner}, "limit": 1}]})

    async def _write(self, command: dict[str, object]) -> None:
        # A plain command, since `local` refuses the driver's retryable writes.
        answer = await self._database.command(command | {"writeConcern": {"w": 1, "j": True}})
        for failure in answer.get("writeErrors", ()):
            if failure["code"] != DUPLICATE_KEY:
                raise OperationFailure(failure["errmsg"], failure["code"])


async def prepare(client: Client) -> None:
    """Make the collection, as an administrator, before any key needs it.

    Its documents are journalled, but its own creation lasts only from the next checkpoint. A crash before that would
    drop it, and every key with it.
    """
    if COLLECTION not in await client[DATABASE].list_collection_names():
        await client[DATABASE].command({"create": COLLECTION, "writeConcern": {"w": 1, "j": True}})
    await client["admin"].command("fsync")
