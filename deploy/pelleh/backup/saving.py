"""Reads all logs at one cluster time, then the keys."""

import asyncio
import gzip
import os
from collections.abc import AsyncIterator
from contextlib import closing
from pathlib import Path

import bson

from pelleh.audit.console import console_of
from pelleh.backup.archive import END, KEYS, Header, lock_from, logs_of
from pelleh.terminal import written_whole
from pelleh_shared.ids import now
from pelleh_shared.store import mongo
from pelleh_shared.store.log import PAGE
from pelleh_shared.store.mongo import Client, Document
from pelleh_shared.store.vault import Key, KeyDestroyedError, Vault


async def save(data_dir: Path, file: Path, passphrase: str) -> int:
    salt, count = os.urandom(16), 0
    lock = lock_from(passphrase, salt)
    async with console_of(data_dir) as console:
        header = Header(format="pelleh-backup-1", at=now(), salt=salt, proof=lock.seal(b"", "proof"))
        with (
            closing(mongo.connect(console.addresses.mongo)) as client,
            written_whole(file) as output,
            gzip.open(output, "wb", compresslevel=1) as packed,
        ):
            packed.write(bson.encode(header.model_dump()))
            # A key is stored before any commit that it seals, so reading the keys last misses none.
            for pages in (_logs(client), _keys(console.storage("audit").vault, lock)):
                async for part, page in pages:
                    packed.write(b"".join(bson.encode({"part": part, "document": document}) for document in page))
                    count += len(page)
            packed.write(bson.encode({"part": END, "count": count}))
    return count


async def _logs(client: Client) -> AsyncIterator[tuple[str, list[Document]]]:
    async with await client.start_session(snapshot=True) as moment:
        for part, collection in logs_of(client).items():
            cursor = collection.find(session=moment, batch_size=PAGE)
            while page := await cursor.to_list(PAGE):
                yield part, page


async def _keys(vault: Vault, lock: Key) -> AsyncIterator[tuple[str, list[Document]]]:
    """Locked with the passphrase and not the vault's secret, so that a new installation can take them."""

    async def relocked(key: Document) -> Document:
        if "wrapped" not in key:
            return key
        try:
            return {"_id": key["_id"], "locked": lock.seal(await vault.unwrap(key), key["_id"])}
        except KeyDestroyedError:
            return {"_id": key["_id"], "destroyed_at": now()}

    cursor = vault.collection.find(batch_size=PAGE)
    while page := await cursor.to_list(PAGE):
        yield KEYS, await asyncio.gather(*map(relocked, page))
