"""A turn from end to end: guards, the tools on offer, the loop, and one commit that stores it all."""

import asyncio
from dataclasses import replace
from typing import Annotated

from pydantic import Field, StringConstraints

from pelleh_gateway.accounts.user import User
from pelleh_gateway.assistant import chats, guards, wording
from pelleh_gateway.assistant.chats import ChatCardSettled, Transcript, TurnTaken
from pelleh_gateway.assistant.drivers import answer_turn
from pelleh_gateway.assistant.loop import Watcher
from pelleh_gateway.assistant.turn import Answer, ChatKind, Exchange, Reply, ShownCall, Step, ToolCall, Turn
from pelleh_gateway.web.wording import MASKED_NOTICE
from pelleh_shared.contracts.cards import Approval, GetApproval, ResolveApproval
from pelleh_shared.contracts.curriculum import GetOpenLesson, OpenLesson
from pelleh_shared.contracts.fields import Id, Masked
from pelleh_shared.contracts.privacy import DeleteData
from pelleh_shared.contracts.sittings import LOCKED, GetSitting
from pelleh_shared.contracts.tools import GetToolSettings, ToolExecuted
from pelleh_shared.ids import derive_id, new_id
from pelleh_shared.messages import Model
from pelleh_shared.refusal import KEY_REUSED, PENDING, Refusal
from pelleh_shared.text.masking import MASK
from pelleh_shared.tools.registry import TOOLS

STORED_RESULT_BYTES = 8000

Typed = Annotated[str, StringConstraints(strip_whitespace=True, max_length=5000), Masked]


class Say(Model):
    text: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=50_000), Masked]
    chat_id: Id | None = None
    kind: ChatKind = "agent"
    """Of a new chat."""
    form: dict[Id, Typed | Annotated[tuple[Typed, ...], Field(max_length=200)]] | None = Field(None, max_length=20)
    """The values for the last reply's form."""


class Said(Reply):
    chat_id: str
    asked: str


def _unwatched(_: ToolCall | Step) -> None:
    pass


async def say(user: User, said: Say, watch: Watcher = _unwatched) -> Said:
    user.require("learner", "teacher", "operator", "auditor")
    turn_id = derive_id(user.person, "turn", user.idempotency_key or new_id())
    chat_id = said.chat_id or derive_id(turn_id, "chat")
    chat = await (chats.require if said.chat_id else chats.find)(user.context(), chat_id)
    chat = chat or Transcript(chat_id=chat_id, kind=said.kind)
    form = {name: list(value) if isinstance(value, tuple) else value for name, value in (said.form or {}).items()}
    verdict = guards.check_input(said.text, learner=user.has("learner"), also=form)
    for earlier in chat.exchanges:
        if earlier.turn_id == turn_id:
            if earlier.asked != verdict.kept:
                raise KEY_REUSED()
            return Said(**dict(earlier.reply), chat_id=chat_id, asked=earlier.asked)
    turn = await prepare(user, chat, turn_id, verdict.kept)
    turn.filled = form if said.form is not None else None
    return await _take(turn, verdict.answer, watch)


async def resolve(user: User, chat_id: str, approval_id: str, approved: bool) -> tuple[Approval, Said | None]:
    """The user's own press. Its result is stored in the card's message, and only a yes starts a "continue" turn."""
    chat = await chats.require(user.context(), chat_id)
    holder = next((one.reply for one in chat.exchanges if _card_id(one) == approval_id), None)
    if holder is None:
        raise wording.CARD_NOT_VALID()
    try:
        card = await user.ask(ResolveApproval(approval_id=approval_id, approved=approved))
    except Refusal as refusal:
        if refusal.code in (PENDING.code, wording.CARD_NOT_VALID.code):
            raise
        card = await user.ask(GetApproval(approval_id=approval_id))
        if card.status != "failed":
            raise
    if card.kind == DeleteData.kind and approved:
        return card, None  # The chat went with everything else.
    await chats.append(user.context(), chat_id, ChatCardSettled(status=card.status, raw=_slim(card)))
    if card.status != "approved":
        return card, None
    turn = await prepare(user, chat, new_id(), "")
    call = ToolCall(name=holder.tool_calls[-1].name if holder.tool_calls else "")
    turn.confirmed = Step(call=call, status="ok", output=card.result or {}, approval=card)
    return card, await _take(turn, None, _unwatched)


async def transcript(user: User, chat_id: str) -> Transcript:
    """With each card as it stands now, since one can run out or be resolved on another page."""
    chat = await chats.require(user.context(), chat_id)
    exchanges = []
    for exchange in chat.exchanges:
        card = exchange.reply.approval
        if card and card.status in ("pending", "confirmed"):
            card = await user.ask(GetApproval(approval_id=card.approval_id))
        exchanges.append(exchange.but(reply=exchange.reply.but(approval=card)))
    return chat.but(exchanges=tuple(exchanges))


async def prepare(user: User, chat: Transcript, turn_id: str, text: str) -> Turn:
    user = replace(user, idempotency_key=None)  # The key names the turn, and none of the requests inside it.
    settings, (study, sitting) = await asyncio.gather(user.ask(GetToolSettings()), _studying(user))
    if chat.kind != "agent" and sitting:
        raise LOCKED()
    in_test = sitting or study.in_a_quiz
    tools = {
        name: tool
        for name, tool in TOOLS.items()
        if chat.kind == "agent" and tool.is_on(user.caller.roles, settings) and not (in_test and tool.solves)
    }
    return Turn(turn_id, chat.chat_id, chat.kind, user, text, chat.exchanges, study, tools, in_test)


async def _studying(user: User) -> tuple[OpenLesson, bool]:
    if not user.has("learner"):
        return OpenLesson(), False
    study, sitting = await asyncio.gather(user.ask(GetOpenLesson()), user.ask(GetSitting()))
    return study, sitting.in_progress


async def _take(turn: Turn, answer: Answer | None, watch: Watcher) -> Said:
    log: list[ToolExecuted] = []
    answer = answer or await answer_turn(turn, log, watch)
    calls = tuple(ShownCall(name=entry.run.tool, status=entry.run.status) for entry in log)
    notice = MASKED_NOTICE if MASK in f"{turn.text}{turn.filled}" else ""
    reply = Reply(**dict(answer), tool_calls=calls, notice=notice)
    stored = Exchange(
        turn_id=turn.id, asked=turn.text, reply=reply.but(approval=reply.approval and _slim(reply.approval))
    )
    taken = TurnTaken(chat_id=turn.chat_id, owner=turn.user.person, kind=turn.kind, raw=stored)
    await chats.append(turn.user.context(), turn.chat_id, taken, *log)
    return Said(**dict(reply), chat_id=turn.chat_id, asked=turn.text)


def _slim(card: Approval) -> Approval:
    """Approval keeps the whole of a large payload or result."""
    return card if len(card.model_dump_json()) < STORED_RESULT_BYTES else card.but(payload={}, result=None)


def _card_id(exchange: Exchange) -> str | None:
    return exchange.reply.approval.approval_id if exchange.reply.approval else None
