"""What each service's credentials allow, and what crosses the bus."""

import asyncio
from contextlib import closing

import nats
import orjson
import pytest
from pymongo.errors import OperationFailure

from pelleh_audit.ledger.chain import GENESIS, link
from pelleh_grading.attempts.forms import question_id
from pelleh_grading.bank import lesson_questions
from pelleh_shared.bus.client import Bus
from pelleh_shared.bus.relay import unpack
from pelleh_shared.contracts.cards import ResolveApproval
from pelleh_shared.contracts.plans import ApprovePlan
from pelleh_shared.messages import SERVICES, Call, Caller
from pelleh_shared.refusal import Refusal
from pelleh_shared.store.commit import digest, unseal_json
from tests.support.people import PROFILE
from tests.support.stack import as_admin, eventually, storage_of

UNAUTHORISED = 13


@pytest.mark.parametrize(
    "forbidden",
    [
        lambda client: client["pelleh_grading"]["log"].find_one(),
        lambda client: client["pelleh_grading_derived"]["snapshots"].find_one(),
        lambda client: client["local"]["oplog.rs"].find_one(),
        lambda client: client["pelleh_approval"]["log"].insert_one({}),
        lambda client: client["pelleh_lesson"]["log"].update_one({}, {"$set": {"version": 0}}),
        lambda client: client["pelleh_lesson"]["log"].delete_one({}),
        lambda client: client["pelleh_lesson"]["log"].drop(),
        lambda client: client["pelleh_lesson"]["log"].drop_indexes(),
        lambda client: client["pelleh_vault"]["keys"].update_one({}, {"$unset": {"wrapped": ""}}),
    ],
)
async def test_lessons_database_user_cannot_read_keys_or_alter_a_log(stack, forbidden):
    with closing(storage_of(stack, "lesson").client) as client:
        await client["pelleh_lesson"]["log"].find_one()
        with pytest.raises(OperationFailure) as refused:
            await forbidden(client)
    assert refused.value.code == UNAUTHORISED


@pytest.mark.parametrize(
    "subject",
    [
        "commits.approval.lesson.0",
        "ask.gateway.approval",
        "$JS.API.STREAM.MSG.GET.PELLEH",
        "$JS.API.STREAM.DELETE.PELLEH",
    ],
)
async def test_lessons_nats_user_cannot_speak_as_another_service(stack, subject):
    errors = asyncio.Queue()
    url = stack.installation.environment("lesson", stack.addresses)["PELLEH_NATS_URL"]
    client = await nats.connect(url, error_cb=errors.put)
    await client.publish(subject, b"ApprovalGranted")
    assert "permissions violation" in str(await asyncio.wait_for(errors.get(), 10)).lower()
    await client.close()


async def test_a_gated_command_has_no_route_but_a_card_that_the_gateway_confirms(stack, learner):
    card = (await learner.act("start_lesson", **PROFILE))["approval"]
    call = Call(caller=Caller(id=learner.id, roles=("learner",)), person=learner.id, command_id="direct")
    for sender, request, code in [
        ("gateway", ApprovePlan(**card["payload"]), "APPROVAL_REQUIRED"),
        ("lesson", ResolveApproval(approval_id=card["approval_id"], approved=True), "FORBIDDEN"),
    ]:
        bus = Bus(sender, stack.installation.settings(sender, stack.addresses))
        await bus.broker.connect()
        with pytest.raises(Refusal, match=code):
            await bus.ask(request, call)
        await bus.broker.stop()
    assert (await learner.progress())["goal"] is None


async def test_a_subscriber_to_the_whole_bus_sees_no_key_before_grading(stack, learner):
    listener, storage, heard = await nats.connect(stack.addresses.nats), storage_of(stack, "lesson"), []

    async def unseal_everything(message):
        heard.append(message.data.decode(errors="ignore"))
        commits = unpack(message.data) if message.subject.startswith("commits.") else ()
        for commit in filter(lambda commit: commit["owner"] == learner.id, commits):
            bodies = await unseal_json(storage.vault, commit)
            heard.append(orjson.dumps([commit["types"], bodies]).decode())

    async def heard_by_lesson_and_ledger(event):
        return sum(text.startswith(f'[["{event}"') for text in heard) >= 2

    await listener.subscribe(">", cb=unseal_everything)
    await listener.flush()
    lesson = await learner.begin(current_level="B1")
    await eventually(lambda: heard_by_lesson_and_ledger("QuizPrepared"))
    asked = {question["id"] for question in lesson["quiz"]["questions"]}
    keys = [question for question in lesson_questions("b1-01") if question_id(question) in asked]
    telling = [orjson.dumps(question.why).decode() for question in keys if "~" not in question.why]
    assert telling
    assert not [text for text in [*telling, '"accepted"', '"correct_answer"'] if text in "".join(heard)]

    await learner.submit(lesson)
    await eventually(lambda: heard_by_lesson_and_ledger("QuizGraded"))
    assert all(text in "".join(heard) for text in telling), "the listener can see what is there"
    await listener.close()
    storage.client.close()


async def test_the_ledger_chains_every_commit_of_every_service(stack, learner):
    await learner.confirm((await learner.submit(await learner.begin()))["approval"])
    with as_admin(stack) as client:
        logs = [await client[f"pelleh_{name}"]["log"].find({"owner": learner.id}).to_list(None) for name in SERVICES]
        logged, ledger = {digest(commit) for log in logs for commit in log}, client["pelleh_audit"]["ledger"]

        async def complete_ledger():
            entries = await ledger.find(sort=[("_id", 1)]).to_list(None)
            return logged <= {digest(entry["commit"]) for entry in entries} and entries

        entries = await eventually(complete_ledger)
    previous = GENESIS
    for number, entry in enumerate(entries, start=1):
        previous = link(previous, number, digest(entry["commit"]))
        assert (entry["_id"], entry["hash"]) == (number, previous)
        assert not {"private", "private_raw"} & entry["commit"]["parts"].keys()
