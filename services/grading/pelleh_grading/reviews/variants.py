"""Answers accepted into a question's key. They are the system's, so they outlive their authors and the bank's files."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta

from pelleh_grading.reviews.access import classes_of
from pelleh_grading.reviews.wording import VARIANT_NOT_FOUND
from pelleh_shared.contracts.reviews import KeyVariant
from pelleh_shared.messages import Event, Model
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.decider import Decider
from pelleh_shared.store.commit import Commit
from pelleh_shared.store.views import View

CATEGORY = "key"
SWEEPS = 2
SECOND_SWEEP_AFTER = timedelta(minutes=2)
"""For the attempts that were on their way into the view during the first."""


class Variant(Model):
    prompt: str
    text: str
    class_id: str | None


class VariantAccepted(Event):
    question_id: str
    variant_id: str
    key_version: int
    private: Variant | None = None


class VariantWithdrawn(Event):
    variant_id: str
    key_version: int


class VariantSwept(Event):
    variant_id: str
    sweep: int


@dataclass(frozen=True)
class Accept:
    question_id: str
    variant_id: str
    variant: Variant


@dataclass(frozen=True)
class Withdraw:
    variant_id: str


class Overlay(Model):
    version: int = 0
    variants: dict[str, Variant] = {}
    sweeps: dict[str, int] = {}


def decide(overlay: Overlay, order: Accept | Withdraw | VariantSwept) -> list[Event]:
    version = overlay.version + 1
    match order:
        case Accept(question_id, variant_id, variant):
            known = {(one.text, one.class_id) for one in overlay.variants.values()}
            if known.isdisjoint({(variant.text, None), (variant.text, variant.class_id)}):
                accepted = VariantAccepted(question_id=question_id, variant_id=variant_id, key_version=version)
                return [accepted.but(private=variant)]
        case Withdraw(variant_id):
            if variant_id not in overlay.variants:
                raise VARIANT_NOT_FOUND()
            return [VariantWithdrawn(variant_id=variant_id, key_version=version)]
        case VariantSwept() if order.sweep > overlay.sweeps.get(order.variant_id, 0):
            return [order]
    return []


def evolve(overlay: Overlay, event: Event) -> Overlay:
    match event:
        case VariantAccepted(private=Variant() as variant):
            return overlay.but(version=event.key_version, variants=overlay.variants | {event.variant_id: variant})
        case VariantWithdrawn():
            kept = {id_: variant for id_, variant in overlay.variants.items() if id_ != event.variant_id}
            return overlay.but(version=event.key_version, variants=kept)
        case VariantSwept():
            return overlay.but(sweeps=overlay.sweeps | {event.variant_id: event.sweep})
    return overlay


KEY = Decider(CATEGORY, Overlay(), decide, evolve)


class VariantRow(KeyVariant):
    sweeps: int = 0
    due_at: datetime | None


def _evolve_row(row: VariantRow | None, event: Event, commit: Commit, variant_id: str) -> VariantRow | None:
    match event:
        case VariantAccepted(question_id=question_id, private=Variant() as variant):
            at = commit["at"]
            return VariantRow(
                **dict(variant), question_id=question_id, variant_id=variant_id, accepted_at=at, due_at=at
            )
        case VariantSwept(sweep=sweep) if row:
            return row.but(sweeps=sweep, due_at=commit["at"] + SECOND_SWEEP_AFTER if sweep < SWEEPS else None)
    return None


VARIANTS = View(
    name="variants",
    category=CATEGORY,
    events=(VariantAccepted, VariantWithdrawn, VariantSwept),
    row=VariantRow,
    evolve=_evolve_row,
    keys=lambda event: (event.variant_id,),
    clear=lambda row: row.model_dump(include={"question_id", "class_id", "accepted_at", "due_at"}),
    indexes=(("question_id",), ("due_at",), ("class_id", "accepted_at"), ("accepted_at",)),
    eager=True,
)


async def variants_for(
    context: Context, learner: str, question_ids: Iterable[str], set_by: str | None
) -> dict[str, tuple[str, ...]]:
    """By question, the answers accepted in the class that set the work, or else in any of the learner's."""
    rows = await context.table(VARIANTS).find({"question_id": {"$in": list(question_ids)}})
    scopes = {None, set_by}
    if not set_by and any(row.class_id for row in rows):
        scopes.update(await classes_of(context, learner))
    found: dict[str, tuple[str, ...]] = {}
    for row in sorted(rows, key=lambda row: row.text):
        if row.class_id in scopes and row.text not in found.get(row.question_id, ()):
            found[row.question_id] = (*found.get(row.question_id, ()), row.text)
    return found
