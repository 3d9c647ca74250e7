"""Durable appends and rebuilding state, beside the `eventsourcing` library. Both sides encrypt the same payload."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

import uvloop
from eventsourcing.application import Application
from eventsourcing.cryptography import AESCipher
from eventsourcing.domain import Aggregate, event

from benchmarks.measuring import report, scratch_installation, seconds_for, side_by_side
from benchmarks.postgres import postgres
from pelleh.launcher.stack import running_servers
from pelleh_shared.ids import new_id, now
from pelleh_shared.messages import Event, Model
from pelleh_shared.runtime.decider import Decider
from pelleh_shared.runtime.runner import Runner
from pelleh_shared.runtime.storage import Storage
from pelleh_shared.store.commit import Commit, Envelope, seal

PAYLOAD = {"lesson_id": "a1-03", "score": 70, "answer": "My brother is a driver and my sister works at a school. " * 3}
APPENDS = {64: 6400, 1: 1000}
REBUILT_EVENTS = 100_000


class Scored(Event):
    lesson_id: str
    score: int
    answer: str


class Total(Model):
    score: int = 0


TOTAL: Decider[Total, None] = Decider(
    "total", Total(), lambda *_: [], lambda was, new: Total(score=was.score + new.score)
)


class PeerTotal(Aggregate):
    def __init__(self) -> None:
        self.score = 0

    @event("Scored")
    def add(self, lesson_id: str, score: int, answer: str) -> None:
        self.score += score


async def sealed(storage: Storage, owner: str, version: int) -> Commit:
    where = Envelope(
        _id=new_id(),
        service="lesson",
        stream=TOTAL.stream(owner),
        version=version,
        at=now(),
        owner=owner,
        actor=owner,
        trace="",
    )
    return await seal(storage.vault, where, [Scored.model_validate(PAYLOAD)])


async def our_appends(storage: Storage, writers: int) -> float:
    async def write() -> None:
        owner = new_id()
        for version in range(1, APPENDS[writers] // writers + 1):
            assert await storage.log.append(await sealed(storage, owner, version))

    return APPENDS[writers] / await seconds_for(asyncio.gather(*(write() for _ in range(writers))))


async def peer_appends(application: Application[Any], writers: int) -> float:
    def write() -> None:
        total = PeerTotal()
        for _ in range(APPENDS[writers] // writers):
            total.add(**PAYLOAD)
            application.save(total)

    with ThreadPoolExecutor(writers) as threads:
        writing = asyncio.to_thread(lambda: list(threads.map(lambda _: write(), range(writers))))
        return APPENDS[writers] / await seconds_for(writing)


async def our_rebuild(storage: Storage, owner: str) -> float:
    await storage.snapshots.collection.drop()

    async def rebuild() -> None:
        cold = Runner(storage.log, storage.vault, storage.snapshots)
        assert (await cold.load(TOTAL, TOTAL.stream(owner))).state.score == 70 * REBUILT_EVENTS

    return REBUILT_EVENTS / await seconds_for(rebuild())


async def peer_rebuild(application: Application[Any], total: PeerTotal) -> float:
    async def rebuild() -> None:
        assert application.repository.get(total.id).score == 70 * REBUILT_EVENTS

    return REBUILT_EVENTS / await seconds_for(rebuild())


def long_history(application: Application[Any]) -> PeerTotal:
    total = PeerTotal()
    for _ in range(REBUILT_EVENTS):
        total.add(**PAYLOAD)
    application.save(total)
    return total


async def main() -> None:
    async with scratch_installation() as installation, running_servers(installation) as servers:
        with postgres() as on_postgres:
            storage = Storage("lesson", installation.settings("lesson", servers.addresses))
            on_sqlite = {"PERSISTENCE_MODULE": "eventsourcing.sqlite", "SQLITE_LOCK_TIMEOUT": "60"}
            on_sqlite["SQLITE_DBNAME"] = str(installation.folder / "peer.db")
            cipher = {"CIPHER_TOPIC": "eventsourcing.cryptography:AESCipher", "CIPHER_KEY": AESCipher.create_key(32)}
            peers: dict[str, Application[Any]] = {
                "SQLite": Application(on_sqlite | cipher),
                "PostgreSQL": Application(on_postgres | cipher),
            }
            for writers in APPENDS:
                others = {name: partial(peer_appends, peer, writers) for name, peer in peers.items()}
                rates = await side_by_side({"Pelleh": partial(our_appends, storage, writers), **others})
                report(f"durable appends, {writers} writing", rates, "a second")

            owner = new_id()
            commits = [await sealed(storage, owner, version + 1) for version in range(REBUILT_EVENTS)]
            await asyncio.gather(*map(storage.log.append, commits))
            del commits
            others = {name: partial(peer_rebuild, peer, long_history(peer)) for name, peer in peers.items()}
            rates = await side_by_side({"Pelleh": partial(our_rebuild, storage, owner), **others}, rounds=3)
            report(f"rebuilding state from {REBUILT_EVENTS:,} events", rates, "events a second")
            for peer in peers.values():
                peer.close()


if __name__ == "__main__":
    uvloop.run(main())
