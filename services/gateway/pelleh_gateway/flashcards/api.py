"""Flashcards over REST."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from pelleh_gateway.accounts.user import SignedIn
from pelleh_gateway.flashcards import transfer
from pelleh_gateway.web.door import UploadRoute
from pelleh_shared.contracts.cards import Approval
from pelleh_shared.contracts.fields import Id
from pelleh_shared.contracts.flashcard_reviews import (
    Caps,
    DeckSummary,
    FlashcardQueue,
    Forecast,
    GetDeckSummary,
    GetFlashcardForecast,
    GetFlashcardQueue,
    ReviewFlashcard,
    Scheduled,
    SetFlashcardCaps,
    UndoFlashcardReview,
)
from pelleh_shared.contracts.flashcards import (
    DeleteFlashcards,
    Edit,
    EditFlashcard,
    ExportFlashcards,
    Flashcard,
    Flashcards,
    GetFlashcard,
    ListFlashcards,
    Saved,
    SaveFlashcards,
)
from pelleh_shared.contracts.words import LookUpWord, Words

router = APIRouter(prefix="/v1", tags=["flashcards"])
uploads = APIRouter(prefix="/v1", tags=["flashcards"], route_class=UploadRoute)

_FILE_BODY = {"content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}}


@router.get("/flashcards")
async def list_flashcards(request: Annotated[ListFlashcards, Query()], user: SignedIn) -> Flashcards:
    return await user.ask(request)


@router.post("/flashcards")
async def save_flashcards(command: SaveFlashcards, user: SignedIn) -> Saved:
    return await user.ask(command)


@router.get("/flashcards/cards/{card_id}")
async def get_flashcard(card_id: Id, user: SignedIn) -> Flashcard:
    return await user.ask(GetFlashcard(card_id=card_id))


@router.put("/flashcards/cards/{card_id}")
async def edit_flashcard(card_id: Id, edit: Edit, user: SignedIn) -> Flashcard:
    """409 if the card was edited since `expected_version`. Reviews in between are kept."""
    return await user.ask(EditFlashcard(card_id=card_id, **dict(edit)))


@router.get("/flashcards/summary")
async def get_summary(user: SignedIn) -> DeckSummary:
    return await user.ask(GetDeckSummary())


@router.get("/flashcards/queue")
async def get_queue(user: SignedIn) -> FlashcardQueue:
    return await user.ask(GetFlashcardQueue())


@router.get("/flashcards/forecast")
async def get_forecast(request: Annotated[GetFlashcardForecast, Query()], user: SignedIn) -> Forecast:
    return await user.ask(request)


@router.post("/flashcards/reviews")
async def review_flashcard(command: ReviewFlashcard, user: SignedIn) -> Scheduled:
    return await user.ask(command)


@router.post("/flashcards/reviews/undo")
async def undo_review(command: UndoFlashcardReview, user: SignedIn) -> Scheduled:
    return await user.ask(command)


@router.put("/flashcards/caps")
async def set_caps(command: SetFlashcardCaps, user: SignedIn) -> Caps:
    return await user.ask(command)


@router.post("/flashcards/deletions")
async def propose_deletion(command: DeleteFlashcards, user: SignedIn) -> Approval:
    return await user.propose(command)


@router.post("/flashcards/exports")
async def propose_export(command: ExportFlashcards, user: SignedIn) -> Approval:
    """Once the card is confirmed, its result names where to download the file."""
    return await user.propose(command)


@router.get("/flashcards/exports/{export_id}", response_class=Response, responses={200: _FILE_BODY})
async def download_export(export_id: Id, user: SignedIn, user_id: str | None = None) -> Response:
    return await transfer.download(await user.acting_for(user_id) if user_id else user, export_id)


@uploads.post("/flashcards/imports", openapi_extra={"requestBody": _FILE_BODY})
async def import_flashcards(
    options: Annotated[transfer.ImportOptions, Query()], user: SignedIn, request: Request
) -> transfer.Imported:
    """The body is the file: an Anki package or text export, Quizlet's text, CSV, TSV or xlsx."""
    return await transfer.import_cards(user, await request.body(), options)


@router.get("/words")
async def look_up_word(request: Annotated[LookUpWord, Query()], user: SignedIn) -> Words:
    return await user.ask(request)
