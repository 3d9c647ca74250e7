"""Cards: a stored command that runs only when its owner confirms it."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

import orjson
from pydantic.alias_generators import to_snake

from pelleh_shared.messages import ROLES, Caller, Command, Event, Json, Model, Request, ServiceName

CONFIRM_SCOPE = "confirm"
"""Lets a service token confirm cards for the learners that it acts for."""

CardStatus = Literal["pending", "expired", "rejected", "confirmed", "approved", "failed"]


class Proposal(Model):
    """A command that its service has checked, with what it will do in Persian."""

    service: ServiceName
    command: str
    kind: str
    payload: Json
    preview_fa: str
    price: int = 0


@dataclass(frozen=True)
class Preview:
    command: Command[Any]
    text_fa: str

    def proposal(self) -> Proposal:
        name = type(self.command).__name__
        return Proposal(
            service=self.command.service,
            command=name,
            kind=self.command.kind or to_snake(name),
            payload=self.command.model_dump(mode="json"),
            preview_fa=self.text_fa,
            price=self.command.price,
        )


def card_text(card_id: str, command: str, payload: Json) -> str:
    """What a card's digest covers."""
    return orjson.dumps([card_id, command, payload], option=orjson.OPT_SORT_KEYS).decode()


class Settlement(Model):
    result: Json | None = None
    refusal: Json | None = None


class Approval(Model):
    approval_id: str
    kind: str
    status: CardStatus
    preview_fa: str
    created_at: datetime
    expires_at: datetime
    payload: Json
    result: Json | None = None
    message: str | None = None
    """Why a confirmed card failed."""


class RequestApproval(Request[Approval]):
    service = "approval"
    roles = ROLES
    proposal: Proposal
    cycle: str | None = None
    tool: str | None = None
    """The assistant tool that asks, whose switch is checked again at confirmation."""


class GetApproval(Request[Approval]):
    service = "approval"
    roles = ROLES
    approval_id: str
    announced: bool = False
    """Another service has said that this card is on its way, so wait for it."""


class ResolveApproval(Request[Approval]):
    """Answers once the effect is applied."""

    service = "approval"
    roles = ROLES
    approval_id: str
    approved: bool


class CardProposed(Event):
    """A service asks for a card by itself, as lesson does after a pass."""

    audience = ("approval",)
    card_id: str
    proposal: Proposal


class ApprovalGranted(Event):
    card_id: str
    service: ServiceName
    command: str
    digest: str
    caller: Caller
    """With the roles held at confirmation, which the owning service checks again."""
    raw: Json | None = None

    def recipients(self) -> tuple[ServiceName, ...]:
        return (self.service,)

    def stamp(self) -> Json:
        return {"command": self.command, "digest": self.digest, "delegated": CONFIRM_SCOPE in self.caller.scopes}


class GrantSettled(Event):
    audience = ("approval",)
    card_id: str
    applied: bool
    raw: Settlement | None = None
