"""The three kinds of message: events that happened, requests that ask, and commands that change."""

from collections.abc import Callable
from functools import cache
from typing import Any, ClassVar, Generic, Literal, TypeVar, get_args

from pydantic import BaseModel, ConfigDict

from pelleh_shared.ids import SYSTEM

ServiceName = Literal["gateway", "lesson", "grading", "approval", "audit"]
SERVICES: tuple[ServiceName, ...] = get_args(ServiceName)

Role = Literal["learner", "teacher", "operator", "auditor", "service"]
ROLES: tuple[Role, ...] = get_args(Role)

Json = dict[str, Any]


class Model(BaseModel):
    model_config = ConfigDict(frozen=True)

    def but(self: "M", **changes: Any) -> "M":
        return self.model_copy(update=changes)


M = TypeVar("M", bound=Model)
Reply = TypeVar("Reply", bound=Model)


class Done(Model):
    """The reply to a command that has nothing to report."""


class Event(Model):
    """A stored fact, named in the past tense.

    Three field names are stored apart from the rest, and must default to None:
    `raw` quotes what a person typed and expires, `private` never leaves its service, and `private_raw` is both.
    """

    audience: ClassVar[tuple[ServiceName, ...]] = ()
    upcasters: ClassVar[tuple[Callable[[Json], Json], ...]] = ()
    """The nth turns schema n into n + 1, so adding one is what raises the schema version."""

    unexported: ClassVar[tuple[str, ...]] = ()
    """Fields that its owner must not yet see, and that say nothing about them."""
    by_name: ClassVar[dict[str, type["Event"]]] = {}

    def __init_subclass__(cls) -> None:
        if Event.by_name.setdefault(cls.__name__, cls) is not cls:
            raise TypeError(f"two events are named {cls.__name__}")

    def recipients(self) -> tuple[ServiceName, ...]:
        """Who is sent this event, besides the ledger."""
        return self.audience

    def stamp(self) -> Json:
        """Ids, digests and times to leave unsealed, so that an audit can check them without the owner's key."""
        return {}


class Request(Model, Generic[Reply]):
    """Something asked of one service, by one of the given roles, through one of the given senders."""

    service: ClassVar[ServiceName]
    roles: ClassVar[tuple[Role, ...]]
    senders: ClassVar[tuple[ServiceName, ...]] = ("gateway",)
    traced: ClassVar[bool] = True
    """False for what is asked by the clock, which would bury the traces of real requests."""

    @classmethod
    @cache
    def reply_type(cls) -> type[Model]:
        generics = (getattr(base, "__pydantic_generic_metadata__", {}).get("args") for base in cls.__mro__)
        reply: type[Model] = next(arguments[0] for arguments in generics if arguments)
        return reply


class Command(Request[Reply], Generic[Reply]):
    """A request that changes something. Any command can be put on a card; a gated one has no other route."""

    gated: ClassVar[bool] = False
    effects: ClassVar[tuple[str, ...]] = ()
    """For a gated command, the names of the events that an audit must never find without a card."""
    commits_in_parts: ClassVar[bool] = False
    """One card may then cause the same effect in several commits."""
    kind: ClassVar[str] = ""
    """The card's kind on the wire; the class name in snake case if left empty."""
    price: ClassVar[int] = 0
    """Credit that confirming its card takes from the wallet. Only a gated command can have a price."""


class Caller(Model):
    id: str
    roles: tuple[Role, ...] = ()
    scopes: tuple[str, ...] = ()


class Call(Model):
    """Who makes a request, about whom, and under which id."""

    caller: Caller = Caller(id=SYSTEM, roles=ROLES)
    person: str = SYSTEM
    """Whose data the request is about: the caller's own, unless a service acts for a learner."""
    command_id: str
    fingerprint: str | None = None
    """A hash of the body, present when the client may repeat the call under the same id."""
