"""Importing and exporting a deck."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from starlette.datastructures import UploadFile

from pelleh_gateway.accounts.user import SignedIn
from pelleh_gateway.flashcards.transfer import ImportOptions, import_cards
from pelleh_gateway.web.door import UploadRoute
from pelleh_gateway.web.forms import parse
from pelleh_gateway.web.rendering import render, see
from pelleh_gateway.web.settings import web_settings
from pelleh_shared.contracts.flashcard_reviews import GetDeckSummary
from pelleh_shared.contracts.flashcards import ExportFlashcards

router = APIRouter(prefix="/flashcards")
uploads = APIRouter(prefix="/flashcards", route_class=UploadRoute)


@router.get("/import")
async def import_page(request: Request, user: SignedIn) -> Response:
    user.require("learner")
    return render(request, "flashcards/import.html", max_bytes=web_settings().max_upload_bytes)


@uploads.post("/import")
async def import_file(request: Request, user: SignedIn) -> Response:
    """The preview and the import each get the file, so nothing of it is kept in between."""
    async with request.form(max_files=1) as form:
        options, file = parse(ImportOptions, dict(form)), form.get("file")
        data = await file.read() if isinstance(file, UploadFile) else b""
    return render(request, "flashcards/imported.html", report=await import_cards(user, data, options))


@router.get("/export")
async def export_page(request: Request, user: SignedIn) -> Response:
    return render(request, "flashcards/export.html", summary=await user.ask(GetDeckSummary()))


@router.post("/export")
async def propose_export(command: Annotated[ExportFlashcards, Form()], user: SignedIn) -> Response:
    return see(f"/cards/{(await user.propose(command)).approval_id}")
