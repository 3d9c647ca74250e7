"""A card's page always shows its true state, so a reload or a second press misleads nobody."""

from collections import defaultdict
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from pelleh_gateway.accounts.user import SignedIn
from pelleh_gateway.web.rendering import render, see
from pelleh_shared.contracts.cards import Approval, GetApproval, ResolveApproval
from pelleh_shared.contracts.privacy import receipt_location
from pelleh_shared.refusal import Refusal

router = APIRouter(prefix="/cards")

# By kind: where a confirmed card leads, and where to ask for it again. Other kinds stay on the card's page.
ROUTES = {
    "join_class": ("/classes", "/classes"),
    "leave_class": ("/classes", "/classes"),
    "remove_member": ("/classes/{class_id}/members", "/classes"),
    "delete_group": ("/classes/{class_id}/members", "/classes"),
    "cancel_assignment": ("/classes/{class_id}/assignments", "/classes"),
    "export_gradebook": ("/v1/classes/{class_id}/gradebook.xlsx", "/classes"),
    "close_exam": ("/exams/{exam_id}/results", "/classes"),
    "cancel_exam": ("/classes", "/classes"),
    "credit_exam_question": ("/exams/{exam_id}/analysis", "/classes"),
    "analyse_exam": ("/exams/{exam_id}/analysis", "/classes"),
    "delete_draft_questions": ("/questions", "/questions"),
    "approve_roadmap": ("/study", "/plan"),
    "export_flashcards": ("/flashcards/export", "/flashcards/export"),
    "delete_flashcards": ("/flashcards", "/flashcards"),
    "export_user_data": ("/my-data?export={card}", "/my-data"),
    "delete_user_data": ("/erasures/{card}", "/my-data"),
    "set_reminder": ("/reminders", "/reminders"),
    "set_tool_permission": ("/assistant/tools", "/assistant/tools"),
    "set_budget": ("/assistant/tools", "/assistant/tools"),
    "allow_model": ("/model", "/model"),
    "generate_questions": ("/model/questions", "/model/questions"),
    "change_plan": ("/roadmap", "/plan"),
    "grade_override": ("/reviews", "/reviews"),
    "start_placement": ("/placement", "/placement"),
    "set_pause": ("/ops", "/ops"),
    "record_supervision": ("/ops", "/ops"),
    "advance_lesson": ("/study", "/study"),
}


@router.get("/{approval_id}")
async def show_card(approval_id: str, request: Request, user: SignedIn) -> Response:
    card = await user.ask(GetApproval(approval_id=approval_id))
    onward, again = ROUTES.get(card.kind, ("/", "/"))
    return render(request, "cards/card.html", card=card, onward=_filled(onward, card), again=again)


@router.post("/{approval_id}")
async def resolve_card(approval_id: str, approved: Annotated[bool, Form()], user: SignedIn) -> Response:
    try:
        card = await user.ask(ResolveApproval(approval_id=approval_id, approved=approved))
    except Refusal as refusal:
        if refusal.status in (403, 503):
            raise
        if refusal.details.get("location") == receipt_location(approval_id):
            return see(f"/erasures/{approval_id}")
        return see(f"/cards/{approval_id}")
    onward = ROUTES[card.kind][0] if approved and card.kind in ROUTES else "/cards/{card}"
    return see(_filled(onward, card))


def _filled(path: str, card: Approval) -> str:
    """Its blanks are the card's id and the ids in its command, which are gone once the payload has expired."""
    return path.format_map(defaultdict(str, card.payload, card=card.approval_id))
