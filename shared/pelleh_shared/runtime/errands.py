"""Long reads that outlast a request. One runs at a time under a lease, where any replica can see its progress."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Generic

from pelleh_shared.ids import new_id, now
from pelleh_shared.messages import M
from pelleh_shared.runtime.storage import Storage

logger = logging.getLogger(__name__)

LEASE_SECONDS = 15
REPORT_SECONDS = 0.5

_running: set[asyncio.Task[None]] = set()


class Errand(Generic[M]):
    """Its report has a `status`, which is "running" until the work returns the last one."""

    def __init__(self, storage: Storage, name: str, blank: M) -> None:
        self._storage, self._name, self._report = storage, f"errand:{name}", blank

    async def read(self) -> M:
        lease = await self._storage.leases.get(self._name)
        if lease is None:
            return self._report
        abandoned = lease["report"]["status"] == "running" and lease["until"] < now()
        return self._report.model_validate(lease["report"] | ({"status": "interrupted"} if abandoned else {}))

    async def start(self, work: Callable[[Callable[[M], None]], Awaitable[M]], patience: float | None) -> M | None:
        """The report when the work ends or that many seconds have passed; None if the errand is running already."""
        holder, self._report = new_id(), self._report.but(status="running")
        if not await self._save(holder, LEASE_SECONDS):
            return None
        task = asyncio.create_task(self._run(holder, work))
        _running.add(task)
        task.add_done_callback(_running.discard)
        await asyncio.wait([task], timeout=patience)
        return self._report

    async def _run(self, holder: str, work: Callable[[Callable[[M], None]], Awaitable[M]]) -> None:
        def note(report: M) -> None:
            self._report = report

        working = asyncio.ensure_future(work(note))
        try:
            while not (await asyncio.wait([working], timeout=REPORT_SECONDS))[0]:
                await self._save(holder, LEASE_SECONDS)
            self._report = working.result()
        except Exception:
            logger.exception("%s failed", self._name)
            working.cancel()
            self._report = self._report.but(status="interrupted")
        await self._save(holder, -1)

    async def _save(self, holder: str, seconds: float) -> bool:
        note = {"report": self._report.model_dump(mode="json")}
        return await self._storage.leases.take(self._name, holder, seconds, note) is not None
