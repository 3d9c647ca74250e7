"""Issuing, showing and resolving cards."""

from contextlib import suppress
from datetime import timedelta

from pelleh_approval.cards import charges
from pelleh_approval.cards.rules import CARD, Card, Issue, Resolve, Settle
from pelleh_approval.cards.wording import CARD_NOT_VALID
from pelleh_shared.contracts.cards import (
    Approval,
    CardProposed,
    GetApproval,
    GrantSettled,
    Proposal,
    RequestApproval,
    ResolveApproval,
    card_text,
)
from pelleh_shared.contracts.privacy import CarryOutErasure, DeleteData, receipt_location
from pelleh_shared.messages import SERVICES, Json
from pelleh_shared.refusal import PENDING, Refusal
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature
from pelleh_shared.store.vault import KeyDestroyedError

feature = Feature()


@feature.answers(RequestApproval)
async def request_approval(context: Context, request: RequestApproval) -> Approval:
    proposal = await charges.with_price_shown(context, request.proposal)
    return _shown(context, await _issue(context, context.new_id("card"), proposal, request.cycle, request.tool))


@feature.reacts_to(CardProposed, "lesson")
async def issue_proposed(context: Context, proposed: CardProposed) -> None:
    await _issue(context, proposed.card_id, proposed.proposal, context.cause.get("cycle") if context.cause else None)


@feature.answers(GetApproval)
async def get_approval(context: Context, request: GetApproval) -> Approval:
    if request.announced:
        await context.wait(CARD, request.approval_id, lambda card: card.request is not None)
    return _shown(context, await _load(context, request.approval_id))


@feature.answers(ResolveApproval)
async def resolve_approval(context: Context, request: ResolveApproval) -> Approval:
    card = await _load(context, request.approval_id)
    if card.request is None:
        raise CARD_NOT_VALID()
    order = Resolve(context.caller, context.person, request.approved, context.at)
    async with charges.admitted(context, card, order):
        await context.execute(CARD, request.approval_id, order, cycle=card.request.cycle)
    card = await context.wait(CARD, request.approval_id, lambda card: card.status != "confirmed")
    if card.settlement and card.settlement.refusal:
        raise Refusal(**card.settlement.refusal)
    if card.status == "approved" and card.request and card.request.kind == DeleteData.kind:
        # The card is sealed under the key that an erasure destroys, so it is settled first and answered last.
        return _shown(context, card).but(result=await _erased(context, request.approval_id))
    return _shown(context, card)


@feature.reacts_to(GrantSettled, *SERVICES)
async def settle(context: Context, settled: GrantSettled) -> None:
    if not settled.applied:
        await charges.refund_card(context, await context.load(CARD, settled.card_id))
    await context.execute(CARD, settled.card_id, Settle(settled.applied, settled.raw))


async def _erased(context: Context, card_id: str) -> Json:
    try:
        return (await context.ask(CarryOutErasure(receipt_id=card_id))).model_dump(mode="json")
    except Refusal as refusal:
        # A service is down. The order stands, and audit tries again until all have answered.
        raise PENDING(location=receipt_location(card_id)) from refusal


async def _issue(
    context: Context, card_id: str, proposal: Proposal, cycle: str | None, tool: str | None = None
) -> Card:
    # The digest outlives the payload in clear envelopes, so it is keyed: nobody can test guesses against it.
    key = await context.storage.vault.key(context.person, create=True)
    digest = key.blind(card_text(card_id, proposal.command, proposal.payload))
    lifetime = timedelta(seconds=context.storage.settings.card_seconds)
    order = Issue(card_id, context.person, proposal, digest, context.at, lifetime, cycle, tool)
    return (await context.execute(CARD, card_id, order, cycle=cycle)).state


async def _load(context: Context, card_id: str) -> Card:
    """An erased person's card must look like one that never was."""
    with suppress(KeyDestroyedError):
        return await context.load(CARD, card_id)
    return CARD.initial


def _shown(context: Context, card: Card) -> Approval:
    request, settlement = card.request, card.settlement
    if request is None or request.owner != context.person or request.raw is None:
        raise CARD_NOT_VALID()
    expired = card.status == "pending" and context.at >= request.expires_at
    return Approval(
        approval_id=request.card_id,
        kind=request.kind,
        status="expired" if expired else card.status,
        preview_fa=request.raw.preview_fa,
        created_at=request.created_at,
        expires_at=request.expires_at,
        payload=request.raw.payload,
        result=(settlement.result or None) if settlement else None,
        message=settlement.refusal["message"] if settlement and settlement.refusal else None,
    )
