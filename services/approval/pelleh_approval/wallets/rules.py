"""A wallet never goes below zero or past its daily cap, and each charge is taken and refunded at most once."""

from dataclasses import dataclass
from datetime import date

from pelleh_approval.wallets.wording import DAILY_CAP_REACHED, NO_CREDIT, NOTHING_TO_SET
from pelleh_shared.contracts.wallets import DEFAULT_DAILY_CAP, SetBudget, Wallet
from pelleh_shared.messages import Event, Json, Model
from pelleh_shared.runtime.decider import Decider

REFUNDABLE_CHARGES = 100


@dataclass(frozen=True)
class Charge:
    charge_id: str
    amount: int
    purpose: str
    day: date


@dataclass(frozen=True)
class Refund:
    charge_id: str


class BudgetSet(Event):
    balance: int
    daily_cap: int


class WalletCharged(Event):
    charge_id: str
    amount: int
    purpose: str
    day: date

    def stamp(self) -> Json:
        return {"credit_charged": self.amount}


class ChargeRefunded(Event):
    charge_id: str
    amount: int
    day: date
    """The day of the charge."""

    def stamp(self) -> Json:
        return {"credit_refunded": self.amount}


class Purse(Model):
    balance: int = 0
    daily_cap: int = DEFAULT_DAILY_CAP
    day: date | None = None
    spent: int = 0
    charges: tuple[WalletCharged, ...] = ()

    def on(self, day: date) -> Wallet:
        return Wallet(balance=self.balance, daily_cap=self.daily_cap, spent_today=self.spent if day == self.day else 0)


def require_credit(wallet: Wallet, amount: int) -> None:
    if amount > wallet.balance:
        raise NO_CREDIT()
    if wallet.spent_today + amount > wallet.daily_cap:
        raise DAILY_CAP_REACHED()


def decide(purse: Purse, order: SetBudget | Charge | Refund) -> list[Event]:
    if isinstance(order, SetBudget):
        return [_budget(purse, order)]
    taken = next((charge for charge in purse.charges if charge.charge_id == order.charge_id), None)
    match order, taken:
        case Charge() as charge, None:
            require_credit(purse.on(charge.day), charge.amount)
            return [WalletCharged(**vars(charge))]
        case Refund(), WalletCharged(charge_id=charge_id, amount=amount, day=day):
            return [ChargeRefunded(charge_id=charge_id, amount=amount, day=day)]
    return []


def evolve(purse: Purse, event: Event) -> Purse:
    match event:
        case BudgetSet():
            return purse.but(balance=event.balance, daily_cap=event.daily_cap)
        case WalletCharged():
            spent = purse.on(event.day).spent_today + event.amount
            charges = (*purse.charges, event)[-REFUNDABLE_CHARGES:]
            return purse.but(balance=purse.balance - event.amount, day=event.day, spent=spent, charges=charges)
        case ChargeRefunded():
            spent = purse.spent - (event.amount if event.day == purse.day else 0)
            charges = tuple(charge for charge in purse.charges if charge.charge_id != event.charge_id)
            return purse.but(balance=purse.balance + event.amount, spent=spent, charges=charges)
    return purse


def _budget(purse: Purse, order: SetBudget) -> BudgetSet:
    if order.credit is None and order.daily_cap is None:
        raise NOTHING_TO_SET()
    kept = purse.balance if order.credit is None or order.mode == "add" else 0
    daily_cap = purse.daily_cap if order.daily_cap is None else order.daily_cap
    return BudgetSet(balance=kept + (order.credit or 0), daily_cap=daily_cap)


WALLET = Decider("wallet", Purse(), decide, evolve)
