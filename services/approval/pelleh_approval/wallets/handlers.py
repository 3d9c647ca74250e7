"""Shows, charges, refunds and fills wallets."""

from datetime import date

from pelleh_approval.switch.handlers import under_the_ceiling
from pelleh_approval.wallets.rules import WALLET, Charge, Refund
from pelleh_approval.wallets.wording import NO_SUCH_PERSON, budget_preview
from pelleh_shared.contracts.cards import Preview
from pelleh_shared.contracts.people import FindPeople
from pelleh_shared.contracts.wallets import ChargeWallet, GetWallet, RefundCharge, SetBudget, Wallet
from pelleh_shared.refusal import FORBIDDEN
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature
from pelleh_shared.text.days import study_day

BILLING_ZONE = "Asia/Tehran"

feature = Feature()


@feature.answers(GetWallet)
async def get_wallet(context: Context, request: GetWallet) -> Wallet:
    if request.person not in (None, context.person) and {"operator", "auditor"}.isdisjoint(context.caller.roles):
        raise FORBIDDEN()
    return (await context.load(WALLET, request.person or context.person)).on(_today(context))


@feature.answers(ChargeWallet)
async def charge(context: Context, request: ChargeWallet) -> Wallet:
    order = Charge(request.charge_id, request.amount, request.purpose, _today(context))
    async with under_the_ceiling(context, order.amount):
        return (await context.execute(WALLET, context.person, order)).state.on(order.day)


@feature.answers(RefundCharge)
async def refund(context: Context, request: RefundCharge) -> Wallet:
    return (await context.execute(WALLET, context.person, Refund(request.charge_id))).state.on(_today(context))


@feature.answers(SetBudget)
async def set_budget(context: Context, command: SetBudget) -> Wallet:
    return (await context.execute(WALLET, command.person, command, owner=command.person)).state.on(_today(context))


@feature.previews_card(SetBudget)
async def preview_budget(context: Context, command: SetBudget) -> Preview:
    found = (await context.ask(FindPeople(person=command.person))).people
    if not found:
        raise NO_SUCH_PERSON()
    before = await get_wallet(context, GetWallet(person=command.person))
    return Preview(command, budget_preview(found[0].name, command, before))


def _today(context: Context) -> date:
    return study_day(context.at, BILLING_ZONE)
