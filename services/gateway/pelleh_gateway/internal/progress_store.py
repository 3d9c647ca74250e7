"""`progress_store`: reads the record, and turns every write into a card."""

import asyncio
from contextlib import suppress
from typing import Annotated, Literal

from fastapi import APIRouter, Request
from pydantic import Field

from pelleh_gateway.accounts.user import SignedIn, User
from pelleh_gateway.actions.inputs import ForUser
from pelleh_gateway.internal import wording
from pelleh_gateway.web.forms import parse
from pelleh_gateway.web.validation import refuse_secrets
from pelleh_shared.contracts.cards import Approval
from pelleh_shared.contracts.fields import AnyDigits, Lowered, ShortText
from pelleh_shared.contracts.plans import ChangePlan, PlanFields, TypedLevel
from pelleh_shared.contracts.privacy import DeleteData, ExportData
from pelleh_shared.contracts.progress import GetProgress, Progress
from pelleh_shared.messages import Json, Model
from pelleh_shared.refusal import CARD_REQUIRED, CARD_STALE, UNAVAILABLE, Problem, Refusal

TIMEOUT_SECONDS = 3
TRIES = 2
EARNED = ("completed_lessons", "recent_scores", "review_topics")

router = APIRouter(prefix="/v1", tags=["study"])

Outcome = Literal["ok", "not_found", "conflict", "failed"]


class GivenRecord(Model):
    """What a learner has earned may be sent back as it was read, and never changed."""

    level: TypedLevel | None = None
    goal: ShortText | None = None
    preferences: PlanFields | None = None
    completed_lessons: list[str] | None = None
    recent_scores: list[Json] | None = None
    review_topics: list[str] | None = None


class ProgressInput(ForUser):
    operation: Annotated[Literal["read", "upsert", "export", "delete"], Lowered]
    expected_version: Annotated[int, Field(ge=0), AnyDigits] | None = None
    """Required for upsert and delete."""
    record: GivenRecord = GivenRecord()


class ProgressOutput(Model):
    status: Outcome
    version: int | None = None
    record: Progress | None = None
    error_code: str | None = None
    message: str | None = None
    approval: Approval | None = None
    """A write fails with APPROVAL_REQUIRED, and happens when this card is confirmed."""
    unsaved: GivenRecord | None = None
    """What an upsert could not store, to show meanwhile."""


@router.post("/progress_store")
async def progress_store(given: ProgressInput, user: SignedIn, request: Request) -> ProgressOutput:
    refuse_secrets(await request.json())
    if given.operation in ("upsert", "delete") and given.expected_version is None:
        raise wording.VERSION_REQUIRED(fields=["expected_version"])
    for _ in range(TRIES):
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(TIMEOUT_SECONDS):
                    return await _operate(await user.acting_for(given.user_id), given)
        except Refusal as refusal:
            if refusal.status == 404:
                return _told("not_found", wording.NO_RECORD)
            if refusal.code == CARD_STALE.code:
                return _told("conflict", wording.CONFLICT)
            if refusal.code != UNAVAILABLE.code:
                raise
    if given.operation == "upsert":
        return _told("failed", wording.NOT_SAVED).but(unsaved=given.record)
    return _told("failed", wording.NOT_REACHED)


async def _operate(learner: User, given: ProgressInput) -> ProgressOutput:
    if given.operation == "export":
        return _told("failed", CARD_REQUIRED).but(approval=await learner.propose(ExportData()))
    stored = await learner.ask(GetProgress())
    if given.operation != "read" and given.expected_version != stored.version:
        return _told("conflict", wording.CONFLICT, stored)
    if given.operation == "delete":
        return _told("failed", CARD_REQUIRED, stored).but(approval=await learner.propose(DeleteData()))
    if stored.preferences is None:
        return _told("not_found", wording.NO_RECORD).but(version=0)
    if given.operation == "upsert":
        earned = stored.model_dump(mode="json")
        if any(getattr(given.record, field) not in (None, earned[field]) for field in EARNED):
            return _told("failed", wording.READ_ONLY, stored)
        if changes := _changes(given.record, stored):
            card = await learner.propose(ChangePlan(changes=parse(PlanFields, changes), assumes_version=stored.version))
            return _told("failed", CARD_REQUIRED, stored).but(approval=card)
    return ProgressOutput(status="ok", version=stored.version, record=stored)


def _changes(record: GivenRecord, stored: Progress) -> Json:
    wanted = dict(record.preferences or ()) | {"level": record.level, "goal": record.goal}
    present = dict(stored.preferences or ()) | {"level": stored.level, "goal": stored.goal}
    return {field: value for field, value in wanted.items() if value not in (None, present.get(field))}


def _told(status: Outcome, problem: Problem, stored: Progress | None = None) -> ProgressOutput:
    version = stored.version if stored else None
    return ProgressOutput(
        status=status, version=version, record=stored, error_code=problem.code, message=problem.message
    )
