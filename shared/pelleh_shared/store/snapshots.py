"""Sealed snapshots, which keep loading a long stream as quick as loading a short one."""

from typing import TypeVar

from pelleh_shared.messages import Model
from pelleh_shared.store.batching import by_id
from pelleh_shared.store.mongo import Collection
from pelleh_shared.store.vault import Vault

State = TypeVar("State", bound=Model)


class Snapshots:
    def __init__(self, collection: Collection, vault: Vault) -> None:
        self.collection, self._vault = collection, vault
        self._reads = by_id(collection)

    async def load(self, stream: str, shape: str, state_type: type[State]) -> tuple[State, int, str] | None:
        """The state, its version and its owner, unless it was saved in another shape."""
        document = await self._reads.submit(stream)
        if document is None or document["shape"] != shape:
            return None
        plain = (await self._vault.key(document["owner"])).open(document["sealed"], stream)
        return state_type.model_validate_json(plain), document["version"], document["owner"]

    async def save(self, stream: str, shape: str, state: Model, version: int, owner: str) -> None:
        sealed = (await self._vault.key(owner)).seal(state.model_dump_json().encode(), stream)
        document = {"shape": shape, "version": version, "owner": owner, "sealed": sealed}
        await self.collection.replace_one({"_id": stream}, document, upsert=True)
