"""The ledger's pages, and the page that explains a grade."""

from typing import Annotated, Any
from urllib.parse import urlencode

from fastapi import APIRouter, Form, Request, Response

from pelleh_gateway.accounts import directory
from pelleh_gateway.accounts.user import SignedIn, User
from pelleh_gateway.audit import api, wording
from pelleh_gateway.web.forms import parse
from pelleh_gateway.web.rendering import render, see
from pelleh_shared.contracts.audit import STAFF, AuditEvents, VerifyLedger
from pelleh_shared.contracts.fields import Id
from pelleh_shared.messages import ServiceName
from pelleh_shared.refusal import Refusal

router = APIRouter()


@router.get("/audit")
async def search(request: Request, user: SignedIn) -> Response:
    user.require(*STAFF)
    typed = _typed(request)
    try:
        found = await api.search(parse(api.Search, typed), user)
    except Refusal as refusal:
        return _page(request, "search", refusal, typed=typed, found=None)
    older = urlencode(typed | {"before": found.next_before}) if found.next_before else None
    return _page(request, "search", typed=typed, found=found, older=older, people=await _names(user, found))


@router.get("/audit/cycles/{cycle}")
async def timeline(cycle: Id, request: Request, user: SignedIn) -> Response:
    found = await api.timeline(cycle, user)
    return _page(request, "timeline", cycle=cycle, found=found, people=await _names(user, found))


@router.get("/attempts/{lesson_id}")
async def explain(lesson_id: Id, request: Request, user: SignedIn, learner_id: Id | None = None) -> Response:
    return _page(request, "explanation", why=await api.explain(lesson_id, user, learner_id))


@router.get("/audit/state")
async def replay(request: Request, user: SignedIn) -> Response:
    user.require(*STAFF)
    typed = _typed(request)
    try:
        state = await api.replay(parse(api.Past, typed), user) if typed else None
    except Refusal as refusal:
        return _page(request, "state", refusal, typed=typed, state=None)
    return _page(request, "state", typed=typed, state=state)


@router.get("/audit/verification")
async def verification(request: Request, user: SignedIn) -> Response:
    return _page(request, "verification", report=await api.verification(user))


@router.post("/audit/verification")
async def verify(user: SignedIn, checkpoint: Annotated[str, Form()] = "") -> Response:
    try:
        request = VerifyLedger.model_validate_json(f'{{"checkpoint": {checkpoint.strip() or "null"}}}')
    except ValueError:
        raise wording.NO_CHECKPOINT() from None
    await api.verify(request, user)
    return see("/audit/verification")


@router.get("/audit/views")
async def views(request: Request, user: SignedIn) -> Response:
    return _page(request, "views", views=(await api.views(user)).views)


@router.get("/audit/views/{service}/{view}")
async def follow_rebuild(service: ServiceName, view: Id, request: Request, user: SignedIn) -> Response:
    return _page(request, "rebuild", report=await api.follow_rebuild(service, view, user))


@router.post("/audit/views/{service}/{view}")
async def rebuild(service: ServiceName, view: Id, user: SignedIn, repair: Annotated[bool, Form()] = False) -> Response:
    await api.rebuild(service, view, user, repair)
    return see(f"/audit/views/{service}/{view}")


def _typed(request: Request) -> dict[str, Any]:
    return {name: value.strip() for name, value in request.query_params.items() if value.strip()}


async def _names(user: User, found: AuditEvents) -> dict[str, str]:
    ids = list({person for event in found.events for person in (event.user_id, event.actor)})
    listings = await user.context().table(directory.ACCOUNTS).find({"owner": {"$in": ids}})
    return {listing.id: listing.name for listing in listings}


def _page(request: Request, name: str, refusal: Refusal | None = None, **values: Any) -> Response:
    status, error = (refusal.status, refusal.message) if refusal else (200, "")
    return render(request, f"audit/{name}.html", status=status, error=error, wording=wording, **values)
