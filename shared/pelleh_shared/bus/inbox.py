"""Applies the commits that other services relay here: each once, and each stream's in order."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from faststream import AckPolicy
from faststream.nats import JStream, PullSub
from nats.aio.msg import Msg
from pymongo.errors import PyMongoError

from pelleh_shared import metrics
from pelleh_shared.bus import topology
from pelleh_shared.bus.client import Bus
from pelleh_shared.bus.lanes import Lane, Pulse, pulse_of
from pelleh_shared.bus.parking import PARKED, Parking, source_stream
from pelleh_shared.bus.relay import unpack
from pelleh_shared.bus.requests import undecoded
from pelleh_shared.ids import derive_id, new_id, now
from pelleh_shared.messages import Call, Caller
from pelleh_shared.refusal import UNAVAILABLE, Refusal
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature
from pelleh_shared.runtime.storage import Storage
from pelleh_shared.store.commit import Commit, unseal
from pelleh_shared.store.vault import KeyDestroyedError
from pelleh_shared.telemetry import span

logger = logging.getLogger(__name__)

TRIES = 3
PULL_SECONDS = 2


class Inbox:
    def __init__(self, features: Feature, storage: Storage, bus: Bus) -> None:
        self._features, self._storage, self._bus = features, storage, bus
        self.parking = Parking(storage.database[PARKED])
        self.lanes: list[Lane] = []
        for lane in topology.lanes(bus.service):
            subscriber = bus.broker.subscriber(
                topology.commit_subject("*", bus.service, lane),
                stream=JStream(topology.STREAM, declare=False),
                durable=topology.durable(bus.service, lane),
                pull_sub=PullSub(batch_size=1, timeout=PULL_SECONDS),
                inbox_prefix=f"{topology.inbox_prefix(bus.service)}.".encode(),
                ack_policy=AckPolicy.MANUAL,
                no_reply=True,
                decoder=undecoded,
            )
            self.lanes.append(Lane(topology.durable(bus.service, lane), subscriber))
            subscriber(self._receiver(self.lanes[-1]))

    async def pulse(self) -> tuple[Pulse, int]:
        return await pulse_of(self.lanes, self._bus)

    async def drain_parked(self) -> None:
        while due := await self.parking.due():
            for commit in due:
                if await self._apply_or_park(commit):
                    await self.parking.remove(commit)

    def _receiver(self, lane: Lane) -> Callable[[Msg], Awaitable[None]]:
        async def receive(message: Msg) -> None:
            with lane.working():
                await self._receive(message)

        return receive

    async def _receive(self, message: Msg) -> None:
        sender = topology.sender_of(message.subject)
        handle = self._record if message.subject.endswith(topology.LEDGER) else self._apply_all
        try:
            commits = [commit for commit in unpack(message.data) if commit["service"] == sender]
        except Exception:
            logger.exception("%s sent something that is no parcel of commits", sender)
            await message.term()
            return
        work = asyncio.ensure_future(handle(commits))
        while not (await asyncio.wait([work], timeout=1))[0]:
            await message.in_progress()
        if work.exception():
            logger.warning("a parcel will be delivered again", exc_info=work.exception())
            await message.nak(delay=0.5)
        else:
            await message.ack()

    async def _record(self, commits: list[Commit]) -> None:
        for sink in self._features.commit_sinks:
            await sink(Context(self._storage, self._bus, Call(command_id=new_id())), commits)

    async def _apply_all(self, commits: list[Commit]) -> None:
        blocked = await self.parking.blocked(map(source_stream, commits))
        by_owner: defaultdict[str, list[Commit]] = defaultdict(list)
        for commit in commits:
            by_owner[commit["owner"]].append(commit)
        in_order = partial(self._apply_in_order, blocked)
        for result in await asyncio.gather(*map(in_order, by_owner.values()), return_exceptions=True):
            if isinstance(result, BaseException):
                raise result

    async def _apply_in_order(self, blocked: set[str], commits: list[Commit]) -> None:
        for commit in commits:
            if source_stream(commit) in blocked:
                await self.parking.park(commit, None)
            elif not await self._apply_or_park(commit):
                blocked.add(source_stream(commit))

    async def _apply_or_park(self, commit: Commit) -> bool:
        """An outage is raised, to be delivered again. Only a fault of the commit or its handler parks it."""
        for _ in range(TRIES):
            try:
                with suppress(KeyDestroyedError):
                    await self._apply(commit)
            except Exception as error:
                if isinstance(error, PyMongoError) or (isinstance(error, Refusal) and error.code == UNAVAILABLE.code):
                    raise
                logger.exception("commit %s failed", commit["_id"])
                failure = error.code if isinstance(error, Refusal) else type(error).__name__
            else:
                return True
        await self.parking.park(commit, failure)
        return False

    async def _apply(self, commit: Commit) -> None:
        reactions = [reaction for reaction in self._features.reactions if commit["service"] in reaction.sources]
        events = await unseal(self._storage.vault, commit, only={reaction.event.__name__ for reaction in reactions})
        for position, event in enumerate(events):
            name = type(event).__name__
            for reaction in reactions:
                if reaction.event is type(event):
                    # Which events are handled may change between releases, so count only those of the same type.
                    nth = sum(type(earlier) is type(event) for earlier in events[:position])
                    command_id = derive_id(commit["_id"], name, str(nth))
                    call = Call(caller=Caller(id=commit["actor"]), person=commit["owner"], command_id=command_id)
                    with span(name, commit["trace"], "CONSUMER"):
                        await reaction.handle(Context(self._storage, self._bus, call, cause=commit), event)
                    metrics.STEPS.labels(name).observe((now() - commit["at"]).total_seconds())
