"""Audits over REST. A learner is named by their account's name, or by the id that the ledger shows."""

from typing import Annotated

from fastapi import APIRouter, Query
from fastapi.responses import StreamingResponse

from pelleh_gateway.accounts import directory
from pelleh_gateway.accounts.directory import Name
from pelleh_gateway.accounts.user import SignedIn, User
from pelleh_shared.bundle import bundle
from pelleh_shared.contracts.audit import (
    STAFF,
    AuditEvents,
    Checkpoint,
    FollowRebuild,
    GetTimeline,
    GetVerification,
    LedgerFilter,
    ListAllViews,
    Moment,
    PastState,
    RebuildView,
    ReconcileApprovals,
    ReplayState,
    SearchLedger,
    SignCheckpoint,
    Verification,
    VerifyLedger,
)
from pelleh_shared.contracts.explanations import ExplainAttempt, Explanation
from pelleh_shared.contracts.fields import Id
from pelleh_shared.contracts.upkeep import Rebuild, ViewNames
from pelleh_shared.messages import ServiceName

router = APIRouter(prefix="/v1", tags=["audit"])


class Search(LedgerFilter):
    learner: Name | None = None


class Past(Moment):
    learner: Name


@router.get("/audit/events")
async def search(query: Annotated[Search, Query()], user: SignedIn) -> AuditEvents:
    learner_id = await _learner(user, query.learner) if query.learner else None
    return await user.ask(SearchLedger(**dict(query), learner_id=learner_id))


@router.get("/audit/cycles/{cycle}")
async def timeline(cycle: Id, user: SignedIn) -> AuditEvents:
    return await user.ask(GetTimeline(cycle=cycle))


@router.get("/attempts/{lesson_id}/explanation")
async def explain(lesson_id: Id, user: SignedIn, learner_id: Id | None = None) -> Explanation:
    """One's own attempt, a class member's for a teacher, or anyone's for staff. `latest` names the last graded."""
    return await user.ask(ExplainAttempt(learner_id=learner_id, lesson_id=None if lesson_id == "latest" else lesson_id))


@router.get("/audit/state")
async def replay(moment: Annotated[Past, Query()], user: SignedIn) -> PastState:
    return await user.ask(ReplayState(**dict(moment), learner_id=await _learner(user, moment.learner)))


@router.post("/audit/verification")
async def verify(request: VerifyLedger, user: SignedIn) -> Verification:
    return await user.ask(request)


@router.get("/audit/verification")
async def verification(user: SignedIn) -> Verification:
    return await user.ask(GetVerification())


@router.post("/audit/reconciliation")
async def reconcile(user: SignedIn) -> Verification:
    return await user.ask(ReconcileApprovals())


@router.get("/audit/checkpoint")
async def checkpoint(user: SignedIn) -> Checkpoint:
    return await user.ask(SignCheckpoint())


@router.get("/audit/bundle", response_class=StreamingResponse, responses={200: {"content": {"application/gzip": {}}}})
async def download_bundle(user: SignedIn) -> StreamingResponse:
    headers = {"Content-Disposition": 'attachment; filename="pelleh-ledger.bundle"', "Content-Encoding": "identity"}
    return StreamingResponse(bundle(await checkpoint(user), user.ask), 200, headers, "application/gzip")


@router.get("/audit/views")
async def views(user: SignedIn) -> ViewNames:
    return await user.ask(ListAllViews())


@router.post("/audit/views/{service}/{view}/rebuild")
async def rebuild(service: ServiceName, view: Id, user: SignedIn, repair: bool = False) -> Rebuild:
    return await user.ask(RebuildView(of=service, view=view, repair=repair))


@router.get("/audit/views/{service}/{view}/rebuild")
async def follow_rebuild(service: ServiceName, view: Id, user: SignedIn) -> Rebuild:
    return await user.ask(FollowRebuild(of=service, view=view))


async def _learner(user: User, name: str) -> str:
    user.require(*STAFF)
    return await directory.person_named(user.context(), name)
