"""A card's page always shows its true state, so a reload or a second press misleads nobody."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from pelleh_gateway.accounts.user import SignedIn
from pelleh_gateway.web.rendering import render, see
from pelleh_shared.contracts.cards import GetApproval, ResolveApproval
from pelleh_shared.refusal import Refusal

router = APIRouter(prefix="/cards")

# By kind: where a confirmed card leads, and where to ask for it again. Other kinds stay on the card's page.
ROUTES = {
    "approve_roadmap": ("/study", "/plan"),
    "export_flashcards": ("/flashcards/export", "/flashcards/export"),
    "delete_flashcards": ("/flashcards", "/flashcards"),
    "change_plan": ("/roadmap", "/plan"),
    "grade_override": ("/reviews", "/reviews"),
    "advance_lesson": ("/study", "/study"),
}


@router.get("/{approval_id}")
async def show_card(approval_id: str, request: Request, user: SignedIn) -> Response:
    card = await user.ask(GetApproval(approval_id=approval_id))
    onward, again = ROUTES.get(card.kind, ("/", "/"))
    return render(request, "cards/card.html", card=card, onward=onward, again=again)


@router.post("/{approval_id}")
async def resolve_card(approval_id: str, approved: Annotated[bool, Form()], user: SignedIn) -> Response:
    try:
        card = await user.ask(ResolveApproval(approval_id=approval_id, approved=approved))
    except Refusal as refusal:
        if refusal.status in (403, 503):
            raise
        return see(f"/cards/{approval_id}")
    return see(ROUTES[card.kind][0] if approved and card.kind in ROUTES else f"/cards/{approval_id}")
