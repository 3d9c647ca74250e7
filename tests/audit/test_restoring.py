import shutil
from datetime import timedelta
from types import SimpleNamespace

import pytest

from pelleh.backup.restoring import restore
from pelleh.launcher.installation import LaunchError
from pelleh_audit.privacy.retention import expire_raw_text
from pelleh_audit.service import FEATURES
from pelleh_shared.runtime.service import Service
from tests.support.command import pelleh
from tests.support.people import People, Person
from tests.support.stack import eventually, started


@pytest.fixture(scope="module")
async def restored(past, tmp_path_factory):
    """The installation again, running, after its older backup was restored over it."""
    folder = tmp_path_factory.mktemp("restored") / "data"
    shutil.copytree(past.installation.folder, folder)
    with pytest.raises(LaunchError, match="--replace"):
        await restore(folder, past.files / "backup", "sesame", replace=False)
    ran = await pelleh("restore", past.files / "backup", "--replace", "--passphrase", "sesame", "--data-dir", folder)
    assert ran.code == 0, ran
    async with started(folder) as stack, People(stack) as people:
        stayer, leaver = (Person(people.http, one.name, one.token) for one in (past.stayer, past.leaver))
        yield SimpleNamespace(stack=stack, people=people, stayer=stayer, leaver=leaver, auditor=await people("auditor"))


async def test_a_backup_brings_back_its_moment(past, restored):
    assert await restored.stayer.progress() == past.progress
    assert (await restored.stayer.submit(await restored.stayer.lesson()))["score"] == 100


async def test_a_later_erasure_stands(past, restored):
    assert (await restored.leaver.send("get_progress")).status_code == 401
    assert (await restored.auditor.request("GET", f"/v1/audit/state?learner={past.leaver.id}")).status_code == 410
    assert (await restored.people.http.get(f"/v1/erasures/{past.receipt['receipt_id']}")).status_code == 200


async def test_sessions_and_pending_cards_are_void(past, restored):
    assert (await Person(restored.people.http, "browser", past.session).request("GET", "/v1/me")).status_code == 401
    assert (await restored.stayer.get(f"/v1/approvals/{past.pending['approval_id']}"))["status"] == "rejected"


async def test_the_ledger_verifies_and_records_its_new_epoch(restored):
    ran = await pelleh("audit", "verify", "--data-dir", restored.stack.installation.folder)
    assert ran.code == 0, ran
    (epoch,) = (await restored.auditor.get("/v1/audit/events", type="ledger_restored"))["events"]
    assert epoch["data"]["abandoned_head"]["number"] > epoch["data"]["restored_head"]["number"]
    assert epoch["data"]["erasures_kept"] == 1


async def test_an_erasure_outlasts_an_outage(restored):
    learner, supervisor = await restored.people(), restored.stack.supervisor
    await learner.begin()
    card = (await learner.act("delete_data"))["approval"]
    await supervisor.stop("lesson")
    answer = await learner.send("approve", approval_id=card["approval_id"], approved=True)
    assert (answer.status_code, answer.json()["location"]) == (202, f"/v1/erasures/{card['approval_id']}")

    async def is_erased():
        return (await restored.people.http.get(answer.json()["location"])).json()["status"] != "ordered"

    assert not await is_erased()
    await supervisor.resume("lesson")
    await eventually(is_erased)


async def test_a_backup_opens_on_a_new_installation(past, tmp_path):
    await restore(tmp_path, past.files / "backup", "sesame", replace=False)
    ran = await pelleh("audit", "rebuild", "lesson", "progress", "--data-dir", tmp_path)
    assert (ran.code, ran.out) == (0, "lesson/progress: same, 2 rows, 0 differences\n")


async def test_a_damaged_or_locked_backup_changes_nothing(past, tmp_path):
    (tmp_path / "cut").write_bytes((past.files / "backup").read_bytes()[:-500])
    for file, passphrase, cause in (
        (tmp_path / "cut", "sesame", "damaged"),
        (past.files / "checkpoint", "sesame", "not a backup"),
        (past.files / "backup", "barley", "another passphrase"),
    ):
        with pytest.raises(LaunchError, match=cause):
            await restore(tmp_path / "data", file, passphrase, replace=True)
    assert not (tmp_path / "data").exists()


async def test_a_grade_outlives_its_raw_answers(past, restored):
    """Last, because it ends today's key."""
    stack, path = restored.stack, f"/v1/attempts/{past.lesson['lesson_id']}/explanation"
    audit = Service("audit", FEATURES, stack.installation.settings("audit", stack.addresses))
    before = await restored.stayer.get(path)

    async def run_after(days):
        context = audit.context()
        context.at += timedelta(days=days)
        await expire_raw_text(context)
        return await audit.storage.vault.collection.count_documents(
            {"_id": {"$regex": "^day:"}, "wrapped": {"$ne": None}}
        )

    async def expired():
        why = await restored.stayer.get(path)
        return why["agrees_today"] is None and why

    assert await run_after(88) > 0
    assert await run_after(90) == 0
    audit.storage.client.close()
    after = await eventually(expired)
    gone = {"answer": None, "explanation_fa": None, "status_today": None}
    assert (after["score"], after["marks"]) == (90, [mark | gone for mark in before["marks"]])
