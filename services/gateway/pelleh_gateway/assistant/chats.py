"""Chats: one stream each. All that was said is `raw`, so it expires, and the state holds none of it."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from pelleh_gateway.assistant.turn import ChatKind, Exchange
from pelleh_gateway.assistant.wording import CHAT_NOT_FOUND
from pelleh_shared.contracts.cards import Approval, CardStatus
from pelleh_shared.contracts.tools import ToolExecuted
from pelleh_shared.messages import Event, Model
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.decider import Decider
from pelleh_shared.runtime.feature import Feature
from pelleh_shared.store.commit import Commit, unseal
from pelleh_shared.store.vault import KeyDestroyedError
from pelleh_shared.store.views import View

COMMITS_SHOWN = 40
CHATS_LISTED = 15


class TurnTaken(Event):
    chat_id: str
    owner: str
    kind: ChatKind
    raw: Exchange | None = None


class ChatCardSettled(Event):
    status: CardStatus
    raw: Approval | None = None


@dataclass(frozen=True)
class Append:
    owner: str
    events: tuple[TurnTaken | ToolExecuted | ChatCardSettled, ...]


class Chat(Model):
    owner: str | None = None
    kind: ChatKind = "agent"


def decide(chat: Chat, order: Append) -> list[Event]:
    if chat.owner not in (None, order.owner):
        raise CHAT_NOT_FOUND()
    return list(order.events)


def evolve(chat: Chat, event: Event) -> Chat:
    return Chat(owner=event.owner, kind=event.kind) if isinstance(event, TurnTaken) else chat


CHAT = Decider("chat", Chat(), decide, evolve)


class ChatListing(Model):
    chat_id: str
    kind: ChatKind
    updated_at: datetime


def _listing(_: ChatListing | None, event: TurnTaken, commit: Commit, __: str) -> ChatListing:
    return ChatListing(chat_id=event.chat_id, kind=event.kind, updated_at=commit["at"])


CHATS = View(
    name="chats",
    category=CHAT.category,
    events=(TurnTaken,),
    row=ChatListing,
    evolve=_listing,
    clear=lambda row: {"kind": row.kind, "at": row.updated_at},
    indexes=(("owner", "at"),),
    eager=True,
)

feature = Feature(views=[CHATS])


class Transcript(Model):
    chat_id: str
    kind: ChatKind
    exchanges: tuple[Exchange, ...] = ()


async def find(context: Context, chat_id: str) -> Transcript | None:
    """The latest exchanges that have not expired. Someone else's chat looks like one that never was."""
    stream, storage = CHAT.stream(chat_id), context.storage
    with suppress(KeyDestroyedError):
        loaded = await storage.runner.load(CHAT, stream)
        if loaded.state.owner == context.person:
            commits = await storage.log.after(stream, max(0, loaded.version - COMMITS_SHOWN))
            events = [event for commit in commits for event in await unseal(storage.vault, commit)]
            return Transcript(chat_id=chat_id, kind=loaded.state.kind, exchanges=_exchanges(events))
    return None


async def require(context: Context, chat_id: str) -> Transcript:
    if transcript := await find(context, chat_id):
        return transcript
    raise CHAT_NOT_FOUND()


async def recent(context: Context) -> list[ChatListing]:
    return await context.table(CHATS).find({"owner": context.person}, sort=[("at", -1)], limit=CHATS_LISTED)


async def append(context: Context, chat_id: str, *events: TurnTaken | ToolExecuted | ChatCardSettled) -> None:
    await context.execute(CHAT, chat_id, Append(context.person, events))


def _exchanges(events: list[Event]) -> tuple[Exchange, ...]:
    settled = {event.raw.approval_id: event.raw for event in events if isinstance(event, ChatCardSettled) and event.raw}
    exchanges = []
    for exchange in (event.raw for event in events if isinstance(event, TurnTaken) and event.raw):
        card = exchange.reply.approval
        exchanges.append(exchange.but(reply=exchange.reply.but(approval=card and settled.get(card.approval_id, card))))
    return tuple(exchanges)
