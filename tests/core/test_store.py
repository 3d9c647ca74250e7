"""The log, the runner and views, with several replicas on a real database."""

import asyncio
import os
import signal
from datetime import timedelta

import pytest
from cryptography.exceptions import InvalidTag

from pelleh.launcher.installation import Installation
from pelleh.launcher.servers import patiently
from pelleh.launcher.stack import running_servers
from pelleh_shared.contracts.cards import ApprovalGranted, GrantSettled
from pelleh_shared.ids import new_id, now
from pelleh_shared.messages import Call, Caller, Command, Done, Event, Model
from pelleh_shared.refusal import CARD_STALE, Refusal
from pelleh_shared.runtime.context import Card, Context
from pelleh_shared.runtime.decider import Decider
from pelleh_shared.runtime.feature import Feature
from pelleh_shared.runtime.grants import GRANT, grants
from pelleh_shared.runtime.runner import SNAPSHOT_EVERY
from pelleh_shared.store.commit import public, unseal
from pelleh_shared.store.vault import KeyDestroyedError, day_owner
from pelleh_shared.store.views import View
from tests.support.stack import storage_of


class Tallied(Event):
    total: int
    raw: str | None = None
    private: str | None = None


class Tally(Model):
    total: int = 0


TALLY = Decider(
    "tally",
    Tally(),
    lambda tally, text: [Tallied(total=tally.total + 1, raw=text, private="the key")],
    lambda _, event: Tally(total=event.total),
)
COUNTS = View("counts", "tally", (Tallied,), Tally, lambda row, *_: Tally(total=(row.total if row else 0) + 1))


@pytest.fixture(scope="module")
async def servers(tmp_path_factory):
    async with running_servers(Installation(tmp_path_factory.mktemp("store"))) as running:
        yield running


@pytest.fixture
def replica(servers):
    """Audit's user, because it alone may destroy keys."""
    opened = []

    def open_one():
        opened.append(storage_of(servers, "audit", [COUNTS]))
        return opened[-1]

    yield open_one
    for storage in opened:
        storage.client.close()


async def tally(storage, person, text="typed", at=None, **call):
    context = Context(storage, None, Call(**{"person": person, "command_id": new_id()} | call), at=at or now())
    return await context.execute(TALLY, person, text)


async def test_racing_replicas_lose_no_write_and_a_new_one_starts_from_the_snapshot(replica):
    person, replicas, writes = new_id(), [replica(), replica()], SNAPSHOT_EVERY + 10
    outcomes = await asyncio.gather(*(tally(replicas[number % 2], person) for number in range(writes)))
    assert sorted(outcome.state.total for outcome in outcomes) == list(range(1, writes + 1))
    third, stream = replica(), TALLY.stream(person)
    assert await third.snapshots.load(stream, TALLY.shape, Tally) == (
        Tally(total=SNAPSHOT_EVERY),
        SNAPSHOT_EVERY,
        person,
    )
    assert await third.snapshots.load(stream, "another shape", Tally) is None
    assert (await third.runner.load(TALLY, stream)).state.total == writes


async def test_one_command_sent_to_four_replicas_commits_once(replica):
    person, call = new_id(), {"command_id": new_id(), "fingerprint": "body"}
    outcomes = await asyncio.gather(*(tally(replica(), person, **call) for _ in range(4)))
    assert {outcome.events[0].total for outcome in outcomes} == {1}
    with pytest.raises(Refusal, match="IDEMPOTENCY_CONFLICT"):
        await tally(replica(), person, **call | {"fingerprint": "another body"})


async def test_a_view_counts_each_event_once_whatever_is_repeated_or_skipped(replica):
    person, first, second = new_id(), replica(), replica()
    commits = [(await tally(first, person)).commit for _ in range(6)]
    batches = [commits[:2], commits[3:4], commits[:5], commits[1:3]]
    await asyncio.gather(*(one.table(COUNTS).project(batch) for batch in batches for one in (first, second)))
    assert await second.table(COUNTS).get(person) == Tally(total=6)


async def test_raw_text_expires_with_its_day_and_everything_with_its_owner(replica):
    person, storage, long_ago = new_id(), replica(), now() - timedelta(days=400)
    commit = (await tally(storage, person, at=long_ago)).commit
    assert await unseal(storage.vault, commit) == [Tallied(total=1, raw="typed", private="the key")]
    assert await unseal(storage.vault, public(commit)) == [Tallied(total=1, raw="typed")]
    await storage.vault.destroy(day_owner(long_ago.date()))
    assert await unseal(storage.vault, commit) == [Tallied(total=1, private="the key")]
    await storage.vault.destroy(person)
    for attempt in (unseal(storage.vault, commit), tally(storage, person)):
        with pytest.raises(KeyDestroyedError):
            await attempt


async def test_sealed_bytes_do_not_open_under_another_commit(replica):
    person, storage = new_id(), replica()
    first, second = [(await tally(storage, person)).commit for _ in range(2)]
    with pytest.raises(InvalidTag):
        await unseal(storage.vault, second | {"parts": first["parts"]})


async def test_an_older_schema_is_upcast_and_a_later_one_is_refused(replica, monkeypatch):
    person, storage = new_id(), replica()
    old = (await tally(storage, person)).commit
    monkeypatch.setattr(Tallied, "upcasters", (lambda body: body | {"total": body["total"] * 10},))
    new = (await tally(storage, person)).commit
    assert [(await unseal(storage.vault, commit))[0].total for commit in (old, new)] == [10, 2]
    monkeypatch.undo()
    with pytest.raises(LookupError, match="later release"):
        await unseal(storage.vault, new)


async def test_an_oversized_commit_is_refused(replica):
    with pytest.raises(Refusal, match="TOO_LARGE"):
        await tally(replica(), new_id(), "x" * 300_000)


class TallyOnce(Command[Done]):
    roles = ("learner",)


@pytest.mark.parametrize(("by_this_card", "applied"), [(True, True), (False, False)])
async def test_a_card_that_comes_again_after_a_crash_is_not_failed_by_its_own_effect(replica, by_this_card, applied):
    storage, person, card_id, features = replica(), new_id(), new_id(), Feature()

    @features.answers(TallyOnce)
    async def tally_once(context, _):
        if (await context.load(TALLY, person)).total:
            raise CARD_STALE()
        await context.execute(TALLY, person, "typed")
        return Done()

    card = Card(card_id if by_this_card else new_id(), "TallyOnce", "")
    call = Call(person=person, command_id=card.id)
    await tally_once(Context(storage, None, call, card=card, at=now() - timedelta(seconds=3)), None)
    caller, [settle] = Caller(id=person, roles=("learner",)), grants(features).reactions
    granted = ApprovalGranted(card_id=card_id, service="audit", command="TallyOnce", digest="", caller=caller, raw={})
    await settle.handle(again := Context(storage, None, call.but(command_id=new_id())), granted)
    assert (await again.latest(GRANT, card_id, GrantSettled)).applied == applied


async def test_keys_outlive_a_crash_in_a_new_installations_first_seconds(tmp_path):
    async with running_servers(Installation(tmp_path)) as new:
        person, before = new_id(), storage_of(new, "audit")
        commit = (await tally(before, person)).commit
        os.kill(new.supervisor.pid("mongo"), signal.SIGKILL)
        after = storage_of(new, "audit")
        events = await patiently("MongoDB", new.installation, lambda: unseal(after.vault, commit))
        assert events == [Tallied(total=1, raw="typed", private="the key")]
        for storage in (before, after):
            storage.client.close()
