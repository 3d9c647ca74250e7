"""A card's life: pending, then rejected or confirmed, and once confirmed, approved or failed."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from pelleh_approval.cards.wording import CARD_NOT_VALID
from pelleh_shared.contracts.cards import CONFIRM_SCOPE, ApprovalGranted, CardStatus, Proposal, Settlement
from pelleh_shared.messages import Caller, Event, Json, Model, ServiceName
from pelleh_shared.refusal import FORBIDDEN
from pelleh_shared.runtime.decider import Decider


@dataclass(frozen=True)
class Issue:
    card_id: str
    owner: str
    proposal: Proposal
    digest: str
    at: datetime
    lifetime: timedelta
    cycle: str | None = None
    tool: str | None = None


@dataclass(frozen=True)
class Resolve:
    caller: Caller
    person: str
    approved: bool
    at: datetime


@dataclass(frozen=True)
class Settle:
    applied: bool
    settlement: Settlement | None


class ApprovalRequested(Event):
    card_id: str
    owner: str
    service: ServiceName
    command: str
    kind: str
    digest: str
    created_at: datetime
    expires_at: datetime
    cycle: str | None = None
    tool: str | None = None
    price: int = 0
    raw: Proposal | None = None
    """A proposal may quote the person and may never be accepted, so it expires."""

    def stamp(self) -> Json:
        return {"service": self.service, "command": self.command, "digest": self.digest, "expires_at": self.expires_at}


class ApprovalRejected(Event):
    pass


class ApprovalSettled(Event):
    applied: bool
    raw: Settlement | None = None


class Card(Model):
    request: ApprovalRequested | None = None
    status: CardStatus = "pending"
    settlement: Settlement | None = None


def decide(card: Card, order: Issue | Resolve | Settle) -> list[Event]:
    match order, card:
        case Issue() as issue, Card(request=None):
            return [_requested(issue)]
        case Resolve() as resolve, Card(request=ApprovalRequested() as request, status="pending"):
            return [_resolved(request, resolve)]
        case Resolve(), _:
            raise CARD_NOT_VALID()
        case Settle(applied=applied, settlement=settlement), Card(status="confirmed"):
            return [ApprovalSettled(applied=applied, raw=settlement)]
    return []


def evolve(card: Card, event: Event) -> Card:
    match event:
        case ApprovalRequested():
            return Card(request=event)
        case ApprovalRejected():
            return card.but(status="rejected")
        case ApprovalGranted():
            return card.but(status="confirmed")
        case ApprovalSettled():
            return card.but(status="approved" if event.applied else "failed", settlement=event.raw)
    return card


def _requested(issue: Issue) -> ApprovalRequested:
    proposal = issue.proposal
    return ApprovalRequested(
        card_id=issue.card_id,
        owner=issue.owner,
        service=proposal.service,
        command=proposal.command,
        kind=proposal.kind,
        digest=issue.digest,
        created_at=issue.at,
        expires_at=issue.at + issue.lifetime,
        cycle=issue.cycle,
        tool=issue.tool,
        price=proposal.price,
        raw=proposal,
    )


def _resolved(request: ApprovalRequested, resolve: Resolve) -> Event:
    if resolve.person != request.owner or resolve.at >= request.expires_at or request.raw is None:
        raise CARD_NOT_VALID()
    if resolve.caller.id != request.owner and CONFIRM_SCOPE not in resolve.caller.scopes:
        raise FORBIDDEN()
    if not resolve.approved:
        return ApprovalRejected()
    return ApprovalGranted(
        card_id=request.card_id,
        service=request.service,
        command=request.command,
        digest=request.digest,
        caller=resolve.caller,
        raw=request.raw.payload,
    )


CARD = Decider("card", Card(), decide, evolve, keeps_raw=True)
