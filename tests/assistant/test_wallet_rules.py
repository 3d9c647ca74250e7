from datetime import date

import pytest

from pelleh_approval.wallets.rules import WALLET, BudgetSet, Charge, Refund
from pelleh_shared.contracts.wallets import SetBudget, Wallet
from pelleh_shared.refusal import Refusal

TODAY, TOMORROW = date(2027, 1, 2), date(2027, 1, 3)


def after(*orders, balance=10, daily_cap=6):
    purse = WALLET.fold([BudgetSet(balance=balance, daily_cap=daily_cap)])
    for order in orders:
        purse = WALLET.fold(WALLET.decide(purse, order), purse)
    return purse


def charge(name, amount, day=TODAY):
    return Charge(name, amount, "model_turn", day)


def test_a_charge_is_taken_once():
    assert after(charge("a", 4), charge("a", 4)).on(TODAY) == Wallet(balance=6, daily_cap=6, spent_today=4)


def test_a_refund_is_given_once_and_frees_the_cap():
    purse = after(charge("a", 4), Refund("a"), Refund("a"), Refund("unknown"))
    assert purse.on(TODAY) == Wallet(balance=10, daily_cap=6, spent_today=0)


def test_a_wallet_cannot_be_overdrawn():
    with pytest.raises(Refusal, match="NO_CREDIT"):
        after(charge("a", 4), balance=3)


def test_the_cap_holds_for_a_day_and_no_longer():
    with pytest.raises(Refusal, match="DAILY_CAP_REACHED"):
        after(charge("a", 4), charge("b", 3))
    assert after(charge("a", 4), charge("b", 6, TOMORROW)).balance == 0


def test_refunding_yesterday_does_not_raise_todays_cap():
    assert after(charge("a", 4), charge("b", 5, TOMORROW), Refund("a")).on(TOMORROW).spent_today == 5


def test_credit_is_added_or_set_and_the_rest_is_kept():
    assert after(SetBudget(person="p", credit=5)).balance == 15
    assert after(SetBudget(person="p", credit=0, mode="set")).on(TODAY) == Wallet(balance=0, daily_cap=6, spent_today=0)
    assert after(SetBudget(person="p", daily_cap=1, mode="set")).balance == 10
