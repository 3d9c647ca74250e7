import gzip
from contextlib import closing
from datetime import timedelta
from importlib import import_module

import bson
import pytest

from pelleh.audit.verifying import verify_servers
from pelleh_audit.ledger.chain import extend
from pelleh_audit.verification.bundles import documents_in, verify_bundle
from pelleh_audit.verification.gates import gated_commands
from pelleh_lesson.learner.events import LessonAdvanced
from pelleh_shared.contracts.audit import Checkpoint
from pelleh_shared.ids import new_id, now
from pelleh_shared.messages import SERVICES, Event
from pelleh_shared.store import mongo
from pelleh_shared.store.commit import seal
from tests.support.command import pelleh

TOUCHED = (("audit", "ledger"), ("lesson", "log"), ("approval", "log"), ("audit_derived", "leases"))


@pytest.fixture
async def db(console):
    """The collections as the administrator sees them, put back afterwards."""
    with closing(mongo.connect(console.addresses.mongo)) as client:
        touched = [client[f"pelleh_{database}"][name] for database, name in TOUCHED]
        saved = [await collection.find().to_list(None) for collection in touched]
        yield dict(zip(("ledger", "lesson", "approval", "notes"), touched, strict=True))
        for collection, documents in zip(touched, saved, strict=True):
            await collection.delete_many({})
            await collection.insert_many(documents)


@pytest.fixture
def kept(past):
    return Checkpoint.model_validate_json((past.files / "checkpoint").read_bytes())


async def codes(console, kept=None):
    return {finding.code for finding in (await verify_servers(console, lambda _: None, kept)).findings}


async def rechain(db):
    """What someone with the whole database would do to hide a change."""
    commits = [entry["commit"] for entry in await db["ledger"].find(sort=[("_id", 1)]).to_list(None)]
    await db["ledger"].delete_many({})
    await db["ledger"].insert_many(extend(None, commits))
    await db["notes"].delete_one({"_id": "ledger-head"})


async def advance_again(console, db, **changes):
    """A second LessonAdvanced, sealed with the true key as a faulty service would."""
    first = await db["lesson"].find_one({"types": "LessonAdvanced"})
    envelope = {name: value for name, value in (first | changes).items() if value is not None}
    envelope |= {"_id": new_id(), "version": 1000, "at": now()}
    await db["lesson"].insert_one(
        await seal(console.storage("lesson").vault, envelope, [LessonAdvanced(lesson_id=None)])
    )


async def test_an_untouched_installation_is_sound_after_an_erasure(console, kept):
    report = await verify_servers(console, lambda _: None, kept)
    assert (report.status, report.findings) == ("sound", ())
    assert report.effects >= 5
    assert report.entries + report.waiting == report.commits > 40


@pytest.mark.parametrize(
    ("where", "match", "change", "code"),
    [
        ("ledger", {"_id": 5}, {"commit.actor": "someone"}, "entry_edited"),
        ("ledger", {"_id": 5}, {"commit": None}, "unreadable"),
        ("lesson", {"types": "LessonPassed"}, {"actor": "someone"}, "log_differs"),
        ("lesson", {"types": "LessonPassed"}, {"parts.body": bytes(60)}, "forged_seal"),
        ("lesson", {"types": "LessonPassed"}, {"parts.private": b"added"}, "log_differs"),
    ],
)
async def test_an_edited_event_is_found(console, db, where, match, change, code):
    await db[where].update_one(match, {"$set": change})
    assert code in await codes(console)


@pytest.mark.parametrize(
    ("where", "match", "code"),
    [("ledger", {"_id": 5}, "entry_missing"), ("lesson", {"types": "LessonPassed"}, "not_in_log")],
)
async def test_a_removed_event_is_found(console, db, where, match, code):
    await db[where].delete_one(match)
    assert await codes(console) == {code}


async def test_an_event_forged_in_a_log_is_found(console, db):
    passed = await db["lesson"].find_one({"types": "LessonPassed"})
    await db["lesson"].insert_one(passed | {"_id": new_id(), "version": 1000})
    assert await codes(console) == {"forged_seal"}


async def test_an_event_forged_in_the_ledger_is_found(console, db):
    head = await db["ledger"].find_one(sort=[("_id", -1)])
    passed = await db["lesson"].find_one({"types": "LessonPassed"})
    await db["ledger"].insert_many(extend(head, [passed | {"_id": new_id()}]))
    assert await codes(console) == {"not_in_log"}


async def test_a_cut_off_tail_is_found(console, db, kept):
    await db["ledger"].delete_many({"_id": {"$gte": kept.number - 2}})
    assert await codes(console) == {"tail_cut"}
    await db["notes"].delete_one({"_id": "ledger-head"})
    assert await codes(console, kept) == {"tail_cut"}


async def test_only_a_checkpoint_shows_a_history_rewritten_everywhere(console, db, kept):
    await db["lesson"].delete_one({"types": "LessonPassed"})
    await db["ledger"].delete_one({"commit.types": "LessonPassed"})
    await rechain(db)
    assert await codes(console) == set()
    assert await codes(console, kept) & {"history_rewritten", "tail_cut"}


async def test_a_checkpoint_cannot_be_changed(console, kept):
    assert await codes(console, kept.but(number=kept.number - 1)) == {"bad_signature"}


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"card": None, "card_command": None, "card_digest": None}, "no_card"),
        ({"card": "unknown"}, "card_unconfirmed"),
        ({"cause": None}, "card_unconfirmed"),
        ({"actor": "someone"}, "card_foreign"),
        ({"card_digest": "0" * 32}, "card_other_payload"),
        ({}, "card_reused"),
    ],
)
async def test_a_gated_effect_needs_its_own_confirmed_card(console, db, changes, code):
    await advance_again(console, db, **changes)
    assert code in await codes(console)


@pytest.mark.parametrize(
    ("event", "change", "code"),
    [
        ("ApprovalRequested", {"stamp.expires_at": now() - timedelta(days=1)}, "card_expired"),
        ("ApprovalGranted", {"actor": "someone"}, "card_foreign"),
    ],
)
async def test_even_an_erasures_card_is_checked_without_its_key(console, db, past, event, change, code):
    stream = f"card-{past.receipt['receipt_id']}"
    await db["approval"].update_one({"stream": stream, "types": event}, {"$set": change})
    in_ledger = {f"commit.{name}": value for name, value in change.items()}
    await db["ledger"].update_one({"commit.stream": stream, "commit.types": event}, {"$set": in_ledger})
    await rechain(db)
    assert await codes(console) == {code}


def test_every_gated_command_names_events_that_exist():
    for service in SERVICES:
        import_module(f"pelleh_{service}.service")
    for command in gated_commands():
        assert command.effects, f"{command.__name__} names no effects, so no audit could miss its card"
        assert set(command.effects) <= Event.by_name.keys()


@pytest.mark.parametrize(
    ("spoil", "code"),
    [
        (lambda documents: documents.pop(), "tail_cut"),
        (lambda documents: documents.pop(7), "entry_missing"),
        (lambda documents: documents[7]["commit"].update(actor="someone"), "entry_edited"),
        (lambda documents: documents.extend(extend(documents[-1], [documents[1]["commit"]])), "bad_signature"),
    ],
)
def test_a_spoilt_bundle_is_found_with_no_servers(past, tmp_path, spoil, code):
    with gzip.open(past.files / "bundle") as file:
        documents = list(documents_in(file))
    spoil(documents)
    (tmp_path / "bundle").write_bytes(gzip.compress(b"".join(map(bson.encode, documents))))
    assert code in {finding.code for finding in verify_bundle(tmp_path / "bundle")[0].findings}


async def test_the_command_exits_with_1_on_a_finding(past, tmp_path):
    whole, checkpoint = past.files / "bundle", past.files / "checkpoint"
    (tmp_path / "half").write_bytes(whole.read_bytes()[:-2000])
    sound = await pelleh("audit", "verify", "--bundle", whole, "--checkpoint", checkpoint)
    assert (sound.code, sound.out.endswith("no findings.\n")) == (0, True)
    halved = await pelleh("audit", "verify", "--bundle", tmp_path / "half")
    assert (halved.code, "tail_cut" in halved.out) == (1, True)
