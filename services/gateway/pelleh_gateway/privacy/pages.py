"""The "My data" page, a readable export, and an erasure's receipt."""

import asyncio
from collections import Counter, defaultdict

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from pelleh_gateway.accounts.user import SESSION_COOKIE, Gateway, SignedIn, authenticate
from pelleh_gateway.privacy import api, wording
from pelleh_gateway.web.rendering import render, see, templates
from pelleh_shared.contracts.fields import Id
from pelleh_shared.contracts.progress import GetProgress
from pelleh_shared.refusal import Refusal

router = APIRouter()


@router.get("/my-data")
async def my_data(request: Request, user: SignedIn, export: Id | None = None) -> Response:
    counts = Counter[str]()
    for holding in (await api.my_data(user)).holdings:
        counts[wording.subject(holding.category)] += holding.events
    progress = await user.context().ask(GetProgress()) if user.has("learner") else None
    return render(request, "privacy/my_data.html", counts=counts, progress=progress, export=export)


@router.post("/my-data/export")
async def propose_export(user: SignedIn) -> Response:
    return see(f"/cards/{(await api.propose_export(user)).approval_id}")


@router.post("/my-data/erasure")
async def propose_erasure(user: SignedIn) -> Response:
    return see(f"/cards/{(await api.propose_erasure(user)).approval_id}")


@router.get("/my-data/exports/{export_id}")
async def readable_export(export_id: Id, user: SignedIn) -> Response:
    data, sections = await api.download_export(export_id, user), defaultdict(list)
    for event in data.events:
        sections[wording.subject(event.category)].append(event)
    template = templates.get_template("privacy/export.html")
    page = await asyncio.to_thread(template.render, data=data, sections=sections, wording=wording)
    return HTMLResponse(page, headers={"Content-Disposition": 'attachment; filename="pelleh-my-data.html"'})


@router.get("/erasures/{receipt_id}")
async def receipt(receipt_id: Id, request: Request, gateway: Gateway) -> Response:
    response = render(request, "privacy/receipt.html", receipt=await api.receipt(receipt_id, gateway))
    # Someone else may open a receipt's link, and their own session must survive that.
    if SESSION_COOKIE in request.cookies and not await _is_signed_in(request):
        response.delete_cookie(SESSION_COOKIE)
        response.headers["Clear-Site-Data"] = '"storage"'
    return response


async def _is_signed_in(request: Request) -> bool:
    try:
        await authenticate(request)
    except Refusal as refusal:
        return refusal.status != 401
    return True
