"""Verifies an installation, which may be taking writes all the while."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import closing, suppress
from typing import Any

from cryptography.exceptions import InvalidTag

from pelleh_audit.ledger.chain import HEAD, LEDGER
from pelleh_audit.verification import checkpoints
from pelleh_audit.verification.cards import place_of
from pelleh_audit.verification.verifier import Verifier
from pelleh_shared.contracts.audit import Checkpoint, Verification
from pelleh_shared.contracts.cards import card_text
from pelleh_shared.ids import now
from pelleh_shared.messages import SERVICES, ServiceName
from pelleh_shared.runtime.storage import Storage
from pelleh_shared.store.commit import Commit, unseal_json
from pelleh_shared.store.log import PAGE
from pelleh_shared.store.vault import KeyDestroyedError

LogReader = Callable[[ServiceName], AsyncIterator[list[Commit]]]

PATIENCE_SECONDS = 10


async def verify(
    audit: Storage,
    read_log: LogReader,
    progress: Callable[[Verification], None],
    checkpoint: Checkpoint | None = None,
    *,
    relaying: bool = True,
) -> Verification:
    """`relaying` says that the services run, so that every commit must reach the ledger in a moment."""
    with closing(Verifier(now())) as verifier:
        if noted := await audit.leases.get(HEAD):
            verifier.expect(noted["head"]["number"], noted["head"]["hash"])
        if checkpoint:
            checkpoints.hold_to(verifier, checkpoint, await checkpoints.public_key(audit))
        await _walk_ledger(audit, verifier, progress)
        before_logs = verifier.number
        for service in SERVICES:
            async for commits in read_log(service):
                keys = await audit.vault.available(str(commit.get("owner")) for commit in commits)
                verifier.see_log(service, commits, keys)
                if service == "approval":
                    await _check_payloads(audit, verifier, commits)
                progress(verifier.progress())
        deadline = asyncio.get_running_loop().time() + (PATIENCE_SECONDS if relaying else 0)
        while True:
            await _walk_ledger(audit, verifier, progress, after=verifier.number)
            if not await asyncio.to_thread(verifier.unrecorded) or asyncio.get_running_loop().time() >= deadline:
                break
            await asyncio.sleep(0.3)
        waiting = await asyncio.to_thread(verifier.compare, before_logs, relaying=relaying)
        return (await asyncio.to_thread(verifier.conclude)).but(waiting=waiting)


async def _walk_ledger(
    audit: Storage, verifier: Verifier, progress: Callable[[Verification], None], after: int | None = None
) -> None:
    where = {} if after is None else {"_id": {"$gt": after}}
    cursor: Any = audit.database[LEDGER].find(where, sort=[("_id", 1)], batch_size=PAGE)
    while entries := await cursor.to_list(PAGE):
        verifier.see_ledger(entries)
        progress(verifier.progress())


async def _check_payloads(audit: Storage, verifier: Verifier, commits: list[Commit]) -> None:
    """While a grant's payload can still be read, it must be the one whose digest its owner confirmed."""
    for commit in commits:
        # What does not open is reported as a forged seal.
        with suppress(KeyDestroyedError, InvalidTag, LookupError, TypeError, ValueError):
            if commit["types"] == ["ApprovalGranted"]:
                (grant,) = await unseal_json(audit.vault, commit)
                key = await audit.vault.key(commit["owner"])
                text = card_text(grant["card_id"], grant["command"], grant["raw"]) if "raw" in grant else None
                if text and key.blind(text) != commit["stamp"]["digest"]:
                    verifier.find("card_other_payload", place_of(commit))
