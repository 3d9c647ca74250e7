"""What is checked and paid when a card is confirmed: its tool's switch, and its price."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from pelleh_approval.cards.rules import CARD, Card, Resolve
from pelleh_approval.tools.handlers import require_switched_on
from pelleh_approval.wallets import handlers as wallets
from pelleh_approval.wallets.rules import require_credit
from pelleh_approval.wallets.wording import price_notice
from pelleh_shared.contracts.cards import Proposal
from pelleh_shared.contracts.wallets import ChargeWallet, GetWallet, RefundCharge
from pelleh_shared.refusal import Refusal
from pelleh_shared.runtime.context import Context


async def with_price_shown(context: Context, proposal: Proposal) -> Proposal:
    if not proposal.price:
        return proposal
    wallet = await wallets.get_wallet(context, GetWallet())
    require_credit(wallet, proposal.price)
    return proposal.but(preview_fa=f"{proposal.preview_fa}\n{price_notice(proposal.price, wallet)}")


@asynccontextmanager
async def admitted(context: Context, card: Card, order: Resolve) -> AsyncIterator[None]:
    request = card.request
    if not (request and order.approved and card.status == "pending" and (request.tool or request.price)):
        yield
        return
    CARD.decide(card, order)  # A foreign or expired card gets its uniform refusal before anything is told or taken.
    if request.tool:
        await require_switched_on(context, request.tool)
    if request.price:
        await wallets.charge(
            context, ChargeWallet(charge_id=request.card_id, amount=request.price, purpose=request.kind)
        )
    try:
        yield
    except Refusal:
        # Another press came first. If it was a yes, the one charge is for that.
        if (latest := await context.load(CARD, request.card_id)).status in ("rejected", "failed"):
            await refund_card(context, latest)
        raise


async def refund_card(context: Context, card: Card) -> None:
    if card.request and card.request.price:
        await wallets.refund(context, RefundCharge(charge_id=card.request.card_id))
