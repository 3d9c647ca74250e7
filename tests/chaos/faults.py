"""Each fault breaks one thing, waits, and returns once the thing has been let back."""

import asyncio
import os
import signal
from contextlib import suppress

import bson
import nats

from pelleh_shared.bus.topology import STREAM, commit_subject, lane_of
from pelleh_shared.ids import SYSTEM, new_id, now
from pelleh_shared.messages import SERVICES
from tests.support.stack import as_admin

REPLICAS = [name for service in SERVICES for name in (service, f"{service}-2")]
LONG_OUTAGE_SECONDS = 180


class Faults:
    def __init__(self, stack, cluster, random):
        self.stack, self.cluster, self.random = stack, cluster, random
        self.poisoned = set()

    def plan(self, count, *, long_outage):
        """Every kind once, in a seeded order, before any comes again."""
        kinds = [(self.kill, name) for name in (*SERVICES, "nats", "mongo")]
        kinds += [(self.pause, name) for name in (self.random.choice(REPLICAS), "nats", "mongo")]
        kinds += [(self.wipe_jetstream, "nats"), (self.expire_resume_token, "lesson"), (self.poison, "lesson")]
        planned = []
        while len(planned) < count:
            planned += self.random.sample(kinds, len(kinds))
        planned = planned[:count]
        if long_outage:
            planned[count // 2] = (self.keep_away, "nats")
        return planned

    async def kill(self, part):
        supervisor, name = await self._process(part)
        os.kill(supervisor.pid(name), signal.SIGKILL)
        await supervisor.stop(name)
        await asyncio.sleep(self.random.uniform(0.2, 2))
        await supervisor.resume(name)

    async def pause(self, part):
        supervisor, name = await self._process(self.random.choice(SERVICES) if part in REPLICAS else part)
        os.kill(supervisor.pid(name), signal.SIGSTOP)
        await asyncio.sleep(self.random.uniform(2, 8))
        os.kill(supervisor.pid(name), signal.SIGCONT)

    async def keep_away(self, _):
        supervisor = self.cluster.supervisor if self.cluster else self.stack.supervisor
        names = [f"nats-{member}" for member in range(3)] if self.cluster else ["nats"]
        await asyncio.gather(*map(supervisor.stop, names))
        await asyncio.sleep(LONG_OUTAGE_SECONDS)
        await asyncio.gather(*map(supervisor.resume, names))

    async def wipe_jetstream(self, _):
        async with await nats.connect(self.stack.addresses.nats.split(",")) as admin:
            with suppress(nats.errors.TimeoutError):
                await admin.jetstream().delete_stream(STREAM)

    async def expire_resume_token(self, service):
        """Leaves the relay a token that names a change which the oplog no longer has."""
        replicas = (service, f"{service}-2")
        await asyncio.gather(*map(self.stack.supervisor.stop, replicas))
        with as_admin(self.stack) as client:
            scratch = client["chaos"]["scratch"]
            async with scratch.watch() as changes:
                await changes.try_next()
                await scratch.insert_one({})
                elsewhere = (await changes.next())["_id"]
            await client[f"pelleh_{service}_derived"]["leases"].update_one(
                {"_id": "relay"}, {"$set": {"token": elsewhere}}
            )
        await asyncio.gather(*map(self.stack.supervisor.resume, replicas))

    async def poison(self, service):
        """A commit that claims to be a grade, and cannot be opened."""
        commit = {"_id": new_id(), "service": "grading", "stream": f"attempt-{new_id()}", "version": 1, "at": now()}
        commit |= {"owner": SYSTEM, "actor": SYSTEM, "trace": "", "types": ["QuizGraded"], "schemas": [1]}
        commit |= {"to": [service], "parts": {"body": bytes(40)}}
        async with await nats.connect(self.stack.addresses.nats.split(",")) as admin:
            await admin.jetstream().publish(commit_subject("grading", service, lane_of(SYSTEM)), bson.encode(commit))
        self.poisoned.add(commit["_id"])

    async def _process(self, part):
        if part in SERVICES:
            return self.stack.supervisor, self.random.choice((part, f"{part}-2"))
        return (
            (self.cluster.supervisor, await self.cluster.leader(part))
            if self.cluster
            else (self.stack.supervisor, part)
        )
