"""Every page and API read that needs no id, and the cycle's writes: a small case beside one ten times its size.

The large case has ten times the learners, and the learner who is timed has ten times the history.
"""

import statistics
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from dataclasses import dataclass
from functools import partial
from typing import Any

import aiohttp
import uvloop
from fastapi.routing import APIRoute

from benchmarks.measuring import scratch_installation, seconds_for
from benchmarks.submission import at_most
from pelleh_gateway.service import API, PAGES
from tests.support.people import People, Person
from tests.support.stack import started

LEARNERS, LESSONS = 20, 2
REPEATS = 15
QUERIES = {"/v1/words": "?word=work", "/words": "?word=work", "/v1/course": "?query=past"}
# A whole ledger is no bounded answer.
UNBOUNDED = ("/v1/audit/bundle",)


@dataclass
class Case:
    address: str
    learner: Person
    teacher: Person
    operator: Person
    result: str


async def grown(cleanup: AsyncExitStack, scale: int) -> Case:
    installation = await cleanup.enter_async_context(scratch_installation())
    stack = await cleanup.enter_async_context(started(installation.folder, key_cache_seconds=10))
    people = await cleanup.enter_async_context(People(stack))

    async def study(lessons: int) -> tuple[Person, str]:
        learner = await people()
        lesson = await learner.begin(current_level="A2")
        for _ in range(lessons):
            await learner.submit(lesson, wrong=3)
            lesson = await learner.lesson()
            await learner.confirm((await learner.submit(lesson))["approval"])
            passed, lesson = lesson["lesson_id"], await learner.lesson()
        return learner, passed

    await at_most(8, study, [1] * (LEARNERS * scale - 1))
    learner, result = await study(LESSONS * scale)
    return Case(stack.addresses.web, learner, await people("teacher"), await people("operator"), result)


def readable_paths() -> list[str]:
    routes = (route for router in (*API, *PAGES) for route in router.routes if isinstance(route, APIRoute))
    paths = {route.path.replace("{lesson_id}", "RESULT") for route in routes if "GET" in route.methods}
    return sorted(path + QUERIES.get(path, "") for path in paths if "{" not in path and path not in UNBOUNDED)


async def medians(calls: list[Callable[[], Awaitable[Any]]]) -> list[float]:
    """Milliseconds for each call. They take turns, so that both see the same noise."""
    rounds = [[await seconds_for(call()) for call in calls] for _ in range(REPEATS)]
    return [1000 * statistics.median(times) for times in zip(*rounds, strict=True)]


async def time_the_cycle(cases: list[Case]) -> dict[str, list[float]]:
    times: dict[str, list[list[float]]] = {"submit_quiz": [[], []], "start_lesson, a new one": [[], []]}
    for _ in range(REPEATS):
        for number, case in enumerate(cases):
            lesson = await case.learner.lesson()
            times["submit_quiz"][number].append(await seconds_for(case.learner.submit(lesson, wrong=3)))
            times["start_lesson, a new one"][number].append(await seconds_for(case.learner.lesson()))
    return {name: [1000 * statistics.median(one) for one in both] for name, both in times.items()}


async def main() -> None:
    async with AsyncExitStack() as cleanup, aiohttp.ClientSession() as http:
        cases, rows = [await grown(cleanup, 1), await grown(cleanup, 10)], {}

        async def get(case: Case, role: str, path: str) -> int:
            headers = {"Authorization": f"Bearer {getattr(case, role).token}"}
            url = case.address + path.replace("RESULT", case.result)
            async with http.get(url, headers=headers, allow_redirects=False) as response:
                await response.read()
                return response.status

        for path in readable_paths():
            roles = [role for role in ("learner", "teacher", "operator") if await get(cases[0], role, path) == 200]
            if roles:
                rows[path] = await medians([partial(get, case, roles[0], path) for case in cases])
            else:
                print(f"not timed, since it needs other input: {path}")
        rows |= await time_the_cycle(cases)
    print(f"{'median ms':44}{'small':>8}{'10x':>8}{'ratio':>8}")
    for name, (small, large) in sorted(rows.items(), key=lambda row: -row[1][1]):
        print(f"{name:44}{small:8.1f}{large:8.1f}{large / small:8.2f}")


if __name__ == "__main__":
    uvloop.run(main())
