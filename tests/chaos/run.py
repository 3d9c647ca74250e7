"""Faults under load, with two replicas of each service. Run as `python -m tests.chaos.run`."""

import asyncio
import statistics
import tempfile
import time
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

import typer
from pymongo.errors import PyMongoError

from pelleh.launcher.installation import LOOPBACK, Installation, free_port
from pelleh_shared.messages import SERVICES
from pelleh_shared.refusal import Refusal
from tests.chaos import checker
from tests.chaos.cluster import clustered
from tests.chaos.faults import Faults
from tests.chaos.load import Acknowledged, Student
from tests.support.people import People
from tests.support.stack import SETTINGS, started

STUDENTS = 4
RECOVERY_SECONDS = 10
GIVE_UP_SECONDS = 120
SETTLE_SECONDS = 8


@dataclass
class Run:
    stack: object
    faults: Faults
    acknowledged: Acknowledged = field(default_factory=Acknowledged)
    recoveries: list = field(default_factory=list)
    """(fault, seconds from the part's return until a new learner had been graded)"""

    async def findings(self):
        return await checker.findings(self.stack, self.acknowledged, self.faults.poisoned)


@asynccontextmanager
async def shaken(folder, *, count, seed, cluster=False, long_outage=False):
    """Yields once the faults are over and the load has stopped, with the stack still up."""
    random = Random(seed)
    async with AsyncExitStack() as cleanup:
        servers = await cleanup.enter_async_context(clustered(Installation(folder))) if cluster else None
        stack = await cleanup.enter_async_context(started(folder, wait_seconds=2))
        people, port = await cleanup.enter_async_context(People(stack)), free_port()
        for service in SERVICES:
            second = SETTINGS | {"PELLEH_WAIT_SECONDS": "2", "PELLEH_PORT": str(port)}
            await stack.start_service(service, second, f"{service}-2")
        gateways, stopping = (stack.addresses.web, f"http://{LOOPBACK}:{port}"), asyncio.Event()
        run = Run(stack, Faults(stack, servers, random))

        async def student():
            while True:
                try:
                    return Student(await people(), gateways, Random(random.random()), run.acknowledged)
                except (PyMongoError, Refusal):
                    await asyncio.sleep(0.5)

        async def keep_studying():
            while not stopping.is_set():
                await (await student()).study(stopping)

        load = [asyncio.create_task(keep_studying()) for _ in range(STUDENTS)]
        cleanup.callback(lambda: [task.cancel() for task in load])
        await asyncio.sleep(5)
        for fault, part in run.faults.plan(count, long_outage=long_outage):
            probe = await student()
            await fault(part)
            returned = time.monotonic()
            async with asyncio.timeout(GIVE_UP_SECONDS):
                await probe.step()
                await probe.step()
            run.recoveries.append((f"{fault.__name__} {part}", time.monotonic() - returned))
            print(f"{run.recoveries[-1][0]:32} recovered in {run.recoveries[-1][1]:.1f} s", flush=True)
        stopping.set()
        await asyncio.wait_for(asyncio.gather(*load), GIVE_UP_SECONDS)
        await asyncio.sleep(SETTLE_SECONDS)
        yield run


def main(count: int = 52, seed: int = 1, cluster: bool = False, long_outage: bool = True, keep: Path | None = None):
    """`--keep` names a data folder to leave behind, with its logs."""

    async def judge(folder):
        async with shaken(folder, count=count, seed=seed, cluster=cluster, long_outage=long_outage) as run:
            found, times = await run.findings(), [seconds for _, seconds in run.recoveries]
        found += [f"{fault} took {seconds:.1f} s" for fault, seconds in run.recoveries if seconds > RECOVERY_SECONDS]
        print(f"{count} faults, {len(run.acknowledged.scores)} grades, {len(run.acknowledged.cards)} cards")
        print(f"recovery: median {statistics.median(times):.1f} s, longest {max(times):.1f} s")
        print("\n".join(found) or "no findings")
        return bool(found)

    with tempfile.TemporaryDirectory(prefix="pelleh-chaos-") as scratch:
        raise typer.Exit(asyncio.run(judge(keep or Path(scratch))))


if __name__ == "__main__":
    typer.run(main)
