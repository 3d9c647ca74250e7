"""The chats over REST."""

from fastapi import APIRouter, Request, Response

from pelleh_gateway.accounts.user import SignedIn
from pelleh_gateway.assistant import chats, conversation
from pelleh_gateway.assistant.chats import ChatListing, Transcript
from pelleh_gateway.assistant.conversation import Said, Say
from pelleh_gateway.assistant.streaming import EVENT_STREAM, stream
from pelleh_gateway.cards.api import Decision
from pelleh_shared.contracts.cards import Approval
from pelleh_shared.contracts.fields import Id
from pelleh_shared.messages import Json, Model

router = APIRouter(prefix="/v1/assistant", tags=["assistant"])


class Resolved(Model):
    approval: Approval
    reply: Said | None
    """The "continue" turn, which only a confirmed card starts."""


@router.post("/messages", response_model=Said, responses={200: {"content": {EVENT_STREAM: {}}}})
async def send_message(said: Say, request: Request, user: SignedIn) -> Said | Response:
    if EVENT_STREAM in request.headers.get("accept", ""):
        return stream(user, said, _as_json)
    return await conversation.say(user, said)


@router.get("/chats")
async def list_chats(user: SignedIn) -> list[ChatListing]:
    return await chats.recent(user.context())


@router.get("/chats/{chat_id}")
async def get_chat(chat_id: Id, user: SignedIn) -> Transcript:
    return await conversation.transcript(user, chat_id)


@router.post("/chats/{chat_id}/cards/{approval_id}")
async def resolve_card(chat_id: Id, approval_id: Id, decision: Decision, user: SignedIn) -> Resolved:
    card, reply = await conversation.resolve(user, chat_id, approval_id, decision.approved)
    return Resolved(approval=card, reply=reply)


def _as_json(reply: Said) -> Json:
    return reply.model_dump(mode="json")
