"""The composition root that all five services share."""

import asyncio
import gc
import logging
import signal
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial

from pelleh_shared.bus.client import Bus
from pelleh_shared.bus.inbox import Inbox
from pelleh_shared.bus.relay import relays
from pelleh_shared.bus.requests import RequestDesk
from pelleh_shared.ids import derive_id, new_id
from pelleh_shared.messages import Call, ServiceName
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature, Job
from pelleh_shared.runtime.grants import grants
from pelleh_shared.runtime.probes import probes
from pelleh_shared.runtime.storage import Storage
from pelleh_shared.runtime.upkeep import upkeep
from pelleh_shared.runtime.vitals import vitals
from pelleh_shared.settings import Settings
from pelleh_shared.store.follower import Follower

logger = logging.getLogger(__name__)

RETRY_SECONDS = 0.5


class Service:
    def __init__(self, name: ServiceName, features: Feature, settings: Settings) -> None:
        self.name, self.settings = name, settings
        self.storage = Storage(name, settings, features.views)
        self.bus = Bus(name, settings)
        features = Feature.combine(features, grants(features))
        self.inbox = Inbox(features, self.storage, self.bus)
        self.features = Feature.combine(features, upkeep(self.inbox), vitals(features, self.inbox))
        self.desk = RequestDesk(self.features, self.storage, self.bus)

    def context(self, call: Call | None = None) -> Context:
        return Context(self.storage, self.bus, call or Call(command_id=new_id()))

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await asyncio.gather(self.storage.create_indexes(), self.bus.broker.connect())
        for start in self.features.starters:
            await start(self.context())
        await self.bus.broker.start()
        storage = self.storage
        loops = [
            _repeat(RETRY_SECONDS, partial(follower.run, storage.log, storage.leases, self.settings.replica))
            for follower in (*relays(self.bus), *self._projector())
        ]
        loops += [_repeat(seconds, partial(self._run_job, job)) for seconds, job in self.features.jobs]
        tasks = [asyncio.create_task(loop) for loop in loops]
        gc.freeze()  # What start-up loaded lives for ever, and scanning it again would only add pauses.
        try:
            async with probes(self):
                yield
        finally:
            for task in tasks:
                task.cancel()
            await self.bus.broker.stop()
            storage.client.close()

    async def serve(self) -> None:
        stopped = asyncio.Event()
        for stop_signal in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(stop_signal, stopped.set)
        async with self.running():
            await stopped.wait()

    async def _run_job(self, job: Job) -> None:
        await job(self.context())

    def _projector(self) -> list[Follower]:
        views = self.features.views

        async def revisions() -> str:
            return derive_id(*sorted(view.collection for view in views))

        return [Follower("views", self.storage.project, revisions, linger=0.25)] if views else []


async def _repeat(seconds: float, work: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await work()
        except Exception:
            logger.warning("background work failed and will run again", exc_info=True)
        await asyncio.sleep(seconds)
