"""The deck, one card, the review and the word look-up."""

from collections.abc import Mapping
from typing import Annotated, Any

from fastapi import APIRouter, Form, Request, Response

from pelleh_gateway.accounts.user import SignedIn
from pelleh_gateway.flashcards.files.tables import split_tags
from pelleh_gateway.web.forms import parse
from pelleh_gateway.web.rendering import render, see, templates
from pelleh_shared.contracts.fields import Id
from pelleh_shared.contracts.flashcard_reviews import DueFlashcard, GetDeckSummary, GetFlashcardQueue, SetFlashcardCaps
from pelleh_shared.contracts.flashcards import (
    DeleteFlashcards,
    EditFlashcard,
    Faces,
    GetFlashcard,
    ListFlashcards,
    SaveFlashcards,
)
from pelleh_shared.contracts.words import LookUpWord
from pelleh_shared.messages import Json
from pelleh_shared.refusal import Refusal

router = APIRouter()


@router.get("/flashcards")
async def deck(request: Request, user: SignedIn) -> Response:
    asked = parse(ListFlashcards, _given(request.query_params) | {"limit": 30})
    found, summary = await user.ask(asked), await user.ask(GetDeckSummary())
    return render(request, "flashcards/deck.html", asked=asked, found=found, summary=summary)


@router.post("/flashcards/caps")
async def set_caps(command: Annotated[SetFlashcardCaps, Form()], user: SignedIn) -> Response:
    await user.ask(command)
    return see("/flashcards")


@router.get("/flashcards/review")
async def review(request: Request, user: SignedIn) -> Response:
    """Holds no card, so a device may keep it."""
    user.require("learner")
    return render(request, "flashcards/review.html")


@router.get("/v1/flashcards/queue/drawn")
async def drawn_queue(user: SignedIn) -> Json:
    """The queue with each card's sides as HTML, for the review page to keep."""
    queue = await user.ask(GetFlashcardQueue())
    parts: Any = templates.get_template("flashcards/parts.html").module

    def drawn(card: DueFlashcard) -> Json:
        sides = {"front": parts.front(card), "back": parts.back(card)}
        return {"id": card.card_id, "due": card.due, "waits": card.waits} | sides

    cards, tomorrow = list(map(drawn, queue.cards)), list(map(drawn, queue.tomorrow))
    return {"user": user.person, "now": queue.now, "cards": cards, "tomorrow": tomorrow}


@router.get("/flashcards/new")
async def new_card(request: Request, user: SignedIn, saved: Id | None = None) -> Response:
    user.require("learner")
    last = await user.ask(GetFlashcard(card_id=saved)) if saved else None
    return render(request, "flashcards/card.html", typed=Faces(front="", back=""), last=last)


@router.post("/flashcards/new")
async def add_card(request: Request, user: SignedIn) -> Response:
    form = await request.form()
    typed = _typed(form)
    try:
        saved = await user.ask(parse(SaveFlashcards, {"cards": [dict(typed)], "merge": "merge" in form}))
    except Refusal as refusal:
        return render(request, "flashcards/card.html", status=refusal.status, typed=typed, error=refusal.message)
    if saved.card_ids:
        return see(f"/flashcards/new?saved={saved.card_ids[0]}")
    fault: Json = {"error": saved.rejected[0].message, "can_merge": saved.error_code == "DUPLICATE_FRONT"}
    return render(request, "flashcards/card.html", status=422, typed=typed, **fault)


@router.get("/flashcards/cards/{card_id}")
async def show_card(card_id: Id, request: Request, user: SignedIn) -> Response:
    card = await user.ask(GetFlashcard(card_id=card_id))
    last = card if "saved" in request.query_params else None
    return render(request, "flashcards/card.html", typed=card, card_id=card_id, version=card.version, last=last)


@router.post("/flashcards/cards/{card_id}")
async def edit_card(card_id: Id, version: Annotated[int, Form()], request: Request, user: SignedIn) -> Response:
    typed = _typed(await request.form())
    try:
        await user.ask(parse(EditFlashcard, dict(typed) | {"card_id": card_id, "expected_version": version}))
    except Refusal as refusal:
        # After a conflict both texts are shown, and saving again is the choice of one's own.
        newer = await user.ask(GetFlashcard(card_id=card_id)) if refusal.code == "EDIT_CONFLICT" else None
        values: Json = {"card_id": card_id, "version": newer.version if newer else version, "newer": newer}
        return render(
            request, "flashcards/card.html", status=refusal.status, typed=typed, error=refusal.message, **values
        )
    return see(f"/flashcards/cards/{card_id}?saved")


@router.post("/flashcards/delete")
async def propose_deletion(request: Request, user: SignedIn) -> Response:
    form = await request.form()
    card = await user.propose(parse(DeleteFlashcards, _given(form) | {"card_ids": form.getlist("card_ids")}))
    return see(f"/cards/{card.approval_id}")


@router.get("/words")
async def words(request: Request, user: SignedIn, word: str = "") -> Response:
    found = await user.ask(parse(LookUpWord, {"word": word})) if word.strip() else None
    return render(request, "flashcards/words.html", word=word, found=found)


def _given(fields: Mapping[str, Any]) -> Json:
    return {name: value for name, value in fields.items() if value}


def _typed(form: Mapping[str, Any]) -> Faces:
    front, back, example, tags = (str(form.get(name, "")) for name in ("front", "back", "example", "tags"))
    return Faces(front=front, back=back, example=example, tags=split_tags(tags))
