"""Loads, folds, decides and appends, for every decider of every service."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Generic
from weakref import WeakValueDictionary

from cachetools import TTLCache

from pelleh_shared import metrics
from pelleh_shared.messages import Event
from pelleh_shared.refusal import KEY_REUSED, Refusal
from pelleh_shared.runtime.decider import Decider, Order, State
from pelleh_shared.store.commit import Commit, Envelope, seal, unseal, unseal_lasting, without_raw
from pelleh_shared.store.log import EventLog
from pelleh_shared.store.snapshots import Snapshots
from pelleh_shared.store.vault import Vault

SNAPSHOT_EVERY = 50
POLL_SECONDS = 0.15
FOLDED_FIELDS = dict.fromkeys(("version", "owner", "types", "schemas", "parts"), True)


@dataclass(frozen=True, slots=True)
class Loaded(Generic[State]):
    state: State
    version: int = 0
    owner: str | None = None


@dataclass(frozen=True, slots=True)
class Outcome(Generic[State]):
    state: State
    events: Sequence[Event] = ()
    commit: Commit | None = None


class Runner:
    def __init__(self, log: EventLog, vault: Vault, snapshots: Snapshots) -> None:
        self._log, self._vault, self._snapshots = log, vault, snapshots
        self._cache: TTLCache[str, Loaded[Any]] = TTLCache(maxsize=1000, ttl=300)
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._changes: WeakValueDictionary[str, asyncio.Event] = WeakValueDictionary()

    async def load(self, decider: Decider[State, Any], stream: str) -> Loaded[State]:
        """The state with every acknowledged write in it, whichever replica took that write."""
        loaded = self._cache.get(stream) or await self._from_snapshot(decider, stream)
        if loaded.owner:
            await self._vault.key(loaded.owner)  # A cached state must not outlive its owner's key.
        known = loaded.version
        async for commits in self._log.pages_after(stream, known, None if decider.keeps_raw else FOLDED_FIELDS):
            state = await self.replay(decider, commits, loaded.state)
            loaded = Loaded(state, commits[-1]["version"], commits[-1]["owner"])
        if loaded.owner and loaded.version - known > 2 * SNAPSHOT_EVERY and not decider.keeps_raw:
            await self._snapshots.save(stream, decider.shape, loaded.state, loaded.version, loaded.owner)
        self._remember(stream, loaded)
        return loaded

    async def replay(self, decider: Decider[State, Any], commits: Sequence[Commit], state: State) -> State:
        if decider.keeps_raw:
            return decider.fold([event for commit in commits for event in await unseal(self._vault, commit)], state)
        keys = {owner: await self._vault.key(owner) for owner in {commit["owner"] for commit in commits}}
        events = [event for commit in commits for event in unseal_lasting(keys[commit["owner"]], commit)]
        return decider.fold(events, state)

    async def execute(
        self, decider: Decider[State, Order], order: Order, envelope: Envelope, *, may_repeat: bool
    ) -> Outcome[State]:
        """Decide and commit once. A repeat under the same id gets the events of the first time."""
        stream = envelope["stream"]
        async with self._locks.setdefault(stream, asyncio.Lock()):
            # A cached state is only a guess. The append checks it, and a "no" is checked against the log.
            loaded: Loaded[State] | None = self._cache.get(stream)
            while True:
                guessed = loaded is not None
                loaded = loaded or await self.load(decider, stream)
                events, refusal = _attempt(decider, loaded.state, order)
                # A reaction commits even when nothing happened, so that a redelivery decides nothing anew.
                commits = bool(events) or ("cause" in envelope and not refusal)
                if commits:
                    envelope["version"] = loaded.version + 1
                    commit = await seal(self._vault, envelope, events)
                    if await self._log.append(commit):
                        return await self._committed(decider, loaded, events, commit)
                if (commits or may_repeat) and (earlier := await self._log.get(envelope["_id"])):
                    return await self._repeated(decider, envelope, earlier)
                if not commits and not guessed:
                    if refusal:
                        raise refusal
                    return Outcome(loaded.state)
                loaded = None

    async def wait(
        self, decider: Decider[State, Any], stream: str, until: Callable[[State], bool], seconds: float
    ) -> State | None:
        """The first state that satisfies `until`, which must stay true once it is; None if time runs out."""
        deadline = asyncio.get_running_loop().time() + seconds
        loaded: Loaded[State] = self._cache.get(stream) or await self.load(decider, stream)
        while not until(loaded.state):
            if asyncio.get_running_loop().time() > deadline:
                return None
            changed = self._changes.setdefault(stream, asyncio.Event())
            # This replica's writes wake us at once, and another's are found by the next poll.
            with suppress(TimeoutError):
                async with asyncio.timeout(POLL_SECONDS):
                    await changed.wait()
            loaded = (changed.is_set() and self._cache.get(stream)) or await self.load(decider, stream)
        return loaded.state

    def forget(self, owner: str) -> None:
        for stream in [stream for stream, loaded in self._cache.items() if loaded.owner == owner]:
            self._cache.pop(stream, None)

    async def _from_snapshot(self, decider: Decider[State, Any], stream: str) -> Loaded[State]:
        saved = None if decider.keeps_raw else await self._snapshots.load(stream, decider.shape, type(decider.initial))
        return Loaded(*saved) if saved else Loaded(decider.initial)

    async def _committed(
        self, decider: Decider[State, Any], before: Loaded[State], events: Sequence[Event], commit: Commit
    ) -> Outcome[State]:
        stream, version, owner = commit["stream"], commit["version"], commit["owner"]
        metrics.count_commit(commit)
        state = decider.fold(events if decider.keeps_raw else map(without_raw, events), before.state)
        self._remember(stream, Loaded(state, version, owner))
        if version % SNAPSHOT_EVERY == 0 and not decider.keeps_raw:
            await self._snapshots.save(stream, decider.shape, state, version, owner)
        return Outcome(state, events, commit)

    async def _repeated(self, decider: Decider[State, Any], envelope: Envelope, earlier: Commit) -> Outcome[State]:
        if (earlier["stream"], earlier.get("fingerprint")) != (envelope["stream"], envelope.get("fingerprint")):
            raise KEY_REUSED()
        loaded = await self.load(decider, earlier["stream"])
        return Outcome(loaded.state, await unseal(self._vault, earlier), earlier)

    def _remember(self, stream: str, loaded: Loaded[Any]) -> None:
        known = self._cache.get(stream)
        if known is None or known.version < loaded.version:
            self._cache[stream] = loaded
            if changed := self._changes.pop(stream, None):
                changed.set()


def _attempt(decider: Decider[State, Order], state: State, order: Order) -> tuple[Sequence[Event], Refusal | None]:
    try:
        return decider.decide(state, order), None
    except Refusal as refusal:
        return (), refusal
