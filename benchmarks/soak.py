"""Start-up time, idle CPU, and the services' memory under steady study. Takes the minutes to run as its argument."""

import asyncio
import sys
import time

import psutil
import uvloop

from benchmarks.measuring import scratch_installation
from pelleh.launcher.stack import Stack
from pelleh_shared.course.terms import LEVELS
from pelleh_shared.messages import SERVICES
from tests.support.people import People
from tests.support.stack import started

IDLE_SECONDS = 20
PAUSE_SECONDS = 0.2
LESSONS_EACH = 5


def processes(stack: Stack, names: tuple[str, ...]) -> list[psutil.Process]:
    return [psutil.Process(stack.supervisor.pid(name)) for name in names]


def megabytes(stack: Stack) -> str:
    """Resident memory, in which shared libraries count once for each service."""
    sizes = [process.memory_info().rss // 2**20 for process in processes(stack, SERVICES)]
    return f"{sum(sizes)} MB ({', '.join(f'{name} {size}' for name, size in zip(SERVICES, sizes, strict=True))})"


async def idle_percent(stack: Stack, names: tuple[str, ...]) -> float:
    def used() -> float:
        return sum(sum(process.cpu_times()[:2]) for process in processes(stack, names))

    before = used()
    await asyncio.sleep(IDLE_SECONDS)
    return 100 * (used() - before) / IDLE_SECONDS


async def main(minutes: int) -> None:
    async with scratch_installation() as installation:
        async with started(installation.folder):
            pass
        launched = time.perf_counter()
        async with started(installation.folder, key_cache_seconds=10) as stack, People(stack) as people:
            print(f"warm start: {time.perf_counter() - launched:.1f} s")
            await asyncio.sleep(5)
            services, servers = await asyncio.gather(
                idle_percent(stack, SERVICES), idle_percent(stack, ("mongo", "nats"))
            )
            print(
                f"idle, % of one core: services {services:.1f}, servers {servers:.1f}; {megabytes(stack)}", flush=True
            )
            cycles = 0

            async def study() -> None:
                nonlocal cycles
                while True:
                    learner = await people()
                    await learner.begin(current_level=LEVELS[cycles // LESSONS_EACH % len(LEVELS)])
                    for _ in range(LESSONS_EACH):
                        await learner.submit(await learner.lesson(), wrong=3)
                        await learner.confirm((await learner.submit(await learner.lesson()))["approval"])
                        await learner.request("GET", "/")
                        cycles += 1
                        await asyncio.sleep(PAUSE_SECONDS)

            async with asyncio.TaskGroup() as group:
                studying = group.create_task(study())
                for minute in range(1, minutes + 1):
                    await asyncio.sleep(60)
                    print(f"minute {minute}: {cycles} cycles, {megabytes(stack)}", flush=True)
                studying.cancel()


if __name__ == "__main__":
    uvloop.run(main(int(sys.argv[1]) if sys.argv[1:] else 15))
