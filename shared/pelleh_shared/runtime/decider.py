"""The shape of every rule in Pelleh: two pure functions over an immutable state."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from typing import Any, Generic, TypeVar

from pelleh_shared.ids import derive_id
from pelleh_shared.messages import Done, Event, Model

State = TypeVar("State", bound=Model)
Order = TypeVar("Order")


@dataclass(frozen=True)
class Decider(Generic[State, Order]):
    category: str
    """Its streams are named `<category>-<key>`."""
    initial: State
    decide: Callable[[State, Order], Sequence[Event]]
    """Returns what happened, or raises a Refusal. The clock, ids and seeds arrive in the command."""
    evolve: Callable[[State, Any], State]
    keeps_raw: bool = False
    """A short stream may carry expiring text in its state. It is then never snapshotted."""
    revision: int = 1
    """Raise it when `evolve` changes its meaning: older snapshots are then ignored."""

    def stream(self, key: str) -> str:
        return f"{self.category}-{key}"

    def fold(self, events: Iterable[Event], state: State | None = None) -> State:
        return reduce(self.evolve, events, self.initial if state is None else state)

    @cached_property
    def shape(self) -> str:
        return derive_id(str(self.revision), str(type(self.initial).model_json_schema()))


def journal(category: str) -> Decider[Done, Event]:
    """For streams that only record, and decide nothing. The order is the event to record."""
    return Decider(category, Done(), lambda _, event: [event], lambda state, _: state)
