"""given(decider, *events).when(command).then(*events)"""

from dataclasses import dataclass

import pytest

from pelleh_shared.refusal import Refusal


@dataclass(frozen=True)
class Scenario:
    decider: object
    state: object
    order: object = None

    def after(self, *orders):
        """History told as the commands that made it."""
        state = self.state
        for order in orders:
            state = self.decider.fold(self.decider.decide(state, order), state)
        return Scenario(self.decider, state)

    def when(self, order):
        return Scenario(self.decider, self.state, order)

    @property
    def events(self):
        return list(self.decider.decide(self.state, self.order))

    def then(self, *expected):
        """Each is an event, or just its class."""
        got = self.events
        assert len(got) == len(expected), got
        for event, wanted in zip(got, expected, strict=True):
            assert (type(event) if isinstance(wanted, type) else event) == wanted, event

    def refused(self, code):
        with pytest.raises(Refusal) as raised:
            self.decider.decide(self.state, self.order)
        assert raised.value.code == code


def given(decider, *events):
    return Scenario(decider, decider.fold(events))
