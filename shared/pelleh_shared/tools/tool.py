"""What a tool is. Its Persian words are in `catalogue/`, under its name."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from inspect import cleandoc
from typing import Any, Protocol, TypeVar, get_type_hints

from pydantic import ConfigDict

from pelleh_shared.contracts.tools import ToolKind, ToolSettings
from pelleh_shared.messages import Command, Json, Model, Reply, Request, Role
from pelleh_shared.refusal import Refusal

DEFAULT_HOURLY_CAPS: dict[ToolKind, int] = {"read": 120, "write": 30}
INVALID_INPUT = "INVALID_INPUT"

L: Role = "learner"
T: Role = "teacher"
O: Role = "operator"  # noqa: E741 (beside L, T and A it reads as an initial)
A: Role = "auditor"


class Asker(Protocol):
    """The user that a tool runs as. It can read, and cannot send a command."""

    def has(self, *roles: Role) -> bool: ...

    async def ask(self, request: Request[Reply]) -> Reply: ...


class Input(Model):
    """A tool's arguments: flat, so that a small form can ask for any of them."""

    model_config = ConfigDict(extra="forbid")


Outcome = Json | Command[Any]
"""What was found, or the command to put on a card."""

Value = TypeVar("Value")
Run = TypeVar("Run", bound=Callable[[Asker, Any], Awaitable[Outcome]])


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    """In English, for a language model."""
    kind: ToolKind
    roles: tuple[Role, ...]
    input: type[Input]
    run: Callable[[Asker, Any], Awaitable[Outcome]]
    solves: bool
    """It solves or summarises, so it is withheld during a quiz or an exam."""

    def is_on(self, roles: tuple[Role, ...], settings: ToolSettings) -> bool:
        off = settings.switched_off.get(self.name, ())
        return any(role in self.roles and role not in off for role in roles)

    def hourly_cap(self, settings: ToolSettings) -> int:
        return settings.hourly_caps.get(self.name, DEFAULT_HOURLY_CAPS[self.kind])


class Shelf(list[Tool]):
    """Some entries of the registry. A function's name, docstring and second argument describe its tool."""

    def reads(self, *roles: Role, solves: bool = False) -> Callable[[Run], Run]:
        return self._entry("read", roles, solves)

    def writes(self, *roles: Role) -> Callable[[Run], Run]:
        return self._entry("write", roles, solves=False)

    def _entry(self, kind: ToolKind, roles: tuple[Role, ...], solves: bool) -> Callable[[Run], Run]:
        def register(run: Run) -> Run:
            _, arguments, *_ = get_type_hints(run).values()
            self.append(Tool(run.__name__, cleandoc(run.__doc__ or ""), kind, roles, arguments, run, solves))
            return run

        return register


def needs(*fields: str) -> Refusal:
    """For arguments that only some uses of a tool require."""
    return Refusal(INVALID_INPUT, 422, f"این ورودی‌ها لازم‌اند: {', '.join(fields)}", {"fields": list(fields)})


def required(value: Value | None, field: str) -> Value:
    if not value:
        raise needs(field)
    return value


def shown(reply: Model) -> Json:
    return reply.model_dump(mode="json")
