"""Times `pelleh audit verify` and `pelleh audit rebuild` on made-up histories, and reads each command's peak memory.

python -m benchmarks.audit --events 100000 1000000
"""

import argparse
import asyncio
import os
import subprocess
import sys
import time
from contextlib import closing
from datetime import timedelta

from benchmarks.measuring import scratch_installation
from pelleh.audit.console import Console
from pelleh.launcher.stack import running_servers
from pelleh_approval.cards.rules import ApprovalRequested
from pelleh_audit.ledger.chain import LEDGER, extend
from pelleh_lesson.learner.events import LessonAdvanced, LessonPassed, QuizStarted, Result
from pelleh_shared.contracts.cards import ApprovalGranted
from pelleh_shared.ids import new_id, now
from pelleh_shared.messages import Caller
from pelleh_shared.store.commit import Commit, public, seal
from pelleh_shared.store.vault import Vault

CYCLES_EACH = 20
EVENTS_EACH = 5 * CYCLES_EACH
LEARNERS_AT_ONCE = 50
# A child's peak starts from its parent's size, so a small process stands between.
WITH_PEAK = (
    "import resource, subprocess, sys; subprocess.check_call(sys.argv[1:]);"
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
)


async def history(vault: Vault) -> list[Commit]:
    """One learner's cycles: a quiz started and passed, a card made and confirmed, and its effect."""
    person, commits = new_id(), []

    async def commit(service, stream, version, event, **more) -> str:
        trace = f"00-{os.urandom(16).hex()}-{os.urandom(8).hex()}-01"
        where = {"_id": new_id(), "service": service, "stream": stream, "version": version, "at": now()}
        commits.append(await seal(vault, where | {"owner": person, "actor": person, "trace": trace} | more, [event]))
        return where["_id"]

    for cycle in range(CYCLES_EACH):
        own, card, delivery, lesson = f"learner-{person}", new_id(), new_id(), f"a1-{cycle + 1:02}"
        terms = {"card_id": card, "service": "lesson", "command": "AdvanceLesson", "digest": new_id()}
        times = {"created_at": now(), "expires_at": now() + timedelta(minutes=5)}
        scores = {"score": 90, "passing_score": 80, "misses": (), "review_topics": ("be",), "strengths": ("have",)}
        result = Result(delivery_id=delivery, lesson_id=lesson, title="درس", **scores)
        await commit("lesson", own, 3 * cycle + 1, QuizStarted(delivery_id=delivery), cycle=delivery)
        await commit("lesson", own, 3 * cycle + 2, LessonPassed(result=result), cycle=delivery)
        await commit("approval", f"card-{card}", 1, ApprovalRequested(owner=person, kind="advance", **terms, **times))
        grant = await commit("approval", f"card-{card}", 2, ApprovalGranted(caller=Caller(id=person), **terms))
        proof = {"cause": grant, "card": card, "card_command": terms["command"], "card_digest": terms["digest"]}
        await commit("lesson", own, 3 * cycle + 3, LessonAdvanced(lesson_id=lesson), **proof)
    return commits


async def fill(console: Console, events: int) -> None:
    audit, lesson, head = console.storage("audit"), console.context("lesson").storage, None
    await lesson.create_indexes()
    learners = max(1, events // EVENTS_EACH)
    for done in range(0, learners, LEARNERS_AT_ONCE):
        histories = await asyncio.gather(*(history(audit.vault) for _ in range(min(LEARNERS_AT_ONCE, learners - done))))
        commits = [commit for one in histories for commit in one]
        for service in ("lesson", "approval"):
            await console.storage(service).log.collection.insert_many([c for c in commits if c["service"] == service])
        await lesson.project([commit for commit in commits if commit["service"] == "lesson"])
        entries = extend(head, map(public, commits))
        await audit.database[LEDGER].insert_many(entries)
        head = entries[-1]


def measure(*arguments: str) -> str:
    started = time.perf_counter()
    command = [sys.executable, "-c", WITH_PEAK, sys.executable, "-m", "pelleh", "audit", *arguments]
    said, kilobytes = subprocess.check_output(command, text=True).splitlines()
    return f"{time.perf_counter() - started:.1f} s, {int(kilobytes) / 1024:.0f} MB at most ({said})"


async def main(sizes: list[int]) -> None:
    for events in sizes:
        async with scratch_installation() as installation, running_servers(installation, web="joinable") as stack:
            with closing(Console(installation, stack.addresses)) as console:
                await fill(console, events)
            for command in (["verify"], ["rebuild", "lesson", "progress"]):
                figures = await asyncio.to_thread(measure, *command, "--data-dir", str(installation.folder))
                print(f"{command[0]}, {events:,} events: {figures}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, nargs="+", default=[100_000, 1_000_000])
    asyncio.run(main(parser.parse_args().events))
