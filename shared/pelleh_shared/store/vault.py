"""The keys that make an append-only log erasable.

Each owner has a key, and so has each day. What expires is sealed under both, so destroying either ends it.
A destroyed key leaves its document behind as a tombstone, which is what forbids a new one.
"""

import asyncio
import hashlib
import hmac
import os
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime

from cachetools import TTLCache
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from pymongo.errors import DuplicateKeyError

from pelleh_shared.ids import now
from pelleh_shared.store.batching import by_id
from pelleh_shared.store.mongo import Collection, Document, database_of
from pelleh_shared.store.shares import Shares

NONCE_BYTES = 12


class KeyDestroyedError(Exception):
    """The owner was erased, or the day has expired."""


class Key:
    def __init__(self, secret: bytes) -> None:
        self._secret = secret
        self._cipher = AESGCM(secret)

    def seal(self, plain: bytes, place: str) -> bytes:
        """`place` is authenticated, so sealed bytes moved anywhere else no longer open."""
        nonce = os.urandom(NONCE_BYTES)
        return nonce + self._cipher.encrypt(nonce, plain, place.encode())

    def open(self, sealed: bytes, place: str) -> bytes:
        return self._cipher.decrypt(sealed[:NONCE_BYTES], sealed[NONCE_BYTES:], place.encode())

    def blind(self, text: str) -> str:
        """A hash to look `text` up by, which says nothing to anyone without this key."""
        return hmac.digest(self._secret, b"blind:" + text.encode(), "sha256")[:16].hex()

    def joined(self, other: "Key") -> "Key":
        return Key(hmac.digest(self._secret, b"join:" + other._secret, "sha256"))


class Vault:
    def __init__(self, keys: Collection, secret: str, cache_seconds: float, *, split: bool = False) -> None:
        self.collection, self._split = keys, split
        self._wrapper = Key(hashlib.sha256(secret.encode()).digest())
        self._shares = Shares(database_of(keys).client)
        self._cache: TTLCache[str, Key] = TTLCache(maxsize=20_000, ttl=cache_seconds)
        self._reads = by_id(keys)

    async def key(self, owner: str, *, create: bool = False) -> Key:
        if key := self._cache.get(owner):
            return key
        document = await self._reads.submit(owner)
        if document is None and create:
            await self.adopt(owner, os.urandom(32))
            document = await self._reads.submit(owner)
        if document is None:
            raise LookupError(f"the vault has no key for {owner}")
        key = self._cache[owner] = Key(await self.unwrap(document))
        return key

    async def available(self, owners: Iterable[str]) -> dict[str, Key | None]:
        """Many keys in one round trip: None for a destroyed one, and nothing for an owner who never had one."""
        keys: dict[str, Key | None] = {owner: self._cache.get(owner) for owner in set(owners)}

        async def fetch(owner: str) -> None:
            try:
                keys[owner] = await self.key(owner)
            except KeyDestroyedError:
                keys[owner] = None
            except LookupError:
                del keys[owner]

        await asyncio.gather(*[fetch(owner) for owner, cached in keys.items() if cached is None])
        return keys

    async def expiring_key(self, owner: str, day: date, *, create: bool = False) -> Key:
        return (await self.key(owner, create=create)).joined(await self.key(day_owner(day), create=create))

    async def adopt(self, owner: str, secret: bytes) -> None:
        """Store a key, unless the owner has one or had one."""
        wrapper = self._wrapper.joined(Key(await self._shares.make(owner))) if self._split else self._wrapper
        with suppress(DuplicateKeyError):
            await self.collection.insert_one(
                {"_id": owner, "wrapped": wrapper.seal(secret, owner), "split": self._split}
            )

    async def unwrap(self, document: Document) -> bytes:
        owner = document["_id"]
        if "wrapped" not in document:
            raise KeyDestroyedError(owner)
        if not document.get("split"):
            return self._wrapper.open(document["wrapped"], owner)
        if share := await self._shares.get(owner):
            return self._wrapper.joined(Key(share)).open(document["wrapped"], owner)
        if await self.collection.find_one({"_id": owner, "destroyed_at": {"$exists": True}}):
            raise KeyDestroyedError(owner)
        raise LookupError(f"the share of the key for {owner} is not on this MongoDB member")

    async def destroy(self, owner: str) -> None:
        """Only audit's database user is allowed to."""
        erased = {"$unset": {"wrapped": ""}, "$min": {"destroyed_at": now()}}
        await self.collection.update_one({"_id": owner}, erased, upsert=True)
        if self._split:
            await self._shares.destroy(owner)
        self.forget(owner)

    async def destroyed_since(self, moment: datetime) -> list[str]:
        return await self.collection.distinct("_id", {"destroyed_at": {"$gte": moment}})

    def forget(self, owner: str) -> None:
        self._cache.pop(owner, None)


def day_owner(day: date) -> str:
    return f"day:{day.isoformat()}"
