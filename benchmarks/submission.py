"""`submit_quiz` of ten answers, three of them wrong, over HTTP until the graded answer, beside its floor."""

import asyncio
import statistics
import sys
from collections.abc import Awaitable, Callable
from functools import partial
from itertools import cycle
from typing import Any

import aiohttp
import orjson
import uvloop

from benchmarks import floor
from benchmarks.measuring import report, scratch_installation, seconds_for, side_by_side
from pelleh.launcher.installation import LOOPBACK, free_port
from pelleh.launcher.stack import Stack
from pelleh_shared.course.terms import LEVELS
from tests.support.people import People, Person, answers_for
from tests.support.stack import started

CLIENTS = 64
SUBMISSIONS = {CLIENTS: 320, 1: 60}
SETTLE_SECONDS = 2

Post = tuple[dict[str, str], bytes]


def submission(learner: Person, lesson: dict[str, Any]) -> Post:
    """One option, one blank and one sentence are wrong; the sentence has its words in reverse."""
    answers, wrong = answers_for(lesson), answers_for(lesson, wrong=10)
    types = [question["type"] for question in lesson["quiz"]["questions"]]
    for position in {0, len(types) // 2}:
        answers[position] = wrong[position]
    sentence = answers[-2]["answer"].split()
    answers[-2]["answer"] = " ".join(["it", *reversed(sentence)])
    body = {"action": "submit_quiz", "user_id": learner.name, "lesson_id": lesson["lesson_id"], "answers": answers}
    return {"Authorization": f"Bearer {learner.token}", "Content-Type": "application/json"}, orjson.dumps(body)


async def at_most(clients: int, work: Callable[[Any], Awaitable[Any]], items: list[Any]) -> list[Any]:
    queue, results = iter(items), []

    async def client() -> None:
        for item in queue:
            results.append(await work(item))  # noqa: PERF401 (the clients share the queue)

    await asyncio.gather(*(client() for _ in range(clients)))
    return results


async def measure(http: aiohttp.ClientSession, address: str, posts: list[Post], clients: int) -> float:
    """Submissions a second for many clients, and the median in milliseconds for one."""

    async def post(headers: dict[str, str], body: bytes) -> None:
        async with http.post(f"{address}/v1/actions", headers=headers, data=body) as response:
            answer = orjson.loads(await response.read())
            assert answer.get("status") in ("graded", "remediation_required"), answer

    await asyncio.sleep(SETTLE_SECONDS)
    timing = asyncio.ensure_future(at_most(clients, lambda one: seconds_for(post(*one)), posts))
    elapsed = await seconds_for(timing)
    return len(posts) / elapsed if clients > 1 else 1000 * statistics.median(timing.result())


async def start_floor(stack: Stack) -> str:
    port = str(free_port())
    for service in floor.SERVICES:
        argv = [sys.executable, "-m", "benchmarks.floor", service, stack.addresses.mongo, stack.addresses.nats, port]
        await stack.supervisor.start(f"floor-{service}", argv)
    return f"http://{LOOPBACK}:{port}"


async def main() -> None:
    async with (
        scratch_installation() as installation,
        started(installation.folder, key_cache_seconds=10) as stack,
        People(stack) as people,
        aiohttp.ClientSession() as http,
    ):
        floor_address, levels = await start_floor(stack), cycle(LEVELS)

        async def enrol(_: int) -> Person:
            learner = await people()
            await learner.begin(current_level=next(levels))
            return learner

        async def next_submission(learner: Person) -> Post:
            return submission(learner, await learner.lesson())

        learners = await at_most(8, enrol, list(range(SUBMISSIONS[CLIENTS])))
        posts: list[Post] = []

        async def ours(clients: int) -> float:
            posts[:] = await at_most(8, next_submission, learners[: SUBMISSIONS[clients]])
            return await measure(http, stack.addresses.web, posts, clients)

        for clients, unit in ((CLIENTS, "a second"), (1, "median ms")):
            floors = partial(measure, http, floor_address, posts, clients)
            figures = await side_by_side({"Pelleh": partial(ours, clients), "floor": floors}, rounds=3)
            report(f"submit_quiz, {clients} sending", figures, unit)


if __name__ == "__main__":
    uvloop.run(main())
