"""Credit that an operator grants, and that pays for model turns and paid tools."""

from typing import Annotated, Literal

from pydantic import Field

from pelleh_shared.contracts.fields import AnyDigits, Id
from pelleh_shared.messages import ROLES, Command, Model, Request

DEFAULT_DAILY_CAP = 100

Credit = Annotated[int, Field(ge=0, le=1_000_000), AnyDigits]


class Wallet(Model):
    balance: int
    daily_cap: int
    spent_today: int


class GetWallet(Request[Wallet]):
    service = "approval"
    roles = ROLES
    person: Id | None = None
    """Someone else's, for an operator or an auditor."""


class ChargeWallet(Request[Wallet]):
    """Takes credit once for each `charge_id`, or refuses with NO_CREDIT or DAILY_CAP_REACHED."""

    service = "approval"
    roles = ROLES
    charge_id: Id
    amount: int = Field(ge=1)
    purpose: Id


class RefundCharge(Request[Wallet]):
    """Gives a charge back once. An unknown charge changes nothing."""

    service = "approval"
    roles = ROLES
    charge_id: Id


class SetBudget(Command[Wallet]):
    service = "approval"
    roles = ("operator",)
    gated = True
    effects = ("BudgetSet",)
    person: Id
    credit: Credit | None = None
    mode: Literal["add", "set"] = "add"
    daily_cap: Credit | None = None
