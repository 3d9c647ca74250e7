"""Hands every commit of a log to one consumer: at least once, and in order within a stream."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import cast

from pymongo.errors import OperationFailure

from pelleh_shared.store.commit import Commit
from pelleh_shared.store.leases import Leases
from pelleh_shared.store.log import EventLog
from pelleh_shared.store.mongo import Document, inserts

RENEW_SECONDS = 2
LEASE_SECONDS = 6
# InvalidResumeToken, ChangeStreamFatalError, ChangeStreamHistoryLost
TOKEN_LOST = (260, 280, 286)


@dataclass(frozen=True)
class Follower:
    name: str
    handle: Callable[[list[Commit]], Awaitable[None]]
    epoch: Callable[[], Awaitable[str]]
    """Names the destination's present life. When it changes, what was handed over is gone and the log is rescanned."""
    where: Document = field(default_factory=dict)
    linger: float = 0
    """A pause between batches, for a consumer that prefers larger batches to lower latency."""

    async def run(self, log: EventLog, leases: Leases, replica: str) -> None:
        """Follow for as long as this replica holds the lease. Two at once only repeat each other."""
        lease = await leases.take(self.name, replica, LEASE_SECONDS)
        if lease is None:
            return
        epoch = await self.epoch()
        token = lease.get("token") if lease.get("epoch") == epoch else None
        try:
            await self._follow(log, leases, replica, epoch, token)
        except OperationFailure as error:
            if error.code not in TOKEN_LOST:
                raise
            await leases.take(self.name, replica, LEASE_SECONDS, {"token": None})

    async def _follow(self, log: EventLog, leases: Leases, replica: str, epoch: str, token: Document | None) -> None:
        renewed = 0.0
        async for commits, reached in inserts(log.collection, self.where, token, RENEW_SECONDS * 1000):
            if token is None:
                # The change stream is open by now, so nothing falls between the scan and it.
                async for page in log.scan(self.where):
                    await self.handle(page)
                    await leases.take(self.name, replica, LEASE_SECONDS)
            token = reached
            if commits:
                await self.handle(cast(list[Commit], commits))
                await asyncio.sleep(self.linger)
            if time.monotonic() - renewed >= RENEW_SECONDS:
                renewed = time.monotonic()
                held = await leases.take(self.name, replica, LEASE_SECONDS, {"token": token, "epoch": epoch})
                if not held or await self.epoch() != epoch:
                    return
