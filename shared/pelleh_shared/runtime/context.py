"""What a handler is given: who is asking, and the ways to read and to commit on their behalf."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from pelleh_shared.bus.client import Bus
from pelleh_shared.ids import derive_id, now
from pelleh_shared.messages import Call, Caller, Event, Reply, Request
from pelleh_shared.refusal import PENDING
from pelleh_shared.runtime.decider import Decider, Order, State
from pelleh_shared.runtime.runner import Outcome
from pelleh_shared.runtime.storage import Storage
from pelleh_shared.store.commit import Commit, Envelope, unseal
from pelleh_shared.store.provenance import note_read
from pelleh_shared.store.views import Row, Table, View
from pelleh_shared.telemetry import tag_cycle, traceparent


class Rehearsed(Exception):  # noqa: N818 (a signal, not an error)
    """Ends a rehearsal at the point where the real run would commit."""


@dataclass(frozen=True)
class Card:
    """The confirmed card that a handler is carrying out."""

    id: str
    command: str
    digest: str


@dataclass
class Context:
    storage: Storage
    bus: Bus
    call: Call
    cause: Commit | None = None
    card: Card | None = None
    rehearsal: bool = False
    """True while a command is being checked for a card. A handler must then have no effect outside `execute`."""
    at: datetime = field(default_factory=now)
    _used_ids: set[str] = field(default_factory=set)

    @property
    def caller(self) -> Caller:
        return self.call.caller

    @property
    def person(self) -> str:
        return self.call.person

    def new_id(self, purpose: str) -> str:
        """An id for something that this call creates; a retry of the call gets the same one."""
        return derive_id(self.call.command_id, "new", purpose)

    def step(self, name: str) -> "Context":
        """For one step of a call. However often that step is tried, it commits under the same id."""
        return replace(self, call=self.call.but(command_id=self.new_id(name)), _used_ids=set())

    async def load(self, decider: Decider[State, Any], key: str) -> State:
        loaded = await self.storage.runner.load(decider, decider.stream(key))
        note_read([loaded.owner])
        return loaded.state

    async def execute(
        self,
        decider: Decider[State, Order],
        key: str,
        order: Order,
        *,
        owner: str | None = None,
        cycle: str | None = None,
    ) -> Outcome[State]:
        """Run one decision on one stream. Its events are sealed for `owner`, by default the person concerned."""
        if self.rehearsal:
            decider.decide(await self.load(decider, key), order)
            raise Rehearsed
        envelope = await self._envelope(decider.category, decider.stream(key), order, owner or self.person, cycle)
        may_repeat = bool(self.call.fingerprint or self.cause)
        outcome = await self.storage.runner.execute(decider, order, envelope, may_repeat=may_repeat)
        if outcome.commit:
            await self.storage.project([outcome.commit], eager_only=True)
        return outcome

    async def wait(self, decider: Decider[State, Any], key: str, until: Callable[[State], bool]) -> State:
        """Wait for other services to bring a stream to a state, or answer 202."""
        state = await self.storage.runner.wait(decider, decider.stream(key), until, self.storage.settings.wait_seconds)
        if state is None:
            raise PENDING()
        return state

    async def latest(self, decider: Decider[Any, Any], key: str, *event_types: type[Event]) -> Event | None:
        """A stream's last event of these types, with its raw text if that has not expired."""
        names = [event_type.__name__ for event_type in event_types]
        commit = await self.storage.log.latest(decider.stream(key), names)
        note_read([commit["owner"]] if commit else [])
        return (await unseal(self.storage.vault, commit, only=names))[-1] if commit else None

    def table(self, view: View[Row]) -> Table[Row]:
        return self.storage.table(view)

    async def ask(self, request: Request[Reply], *, person: str | None = None) -> Reply:
        """Ask another service as the same caller. The request must name this service among its senders."""
        return await self.bus.ask(request, self.call.but(person=person) if person else self.call)

    async def _envelope(self, category: str, stream: str, order: object, owner: str, cycle: str | None) -> Envelope:
        # A request's first commit leaves the stream out of its id, so that a key reused on another stream is noticed.
        commit_id = derive_id(self.call.command_id, category, type(order).__name__)
        if self.cause or commit_id in self._used_ids:
            commit_id = derive_id(commit_id, stream)
        while commit_id in self._used_ids:
            commit_id = derive_id(commit_id, "again")
        self._used_ids.add(commit_id)
        envelope = Envelope(
            _id=commit_id,
            service=self.storage.service,
            stream=stream,
            version=0,
            at=self.at,
            owner=owner,
            actor=self.caller.id,
            trace=traceparent(),
        )
        if self.cause:
            envelope["cause"] = self.cause["_id"]
        if cycle := cycle or (self.cause.get("cycle") if self.cause else None):
            envelope["cycle"] = cycle
            tag_cycle(cycle)
        if self.card:
            envelope["card"] = self.card.id
            envelope["card_command"], envelope["card_digest"] = self.card.command, self.card.digest
        if self.call.fingerprint:
            envelope["fingerprint"] = (await self.storage.vault.key(owner, create=True)).blind(self.call.fingerprint)
        return envelope
