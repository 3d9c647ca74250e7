"""Replaces the logs and the keys with a backup's. The vault's tombstones are never touched, so erasures stand."""

import asyncio
from contextlib import closing
from itertools import groupby, islice
from pathlib import Path

import nats

from pelleh.audit.console import Console
from pelleh.backup import aftermath
from pelleh.backup.archive import KEYS, checked, contents, logs_of
from pelleh.launcher import servers
from pelleh.launcher.installation import Installation, LaunchError, write_private
from pelleh.launcher.stack import running_servers
from pelleh.provisioning import provision_mongo
from pelleh_audit.ledger.epochs import LedgerRestored
from pelleh_shared.bus.topology import STREAM
from pelleh_shared.messages import SERVICES
from pelleh_shared.store import mongo, shares
from pelleh_shared.store.log import PAGE
from pelleh_shared.store.mongo import VAULT, Client, Document, database_name
from pelleh_shared.store.vault import Key, Vault


async def restore(data_dir: Path, file: Path, passphrase: str, *, replace: bool) -> LedgerRestored:
    header, lock = checked(file, passphrase)
    installation = Installation(data_dir)
    note = installation.unfinished_restore
    async with running_servers(installation) as stack:
        with closing(mongo.connect(stack.addresses.mongo)) as client:
            if not note.exists():
                if not replace and await logs_of(client)["gateway"].find_one():
                    raise LaunchError(f"{installation.folder} holds data. To discard it for the backup, add --replace.")
                with closing(Console(installation, stack.addresses)) as console:
                    # Until the note is gone Pelleh will not start, and a second try takes up from it.
                    write_private(note, (await aftermath.survey(console)).model_dump_json())
            before = aftermath.Before.model_validate_json(note.read_bytes())
            with closing(Console(installation, stack.addresses)) as console:
                vault = console.storage("audit").vault
                await _empty(client, installation)
                await _renew_stream(stack.addresses.nats)
                await _fill(client, vault, file, lock)
                restored = await aftermath.settle(console, before, header.at)
        note.unlink()
        return restored


async def _empty(client: Client, installation: Installation) -> None:
    for service in SERVICES:
        await client.drop_database(database_name(service))
        await client.drop_database(database_name(f"{service}_derived"))
    await client[database_name(VAULT)]["keys"].delete_many({"wrapped": {"$exists": True}})
    await client[shares.DATABASE].command({"delete": shares.COLLECTION, "deletes": [{"q": {}, "limit": 0}]})
    await provision_mongo(client, {service: installation.secrets.mongo[service] for service in SERVICES})


async def _renew_stream(url: str) -> None:
    """What it holds may be of commits that no longer exist."""
    connection = await nats.connect(url.split(","))
    try:
        await connection.jetstream().delete_stream(STREAM)
    finally:
        await connection.close()
    await servers.ensure_stream(url)


async def _fill(client: Client, vault: Vault, file: Path, lock: Key) -> None:
    async def put_key(key: Document) -> None:
        owner = key["_id"]
        await (vault.adopt(owner, lock.open(key["locked"], owner)) if "locked" in key else vault.destroy(owner))

    for part, documents in groupby(contents(file), key=lambda content: content[0]):
        while page := [document for _, document in islice(documents, PAGE)]:
            await (asyncio.gather(*map(put_key, page)) if part == KEYS else logs_of(client)[part].insert_many(page))
