"""An erasure is ordered by a card, then carried out, then checked again when no cache can still hold the key."""

from datetime import datetime

from pelleh_shared.contracts.privacy import Receipt
from pelleh_shared.messages import Event, Model
from pelleh_shared.runtime.decider import Decider
from pelleh_shared.store.views import View


class ErasureOrdered(Event):
    receipt_id: str
    person: str
    at: datetime


class PersonErased(Event):
    at: datetime
    removed: dict[str, int]


class ErasureCompleted(Event):
    at: datetime
    removed: dict[str, int]


class ErasureCarriedOver(Event):
    """Ordered after the backup that was restored."""

    person: str
    receipt: Receipt


class Erasure(Model):
    person: str = ""
    receipt: Receipt | None = None


Step = ErasureOrdered | PersonErased | ErasureCompleted | ErasureCarriedOver
_FOLLOWS = {ErasureOrdered: None, ErasureCarriedOver: None, PersonErased: "ordered", ErasureCompleted: "erased"}


def decide(erasure: Erasure, step: Step) -> list[Event]:
    return [step] if _FOLLOWS[type(step)] == (erasure.receipt.status if erasure.receipt else None) else []


def evolve(erasure: Erasure, step: Step) -> Erasure:
    match step, erasure.receipt:
        case ErasureOrdered(receipt_id=receipt_id, person=person, at=at), _:
            return Erasure(person=person, receipt=Receipt(receipt_id=receipt_id, status="ordered", ordered_at=at))
        case ErasureCarriedOver(person=person, receipt=carried), _:
            return Erasure(person=person, receipt=carried)
        case PersonErased(at=at, removed=removed), Receipt() as receipt:
            return erasure.but(receipt=receipt.but(status="erased", erased_at=at, removed=removed))
        case ErasureCompleted(at=at, removed=removed), Receipt() as receipt:
            total = {service: rows + removed.get(service, 0) for service, rows in receipt.removed.items()}
            return erasure.but(receipt=receipt.but(status="complete", completed_at=at, removed=total))
    return erasure


ERASURE = Decider("erasure", Erasure(), decide, evolve)
ERASURES: View[Erasure] = View(
    name="erasures",
    category=ERASURE.category,
    events=(ErasureOrdered, PersonErased, ErasureCompleted, ErasureCarriedOver),
    row=Erasure,
    evolve=lambda row, step, *_: evolve(row or Erasure(), step),
    clear=lambda row: {"status": row.receipt and row.receipt.status},
    indexes=(("status",),),
    eager=True,
)
