"""Whether a service's lanes are really being consumed, and how far behind they are."""

import asyncio
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, Literal

from nats.errors import Error as NatsError

from pelleh_shared.bus import topology
from pelleh_shared.bus.client import Bus

STUCK_SECONDS = 300
BETWEEN_PULLS_SECONDS = 0.25
LOOKS = 3

Pulse = Literal["consuming", "unreachable", "dead"]
"""A restart mends only `dead`. `unreachable` is an outage of NATS, or a lost stream or durable."""


@dataclass
class Lane:
    durable: str
    subscriber: Any
    _busy_since: list[float] = field(default_factory=list)
    _finished_at: float = 0

    @contextmanager
    def working(self) -> Iterator[None]:
        self._busy_since.append(began := time.monotonic())
        try:
            yield
        finally:
            self._busy_since.remove(began)
            self._finished_at = time.monotonic()

    async def check(self, bus: Bus) -> tuple[Pulse, int]:
        """Asks the server too, because a deleted durable stops delivery while the connection looks well."""
        stuck = any(time.monotonic() - began > STUCK_SECONDS for began in self._busy_since)
        if stuck or all(task.done() for task in self.subscriber.tasks):
            return "dead", 0
        for _ in range(LOOKS):
            try:
                info = await bus.nats.jetstream(timeout=1).consumer_info(topology.STREAM, self.durable)
            except NatsError:
                return "unreachable", 0
            lag = (info.num_pending or 0) + (info.num_ack_pending or 0)
            if info.num_waiting or self._busy_since or time.monotonic() - self._finished_at < 1:
                return "consuming", lag
            await asyncio.sleep(BETWEEN_PULLS_SECONDS)
        return "dead", lag


async def pulse_of(lanes: Sequence[Lane], bus: Bus) -> tuple[Pulse, int]:
    """The worst of the lanes, and the parcels that wait in all of them."""
    pulses, lags = zip(*await asyncio.gather(*(lane.check(bus) for lane in lanes)), strict=True)
    worst: Pulse = "dead" if "dead" in pulses else "unreachable" if "unreachable" in pulses else "consuming"
    return worst, sum(lags)
