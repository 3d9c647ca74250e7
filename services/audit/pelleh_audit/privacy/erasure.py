"""Destroys a person's key and has every service clear up. The record of it is sealed for the system, and so remains."""

import asyncio
from dataclasses import replace
from datetime import timedelta

from pelleh_audit.ledger.chain import LEDGER
from pelleh_audit.privacy.erasure_rules import ERASURE, ERASURES, ErasureCompleted, ErasureOrdered, PersonErased
from pelleh_audit.privacy.wording import ERASURE_CARD, NO_SUCH_RECEIPT
from pelleh_shared.contracts.cards import Preview
from pelleh_shared.contracts.privacy import CarryOutErasure, DeleteData, GetReceipt, Receipt
from pelleh_shared.contracts.upkeep import SWEEP_SECONDS, Forget
from pelleh_shared.ids import SYSTEM, new_id, now
from pelleh_shared.messages import SERVICES, Call
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature

# The card is sealed under the person's key, so that key is spared until the card is settled, or for this long.
SETTLING = timedelta(minutes=10)
SETTLED_AND_ANSWERED = timedelta(seconds=3)

feature = Feature(views=[ERASURES])


@feature.previews_card(DeleteData)
async def preview(_: Context, command: DeleteData) -> Preview:
    return Preview(command, ERASURE_CARD)


@feature.answers(DeleteData)
async def order(context: Context, _: DeleteData) -> Receipt:
    card_id = context.call.command_id
    ordered = ErasureOrdered(receipt_id=card_id, person=context.person, at=context.at)
    await context.execute(ERASURE, card_id, ordered, owner=SYSTEM)
    return await _receipt(context, card_id)


@feature.answers(CarryOutErasure)
async def carry_out(context: Context, request: CarryOutErasure) -> Receipt:
    await _advance(context, request.receipt_id)
    return await _receipt(context, request.receipt_id)


@feature.answers(GetReceipt)
async def get_receipt(context: Context, request: GetReceipt) -> Receipt:
    return await _receipt(context, request.receipt_id)


@feature.every(3)
async def finish_erasures(context: Context) -> None:
    for erasure in await context.table(ERASURES).find({"status": {"$in": ["ordered", "erased"]}}):
        if (receipt := erasure.receipt) and (receipt.erased_at or await _is_settled(context, erasure.person, receipt)):
            await _advance(context, receipt.receipt_id)


async def _advance(context: Context, receipt_id: str) -> None:
    context = replace(context, call=Call(command_id=new_id()))
    erasure, storage = await context.load(ERASURE, receipt_id), context.storage
    cached_for = timedelta(seconds=storage.settings.key_cache_seconds + SWEEP_SECONDS)
    match erasure.receipt:
        case Receipt(status="ordered"):
            await storage.vault.destroy(erasure.person)
            removed = await _clear_up(context, erasure.person)
            await context.execute(ERASURE, receipt_id, PersonErased(at=now(), removed=removed))
        case Receipt(status="erased", erased_at=erased_at) if erased_at and erased_at + cached_for < context.at:
            # A replica that still had the key may have written a row back.
            removed = await _clear_up(context, erasure.person)
            await context.execute(ERASURE, receipt_id, ErasureCompleted(at=now(), removed=removed))


async def _clear_up(context: Context, person: str) -> dict[str, int]:
    call = Call(person=person, command_id=new_id())
    answers = await asyncio.gather(*(context.bus.ask(Forget(), call, service=service) for service in SERVICES))
    return {service: answer.rows for service, answer in zip(SERVICES, answers, strict=True)}


async def _is_settled(context: Context, person: str, receipt: Receipt) -> bool:
    settled = {
        "commit.owner": person,
        "commit.stream": f"card-{receipt.receipt_id}",
        "commit.types": "ApprovalSettled",
        "commit.at": {"$lt": context.at - SETTLED_AND_ANSWERED},
    }
    return receipt.ordered_at + SETTLING < context.at or bool(await context.storage.database[LEDGER].find_one(settled))


async def _receipt(context: Context, receipt_id: str) -> Receipt:
    if receipt := (await context.load(ERASURE, receipt_id)).receipt:
        return receipt
    raise NO_SUCH_RECEIPT()
