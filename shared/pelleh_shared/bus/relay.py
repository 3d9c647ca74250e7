"""Carries a service's commits from its log to the services that handle them, and all of them to the ledger."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial

import bson
import orjson

from pelleh_shared.bus.client import Bus
from pelleh_shared.bus.topology import LEDGER, STREAM, commit_subject, lane_of
from pelleh_shared.store.commit import Commit, public
from pelleh_shared.store.follower import Follower
from pelleh_shared.store.mongo import CODEC

MAX_PARCEL_BYTES = 600_000
MAX_PARCEL_COMMITS = 200

Route = Callable[[Commit], Iterable[tuple[str, str]]]


def relays(bus: Bus) -> list[Follower]:
    """Someone is waiting for the first. Nobody waits for the ledger, so its parcels may grow a little."""
    epoch = partial(_stream_birth, bus)
    return [
        Follower("relay", partial(_publish, bus, _to_recipients), epoch, where={"to": {"$ne": []}}),
        Follower("ledger-relay", partial(_publish, bus, _to_ledger), epoch, linger=0.2),
    ]


def unpack(parcel: bytes) -> list[Commit]:
    return bson.decode_all(parcel, CODEC)


def _to_recipients(commit: Commit) -> list[tuple[str, str]]:
    return [(service, lane_of(commit["owner"])) for service in commit["to"]]


def _to_ledger(_: Commit) -> list[tuple[str, str]]:
    return [("audit", LEDGER)]


async def _publish(bus: Bus, route: Route, commits: list[Commit]) -> None:
    """Commits that are ready together travel as one parcel, so a busy system pays for fewer deliveries."""
    queues: defaultdict[str, list[bytes]] = defaultdict(list)
    for commit in commits:
        encoded = bson.encode(public(commit))
        for service, lane in route(commit):
            queues[commit_subject(bus.service, service, lane)].append(encoded)

    async def publish_in_order(subject: str) -> None:
        for parcel in _parcels(queues[subject]):
            await bus.nats.jetstream().publish(subject, parcel, timeout=2)

    await asyncio.gather(*map(publish_in_order, queues))


def _parcels(encoded: list[bytes]) -> Iterator[bytes]:
    parcel: list[bytes] = []
    size = 0
    for commit in encoded:
        if parcel and (size + len(commit) > MAX_PARCEL_BYTES or len(parcel) == MAX_PARCEL_COMMITS):
            yield b"".join(parcel)
            parcel, size = [], 0
        parcel.append(commit)
        size += len(commit)
    yield b"".join(parcel)


async def _stream_birth(bus: Bus) -> str:
    """The id that provisioning gave the stream. A new one means that JetStream's store was lost."""
    info = await bus.nats.request(f"$JS.API.STREAM.INFO.{STREAM}", timeout=2)
    return str(orjson.loads(info.data)["config"]["description"])
