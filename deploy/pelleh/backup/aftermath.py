"""What must not simply go back in time with a restore: erasures, sessions and pending cards."""

from contextlib import suppress
from datetime import datetime, timedelta

from pelleh.audit.console import Console
from pelleh_approval.cards.rules import CARD, ApprovalRequested, Resolve
from pelleh_audit.ledger.epochs import EPOCHS, Head, LedgerRestored, head_of
from pelleh_audit.privacy.erasure_rules import ERASURE, Erasure, ErasureCarriedOver
from pelleh_gateway.accounts.rules import ACCOUNT, Revoke, TokenIssued
from pelleh_shared.ids import now
from pelleh_shared.messages import Caller, Event, Model
from pelleh_shared.refusal import Refusal
from pelleh_shared.runtime.storage import Storage
from pelleh_shared.store.mongo import Document
from pelleh_shared.store.vault import KeyDestroyedError

LONGEST_CARD = timedelta(minutes=5)


class Before(Model):
    head: Head
    erasures: tuple[Erasure, ...]


async def survey(console: Console) -> Before:
    storage = console.storage("audit")
    streams = await storage.log.collection.distinct("stream", {"stream": {"$regex": f"^{ERASURE.category}-"}})
    erasures = [(await storage.runner.load(ERASURE, stream)).state for stream in streams]
    return Before(head=await head_of(storage), erasures=tuple(erasures))


async def settle(console: Console, before: Before, backup_at: datetime) -> LedgerRestored:
    kept = 0
    for erasure in before.erasures:
        await console.storage("audit").vault.destroy(erasure.person)
        if receipt := erasure.receipt:
            carried = ErasureCarriedOver(person=erasure.person, receipt=receipt)
            kept += len((await console.context("audit").execute(ERASURE, receipt.receipt_id, carried)).events)
    await _end_sessions(console)
    await _void_cards(console)
    restored = LedgerRestored(
        backup_at=backup_at,
        restored_head=await head_of(console.storage("audit")),
        abandoned_head=before.head,
        erasures_kept=kept,
    )
    await console.context("audit").execute(EPOCHS, "ledger", restored)
    return restored


async def _end_sessions(console: Console) -> None:
    for person in await _keys_with(console.storage("gateway"), TokenIssued, {}):
        with suppress(KeyDestroyedError):
            for token in (await console.context("gateway").load(ACCOUNT, person)).tokens.values():
                if token.kind == "session":
                    await console.context("gateway").execute(ACCOUNT, person, Revoke(token.id), owner=person)


async def _void_cards(console: Console) -> None:
    recent = {"at": {"$gt": now() - LONGEST_CARD}}
    for card_id in await _keys_with(console.storage("approval"), ApprovalRequested, recent):
        # A card that is no longer pending refuses.
        with suppress(KeyDestroyedError, Refusal):
            context = console.context("approval")
            if request := (await context.load(CARD, card_id)).request:
                rejection = Resolve(Caller(id=request.owner), request.owner, approved=False, at=context.at)
                await context.execute(CARD, card_id, rejection, owner=request.owner)


async def _keys_with(storage: Storage, event: type[Event], where: Document) -> list[str]:
    streams = await storage.log.collection.distinct("stream", where | {"types": event.__name__})
    return [stream.partition("-")[2] for stream in streams]
