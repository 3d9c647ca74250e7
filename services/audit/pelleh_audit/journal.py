"""Streams that only record, and decide nothing."""

from typing import Any

from pelleh_shared.messages import Done
from pelleh_shared.runtime.decider import Decider


def journal(category: str) -> Decider[Done, Any]:
    """Its order is the event to record."""
    return Decider(category, Done(), lambda _, event: [event], lambda state, _: state)
