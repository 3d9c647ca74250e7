import asyncio
import sys
from pathlib import Path
from urllib.parse import quote

from tests.support.people import answers_for, ok
from tests.support.stack import eventually

EXAMPLE = Path(__file__).parents[2] / "docs/examples/internal_gateway.py"


async def test_the_documented_example_runs(stack, people):
    service = await people("service", scopes=("confirm",))
    arguments = (EXAMPLE, stack.addresses.web, service.token, "دانش‌آموز ۱۷")
    for _ in range(2):
        process = await asyncio.create_subprocess_exec(sys.executable, *arguments, stdout=asyncio.subprocess.PIPE)
        printed = (await process.communicate())[0].decode()
        assert process.returncode == 0
    assert "lesson: " in printed
    assert "event: plan_approved" in printed


async def test_a_request_id_comes_back_and_an_unfit_one_is_replaced(learner):
    async def echoed(given, path="/v1/me"):
        return (await learner.request("GET", path, headers={"X-Request-Id": given})).headers["x-request-id"]

    assert await echoed("req-42") == await echoed("req-42", "/v1/nowhere") == "req-42"
    assert len(await echoed("<script>")) == len(await echoed("x" * 500)) == 24


async def test_a_service_acts_for_a_learner_with_a_learners_rights_and_no_more(people, learner):
    service, operator, stranger = await people("service"), await people("operator"), await people()
    await learner.begin()
    acting = {"X-Pelleh-User": quote(learner.name)}
    assert ok(await service.request("GET", "/v1/progress", headers=acting))["level"] == "A1"
    card = ok(await service.request("POST", "/v1/plan/changes", headers=acting, json={"changes": {"goal": "کار"}}))
    refusals = [
        await stranger.request("GET", "/v1/progress", headers=acting),
        await service.request("GET", "/v1/progress", headers={"X-Pelleh-User": operator.name}),
        await service.request("POST", "/v1/me/tokens", headers=acting, json={}),
        await service.request("POST", "/account/tokens", headers=acting),
        await service.request("POST", f"/v1/approvals/{card['approval_id']}", headers=acting, json={"approved": True}),
        await service.request("GET", "/v1/ops/report", headers=acting),
    ]
    assert [answer.status_code for answer in refusals] == [403] * len(refusals)


async def test_the_feed_resumes_without_gap_or_repeat_and_holds_no_answer(people, learner):
    lesson = await learner.begin()
    sent = answers_for(lesson)
    sent[-1]["answer"] = "zanzibar"
    await learner.act("submit_quiz", lesson_id=lesson["lesson_id"], answers=sent)

    async def whole():
        page = await learner.get("/v1/events")
        return [event["type"] for event in page["events"]].count("approval_requested") == 2 and page

    everything = await eventually(whole)
    paged, page = [], {"cursor": None, "more": True}
    while page["more"]:
        page = await learner.get("/v1/events", limit=2, **({"after": page["cursor"]} if page["cursor"] else {}))
        paged += page["events"]
    assert paged[: len(everything["events"])] == everything["events"]
    assert "lesson_passed" in [event["type"] for event in paged]
    assert not any(word in str(paged) for word in ("zanzibar", "correct_answer", "accepted", "private"))
    assert await learner.get("/v1/events", after=page["cursor"]) == {
        "events": [],
        "cursor": page["cursor"],
        "more": False,
    }
    foreign = await (await people()).request("GET", "/v1/events", params={"after": page["cursor"]})
    assert foreign.json()["code"] == "CURSOR_LOST"


async def test_progress_store_checks_the_version_and_only_proposes(learner):
    async def store(operation, **fields):
        return await learner.post("/v1/progress_store", {"operation": operation, "user_id": learner.name} | fields)

    assert (await store("read"))["status"] == "not_found"
    await learner.submit(await learner.begin())
    read = await store("read")
    version, record = read["version"], read["record"]
    assert (await store("upsert", expected_version=version, record=record))["status"] == "ok"
    forged = await store("upsert", expected_version=version, record=record | {"completed_lessons": ["c2-12"]})
    assert forged["error_code"] == "READ_ONLY_FIELD"

    proposed = await store("upsert", expected_version=version, record=record | {"goal": "مهاجرت"})
    assert (await store("read"))["record"]["goal"] == record["goal"]
    await learner.confirm(proposed["approval"])
    stale = await store("upsert", expected_version=version, record={"goal": "کار"})
    assert (stale["status"], stale["version"], stale["record"]["goal"]) == ("conflict", version + 1, "مهاجرت")
    assert (await store("delete", expected_version=version + 1))["approval"]["kind"] == "delete_user_data"
    assert (await store("export"))["approval"]["kind"] == "export_user_data"
    unversioned = {"operation": "upsert", "user_id": learner.name}
    assert (await learner.request("POST", "/v1/progress_store", json=unversioned)).status_code == 422
