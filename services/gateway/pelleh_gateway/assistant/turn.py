"""One turn of a chat, and the protocol of whatever drives it."""

from dataclasses import dataclass, field
from typing import Literal, Protocol

from pelleh_gateway.accounts.user import User
from pelleh_shared.contracts.cards import Approval
from pelleh_shared.contracts.curriculum import OpenLesson
from pelleh_shared.contracts.tools import RunStatus
from pelleh_shared.messages import Json, Model
from pelleh_shared.tools.tool import Tool

ChatKind = Literal["agent", "study", "roleplay"]


class FormField(Model):
    name: str
    label: str
    widget: Literal["line", "text", "number", "one", "several"]
    choices: dict[str, str] = {}
    required: bool = False


class Form(Model):
    """Asks for what a tool still lacks."""

    tool: str
    known: Json
    request: str = ""
    """The words that led to it, in which more names may be looked up."""
    fields: tuple[FormField, ...]


class Suggestion(Model):
    """A button that sends `text`, or opens `page`."""

    label: str
    text: str = ""
    page: str = ""


class Answer(Model):
    text: str
    form: Form | None = None
    suggestions: tuple[Suggestion, ...] = ()
    generated: bool = False
    """Written by a language model, and labelled so."""
    approval: Approval | None = None
    memo: Json = {}
    """What the driver wants to remember in the next turn."""


class ShownCall(Model):
    name: str
    status: RunStatus


class Reply(Answer):
    """The assistant's stored message."""

    tool_calls: tuple[ShownCall, ...] = ()
    notice: str = ""


class Exchange(Model):
    turn_id: str
    asked: str
    """Masked. Empty in the turn that follows a confirmed card."""
    reply: Reply


class ToolCall(Model):
    name: str
    arguments: Json = {}
    id: str = ""
    """For a driver that must match results to calls."""


class Step(Model):
    call: ToolCall
    status: RunStatus
    output: Json
    """What the tool found, or `{code, message, details}`. It is data: give it to a model through `guards.as_data`."""
    approval: Approval | None = None


@dataclass
class Turn:
    id: str
    chat_id: str
    kind: ChatKind
    user: User
    text: str
    history: tuple[Exchange, ...]
    study: OpenLesson
    tools: dict[str, Tool]
    """Those on offer now. The loop takes out one that keeps failing."""
    in_test: bool = False
    """A quiz has been started, or an exam is being sat."""
    filled: Json | None = None
    """The values typed into the last reply's form."""
    confirmed: Step | None = None
    """In a "continue" turn, the write whose card was just confirmed, with its result as output."""
    steps: list[Step] = field(default_factory=list)


class Driver(Protocol):
    @property
    def price(self) -> int:
        """Credit taken before the turn, and given back if it fails."""

    @property
    def instructions(self) -> str:
        """A reply that repeats these is withheld."""

    async def next_move(self, turn: Turn) -> ToolCall | Answer:
        """Asked again after each call, with its outcome in `turn.steps`. A Refusal fails the turn."""
