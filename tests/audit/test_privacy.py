import json
import secrets
from contextlib import closing, suppress

import bson
import pytest
from cryptography.exceptions import InvalidTag

from pelleh_shared.messages import SERVICES
from pelleh_shared.store import shares
from pelleh_shared.store.commit import unseal_json
from pelleh_shared.store.vault import KeyDestroyedError
from tests.support.people import answers_for
from tests.support.stack import as_admin, eventually, storage_of


async def marked_learner(people):
    """A learner who has typed a marker as their name, goal, answer, flashcard and chat message."""
    marker = "zq" + "".join(secrets.choice("bcdfghjk") for _ in range(10))
    learner = await people(name=f"name-{marker}")
    lesson = await learner.begin(goal=f"goal {marker}")
    answers = answers_for(lesson)
    answers[-1]["answer"] = f"answer {marker}"
    await learner.act("submit_quiz", lesson_id=lesson["lesson_id"], answers=answers)
    await learner.post("/v1/flashcards", {"cards": [{"front": f"front {marker}", "back": "رو"}]})
    await learner.post("/v1/assistant/messages", {"text": f"chat {marker}"})
    await learner.progress()
    return learner, marker


async def export_of(learner):
    return (await learner.confirm((await learner.act("export_data"))["approval"]))["result"]


async def faults_in(auditor, *ids):
    """Only in these streams, since other tests plant effects without cards on the shared stack."""
    report = await auditor.post("/v1/audit/reconciliation")
    assert report["effects"] > 0
    return [finding for finding in report["findings"] if any(id_ in finding["place"] for id_ in ids)]


@pytest.fixture(scope="module")
async def erased(people):
    learner, learner.marker = await marked_learner(people)
    card = (await learner.act("delete_data"))["approval"]
    learner.card, learner.answer = card, await learner.confirm(card)
    learner.refused_at_once = (await learner.send("get_progress")).status_code

    async def complete():
        receipt = (await people.http.get(f"/v1/erasures/{card['approval_id']}")).json()
        return receipt["status"] == "complete" and receipt

    learner.receipt = await eventually(complete)
    return learner


async def test_an_export_holds_all_that_was_typed_and_no_private_part(people):
    learner, marker = await marked_learner(people)
    export = await export_of(learner)
    text = json.dumps(export)
    assert all(f"{place}{marker}" in text for place in ("name-", "goal ", "answer ", "front ", "chat "))
    assert {event["service"] for event in export["events"]} == set(SERVICES)
    assert '"private' not in text
    assert '"accepted"' not in text
    assert (await learner.get(export["download"]))["progress"] == await learner.progress()
    readable = await learner.request("GET", f"/my-data/exports/{export['export_id']}")
    assert f"answer {marker}" in readable.text
    assert (await (await people()).request("GET", export["download"])).status_code == 404


async def test_an_export_larger_than_one_message_is_whole(learner):
    await learner.begin()
    for batch in range(12):
        cards = [{"front": f"word {batch} {number}", "back": "پ" * 500, "example": "e" * 400} for number in range(30)]
        await learner.post("/v1/flashcards", {"cards": cards})
    text = json.dumps(await export_of(learner))
    assert all(text.count(f'"word {batch} {number}"') == 1 for batch in range(12) for number in range(30))


async def test_without_a_yes_nothing_is_exported_or_erased(learner):
    for action in ("export_data", "delete_data"):
        card = (await learner.act(action))["approval"]
        assert await learner.confirm(card, approved=False) == {"status": "rejected", "result": None}
        for path in ("/v1/me/exports", "/v1/erasures"):
            assert (await learner.request("GET", f"{path}/{card['approval_id']}")).status_code == 404


async def test_an_erasure_answers_with_a_receipt_and_ends_the_account(erased):
    assert erased.card["kind"] == "delete_user_data"
    assert (erased.answer["status"], erased.answer["result"]["status"]) == ("approved", "erased")
    assert erased.refused_at_once == 401
    assert erased.receipt["removed"].keys() == set(SERVICES)
    assert erased.receipt["removed"]["lesson"] > 0
    assert erased.id not in json.dumps(erased.receipt)


async def test_the_marker_is_in_no_database_and_no_file(stack, erased):
    marker, searched = erased.marker.encode(), set()
    with as_admin(stack) as client:
        for database in set(await client.list_database_names()) - {"admin", "config"}:
            for name in await client[database].list_collection_names():
                if database != "local" or name in ("oplog.rs", shares.COLLECTION):
                    searched.add(name)
                    documents = await client[database][name].find().to_list(None)
                    assert marker not in b"".join(map(bson.encode, documents)), name
                    if database.endswith("_derived"):
                        assert erased.id not in [document.get("owner") for document in documents], name
    assert {"oplog.rs", "log", "ledger"} <= searched
    files = [file for part in ("nats", "logs") for file in (stack.installation.folder / part).rglob("*")]
    assert files
    for file in files:
        with suppress(FileNotFoundError, IsADirectoryError):
            assert marker not in file.read_bytes(), file


@pytest.mark.parametrize("service", ["gateway", "lesson", "grading", "approval"])
async def test_their_events_no_longer_open(stack, erased, service):
    storage = storage_of(stack, service)
    with closing(storage.client):
        commits = await storage.log.collection.find({"owner": erased.id}).to_list(None)
        assert commits
        for commit in commits:
            with pytest.raises(KeyDestroyedError):
                await unseal_json(storage.vault, commit)


async def test_the_wrapped_key_in_the_oplog_opens_for_nobody(stack, erased, learner):
    if not stack.addresses.own_mongo:
        pytest.skip("keys are split only on the launcher's own MongoDB")
    storage = storage_of(stack, "audit")
    with as_admin(stack) as client, closing(storage.client):

        async def from_oplog(person):
            return (await client.local["oplog.rs"].find_one({"ns": "pelleh_vault.keys", "o._id": person.id}))["o"]

        assert await storage.vault.unwrap(await from_oplog(learner))
        remembered = await from_oplog(erased)
        with pytest.raises(InvalidTag):
            await storage.vault.unwrap(remembered | {"split": False})
        assert not await client.local[shares.COLLECTION].find_one({"_id": erased.id})
        assert not await client.local["oplog.rs"].find_one({"o.share": {"$exists": True}})


async def test_the_erasures_own_card_is_settled_and_reconciled(people, erased):
    auditor = await people("auditor")
    events = (await auditor.get("/v1/audit/events", learner=erased.id, type="approval_settled"))["events"]
    assert (events[0]["stream"], events[0]["erased"]) == (f"card-{erased.card['approval_id']}", True)
    assert not await faults_in(auditor, erased.id, erased.card["approval_id"])


async def test_a_rebuild_brings_nothing_back(stack, people, erased):
    operator = await people("operator")
    for view in ("lesson/progress", "gateway/accounts"):
        assert (await operator.post(f"/v1/audit/views/{view}/rebuild?repair=true"))["status"] == "same"
    assert (await operator.request("GET", f"/v1/audit/state?learner={erased.id}")).status_code == 410


async def test_the_name_is_free_again(people, erased):
    signed_up = await people.http.post("/v1/accounts", json={"name": erased.name, "password": "a long passphrase"})
    assert not signed_up.json()["token"].startswith(erased.id)


async def test_a_service_token_that_may_confirm_exports_and_erases_for_a_learner(people, learner):
    service = await people("service", scopes=("confirm",))
    for action, field in (("export_data", "events"), ("delete_data", "receipt_id")):
        card = (await service.act(action, user_id=learner.name))["approval"]
        answer = await service.act("approve", user_id=learner.name, approval_id=card["approval_id"], approved=True)
        assert answer["result"][field]
    assert [(await one.request("GET", "/v1/me")).status_code for one in (learner, service)] == [401, 200]
    assert not await faults_in(await people("auditor"), learner.id, card["approval_id"])


async def test_an_erasure_confirmed_in_a_chat_answers_with_its_receipt(learner):
    said = await learner.post("/v1/assistant/messages", {"text": "تمام اطلاعات من را برای همیشه حذف کنید"})
    card_id = said["approval"]["approval_id"]
    answer = await learner.post(f"/v1/assistant/chats/{said['chat_id']}/cards/{card_id}", {"approved": True})
    assert answer["approval"]["result"]["receipt_id"] == card_id
    assert (await learner.send("get_progress")).status_code == 401
