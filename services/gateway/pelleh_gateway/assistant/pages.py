"""The two chats as pages. They work without a script; with one, a turn streams in."""

from fastapi import APIRouter, Request, Response
from starlette.datastructures import FormData

from pelleh_gateway.accounts.user import SignedIn, User
from pelleh_gateway.assistant import chats, conversation
from pelleh_gateway.assistant.chats import Transcript
from pelleh_gateway.assistant.conversation import Said, Say
from pelleh_gateway.assistant.offline import telling
from pelleh_gateway.assistant.offline.wording import OPENERS, STUDY_OPENERS
from pelleh_gateway.assistant.streaming import EVENT_STREAM, stream
from pelleh_gateway.assistant.turn import ChatKind, Suggestion
from pelleh_gateway.assistant.wording import FORM_SENT, SCENES
from pelleh_gateway.cards.api import Decision
from pelleh_gateway.web.forms import parse
from pelleh_gateway.web.rendering import render, see, templates
from pelleh_shared.contracts.fields import Id
from pelleh_shared.contracts.privacy import DeleteData, receipt_location
from pelleh_shared.messages import Json
from pelleh_shared.refusal import Refusal
from pelleh_shared.tools.registry import TOOLS
from pelleh_shared.tools.wording import catalogue

FIELD = "field-"

router = APIRouter(prefix="/assistant")


@router.get("")
async def new_chat(request: Request, user: SignedIn, kind: ChatKind = "agent") -> Response:
    return await _page(request, user, Transcript(chat_id="", kind=kind))


@router.get("/chats/{chat_id}")
async def show_chat(chat_id: Id, request: Request, user: SignedIn) -> Response:
    return await _page(request, user, await conversation.transcript(user, chat_id))


@router.post("/messages")
async def send_message(request: Request, user: SignedIn) -> Response:
    said = parse(Say, await _typed(user, await request.form()))
    if EVENT_STREAM not in request.headers.get("accept", ""):
        return see(f"/assistant/chats/{(await conversation.say(user, said)).chat_id}#latest")

    def rendered(reply: Said) -> Json:
        values = {"reply": reply, "chat_id": reply.chat_id, "user": user, "tools": catalogue()}
        return {"chat_id": reply.chat_id, "html": templates.get_template("assistant/exchange.html").render(values)}

    return stream(user, said, rendered)


@router.post("/chats/{chat_id}/cards/{approval_id}")
async def resolve_card(chat_id: Id, approval_id: Id, request: Request, user: SignedIn) -> Response:
    decision = parse(Decision, {"approved": (await request.form()).get("approved") == "true"})
    try:
        card, _ = await conversation.resolve(user, chat_id, approval_id, decision.approved)
        erased = card.kind == DeleteData.kind and card.status == "approved"
    except Refusal as refusal:
        if refusal.status not in (202, 404):  # Otherwise the chat shows the card's true state.
            raise
        erased = refusal.details.get("location") == receipt_location(approval_id)
    if erased:
        return see(f"/erasures/{approval_id}")
    return see(f"/assistant/chats/{chat_id}#latest")


async def _page(request: Request, user: User, chat: Transcript) -> Response:
    openers = telling.examples([name for name in OPENERS if name in TOOLS and user.has(*TOOLS[name].roles)])
    if chat.kind != "agent":
        openers = tuple(Suggestion(label=it, text=it) for it in (STUDY_OPENERS if chat.kind == "study" else SCENES))
    recent = [one for one in await chats.recent(user.context()) if one.chat_id != chat.chat_id]
    values: Json = {
        "chat": chat,
        "recent": recent,
        "openers": openers,
        "affected": _affected(chat),
        "tools": catalogue(),
    }
    return render(request, "assistant/chat.html", **values)


def _affected(chat: Transcript) -> str:
    """The page that the chat's latest confirmed write changed."""
    for reply in (exchange.reply for exchange in reversed(chat.exchanges)):
        if reply.approval and reply.approval.status == "approved" and reply.tool_calls:
            return catalogue()[reply.tool_calls[-1].name].page
    return ""


async def _typed(user: User, posted: FormData) -> Json:
    """A filled form is also put into words, which become the user's message."""
    typed: Json = {name: posted[name] for name in ("text", "chat_id", "kind") if posted.get(name)}
    if "filled" not in posted:
        return typed
    chat = await chats.require(user.context(), str(typed.get("chat_id")))
    form = chat.exchanges[-1].reply.form if chat.exchanges else None
    values, lines = {}, []
    for field in form.fields if form else ():
        if given := [str(value) for value in posted.getlist(FIELD + field.name) if str(value).strip()]:
            values[field.name] = given if field.widget == "several" else given[0]
            lines.append(f"{field.label}: {'، '.join(field.choices.get(value, value)[:100] for value in given[:10])}")
    return typed | {"form": values, "text": "\n".join(lines) or FORM_SENT}
