"""What must hold after any faults. Each function returns its findings."""

import asyncio
import sys
from asyncio.subprocess import PIPE, STDOUT
from collections import Counter
from contextlib import closing

from pelleh.serving import features_of
from pelleh_shared.messages import SERVICES
from pelleh_shared.store.views import Table
from tests.support.stack import as_admin, events_of, storage_of


async def findings(stack, acknowledged, poisoned):
    return [
        *acknowledged.surprises,
        *await lost_or_doubled(stack, acknowledged),
        *await wrongly_parked(stack, poisoned),
        *await views_unlike_a_rebuild(stack),
        *await ledger_faults(stack),
    ]


async def lost_or_doubled(stack, acknowledged):
    graded, concluded, found = Counter(), Counter(), []
    for person in {person for person, _ in acknowledged.scores}:
        for name, body in await events_of(stack, "grading", person):
            if name == "QuizGraded":
                graded[person, body["delivery_id"]] += 1
        for name, body in await events_of(stack, "lesson", person):
            if name in ("LessonPassed", "ReteachPlanned"):
                concluded[person, body["result"]["delivery_id"], body["result"]["score"]] += 1
    for delivery, score in acknowledged.scores.items():
        if (times := (graded[delivery], concluded[*delivery, score])) != (1, 1):
            found.append(f"quiz {delivery} was graded and concluded {times} times")
    with as_admin(stack) as client:
        carried_out = await client["pelleh_lesson"]["log"].find({"card": {"$exists": True}}).to_list(None)
    effects = Counter((commit["owner"], commit["card"]) for commit in carried_out)
    return found + [f"card {card} had {effects[card]} effects" for card in acknowledged.cards if effects[card] != 1]


async def wrongly_parked(stack, poisoned):
    with as_admin(stack) as client:
        parked = {id_ for name in SERVICES for id_ in await client[f"pelleh_{name}"]["parked"].distinct("_id")}
    return [f"commit {id_} is {'parked' if id_ in parked else 'not parked'}" for id_ in parked ^ poisoned]


async def views_unlike_a_rebuild(stack):
    found = []
    for service in SERVICES:
        storage = storage_of(stack, service, features_of(service).views)
        with closing(storage.client):
            for live in storage.tables.values():
                rebuilt = Table(live.view, storage.derived, storage.log, storage.vault, suffix="_checked")
                async for page in storage.log.scan({}):
                    await rebuilt.project(page)
                rows = [await table.find({}, sort=[("_id", 1)]) for table in (live, rebuilt)]
                if rows[0] != rows[1]:
                    found.append(f"{service}'s view {live.view.name} differs from a rebuild")
                await asyncio.gather(rebuilt.rows.drop(), rebuilt.positions.drop())
    return found


async def ledger_faults(stack):
    argv = ["-m", "pelleh", "audit", "verify", "--data-dir", stack.installation.folder]
    process = await asyncio.create_subprocess_exec(sys.executable, *argv, stdout=PIPE, stderr=STDOUT)
    printed, _ = await process.communicate()
    return [f"the ledger does not verify: {printed.decode()[-600:]}"] if process.returncode else []
