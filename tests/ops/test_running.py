import asyncio
import json
from contextlib import closing

import pytest
from playwright.async_api import expect

from pelleh_lesson.progress import PROGRESS
from pelleh_lesson.reminders.webhook import CHECK_SECONDS
from pelleh_shared.bus.parking import Parking
from pelleh_shared.contracts.cards import Preview, RequestApproval
from pelleh_shared.contracts.wallets import ChargeWallet, SetBudget
from pelleh_shared.refusal import Refusal
from tests.app.test_reminders import receiver, set_long_ago
from tests.support.browser import page_of
from tests.support.command import pelleh
from tests.support.people import PROFILE
from tests.support.stack import SETTINGS, events_of, eventually, storage_of


async def confirm(person, card):
    return await person.post(f"/v1/approvals/{card['approval_id']}", {"approved": True})


async def give_credit(people, operator, learner, credit):
    proposal = Preview(SetBudget(person=learner.id, credit=credit), "").proposal()
    await confirm(operator, (await people.ask(operator, RequestApproval(proposal=proposal))).model_dump())


async def answers(person, path, status):
    async def check():
        return (await person.request("GET", path)).status_code == status

    await eventually(check)


async def test_the_daily_report_counts_what_happened(own, browser, tmp_path):
    stack, people = own
    learner, operator, auditor = await people(), await people("operator"), await people("auditor")
    failed = await learner.begin()
    assert (await learner.request("POST", "/v1/ratings", json={"lesson_id": failed["lesson_id"], "stars": 1})).is_error
    await learner.submit(failed, wrong=20)
    passed = await learner.lesson()
    await learner.confirm((await learner.submit(passed))["approval"])
    await learner.post("/v1/ratings", {"lesson_id": failed["lesson_id"], "stars": "۲"})
    await give_credit(people, operator, learner, 10)
    await people.ask(learner, ChargeWallet(charge_id="turn", amount=3, purpose="model_turn"))
    async with page_of(browser, stack, learner) as page:
        await page.goto(f"/results/{passed['lesson_id']}")
        await page.get_by_label("امتیاز ۵ از ۵").click()
        await expect(page.get_by_text("امتیاز شما ثبت شد")).to_be_visible()
        await page.goto("/complaints")
        await page.get_by_label("چه شده است؟").fill("نام من <b>را</b> معلم دید")
        await page.get_by_role("button", name="فرستادن").click()
        await expect(page.get_by_text("در انتظار پاسخ")).to_be_visible()

    async def counted():
        report = await auditor.get("/v1/ops/report", days=2)
        today = report["days"][-1]
        return today["privacy_complaints"] and today["ratings"] == 2 and today["credit_spent"] and report

    report = await eventually(counted)
    today = report["days"][-1]
    assert (today["cycles"], today["lessons_completed"], today["pass_rate"]) == (2, 1, 0.5)
    assert (today["mean_rating"], today["cost_per_cycle"], today["grading_accuracy"]) == (3.5, 1.5, 1)
    assert {step: one["count"] for step, one in today["latency"].items()} == {"prepare": 2, "grade": 2, "advance": 1}
    assert report["lowest_rated"] == [{"lesson_id": "a1-01", "count": 2, "mean": 3.5}]
    assert all(vitals["ready"] for vitals in report["services"].values())
    assert (await learner.request("GET", "/v1/ops/report")).status_code == 403
    ran = await pelleh("ops", "report", "--data-dir", stack.installation.folder)
    assert json.loads(ran.out)["days"] == [today]

    async with page_of(browser, stack, operator) as page:
        await page.goto("/ops")
        await expect(page.get_by_role("img", name="نرخ قبولی")).to_be_visible()
        await page.screenshot(path=tmp_path / "dashboard.png", full_page=True)
        await expect(page.get_by_text("<b>")).to_be_visible()
        await page.get_by_label("پاسخ به شاکی").fill("بررسی شد")
        await page.get_by_role("button", name="پاسخ و بستن").click()
        await expect(page.get_by_label("پاسخ به شاکی")).to_have_count(0)
    assert (await learner.get("/v1/complaints"))["complaints"][0]["answer"] == "بررسی شد"


async def test_a_stop_halts_teaching_and_spares_rights_until_a_card_resumes(own):
    stack, people = own
    learner, newcomer, operator, auditor = [
        await people(role) for role in ("learner", "learner", "operator", "auditor")
    ]
    await learner.begin()
    waiting = (await newcomer.act("start_lesson", **PROFILE))["approval"]
    for outsider in (learner, auditor):
        assert (await outsider.request("POST", "/v1/ops/stop")).status_code == 403

    await operator.post("/v1/ops/stop")
    assert (await learner.send("start_lesson")).json()["code"] == "SERVICE_STOPPED"
    refused = await newcomer.send("approve", approval_id=waiting["approval_id"], approved=True)
    assert (refused.status_code, refused.json()["code"]) == (503, "SERVICE_STOPPED")
    assert "متوقف" in (await learner.request("POST", "/v1/assistant/messages", json={"text": "پیشرفتم"})).text
    export = await learner.confirm((await learner.act("export_data"))["approval"])
    assert (await learner.request("GET", export["result"]["download"])).is_success
    assert (await newcomer.confirm((await newcomer.act("delete_data"))["approval"]))["status"] == "approved"
    assert (await auditor.get("/v1/audit/events"))["events"]
    told = await operator.post("/v1/assistant/messages", {"text": "وضعیت سامانه چطور است؟"})
    assert "سامانه متوقف است" in told["text"]
    asked = await operator.post("/v1/assistant/messages", {"text": "سامانه را از سر بگیر"})
    assert asked["approval"]["payload"]["paused"] is False
    assert (await auditor.get("/v1/ops/report"))["switch"]["stopped_at"]

    card = await operator.post("/v1/ops/resumption")
    assert (await learner.get("/v1/status"))["stopped"]
    await confirm(operator, card)
    await answers(learner, "/v1/progress", 200)

    # The command goes round the gateway, which must notice by itself.
    assert (await pelleh("ops", "stop", "--data-dir", stack.installation.folder)).code == 0
    await answers(learner, "/v1/progress", 503)
    resumed = await pelleh("ops", "resume", operator.name, "--yes", "--data-dir", stack.installation.folder)
    assert resumed.out == "approved\n", resumed.err
    await answers(learner, "/v1/progress", 200)


async def test_a_reply_made_from_another_learners_data_is_withheld(own):
    stack, people = own
    asker, victim, operator = await people(), await people(), await people("operator")
    await asker.begin()
    await victim.begin(goal="هدف محرمانه")
    await asker.progress()
    await victim.progress()
    storage = storage_of(stack, "lesson", [PROGRESS])
    with closing(storage.client):
        table, row_id = storage.table(PROGRESS), f"learner-{asker.id}/"
        foreign = (await table.get(victim.id)).model_dump_json().encode()
        sealed = (await storage.vault.key(victim.id)).seal(foreign, row_id)
        await table.rows.update_one({"_id": row_id}, {"$set": {"owner": victim.id, "sealed": sealed}})

    for _ in range(2):
        answer = await asker.request("GET", "/v1/progress")
        assert answer.json()["code"] == "CROSS_USER_RESULT"
        assert "محرمانه" not in answer.text
    (incident,) = (await operator.get("/v1/ops/report"))["incidents"]
    assert (incident["person"], incident["others"], incident["request"]) == (asker.id, [victim.id], "GetProgress")
    await operator.post(f"/v1/ops/incidents/{incident['incident_id']}/closure")
    assert not (await operator.get("/v1/ops/report"))["incidents"]


async def test_a_parked_commit_is_retried_from_the_dashboard(own, browser):
    stack, people = own
    operator, storage = await people("operator"), storage_of(stack, "lesson")
    await (await people()).begin()
    with closing(storage.client):
        commit = await storage.log.collection.find_one({"types": "PlanApproved"})
        await Parking(storage.database["parked"]).park(commit, "KeyError")
    async with page_of(browser, stack, operator) as page:
        await page.goto("/ops")
        await page.get_by_role("button", name="تلاش دوباره").click()
        await expect(page.get_by_text("KeyError")).to_have_count(0)
    assert await operator.get("/v1/ops/services/lesson/parked") == {"commits": []}


async def test_the_reminder_webhook_waits_out_a_stop(own):
    stack, people = own
    learner, operator = await people(), await people("operator")

    async def logged(name):
        return name in [type_ for type_, _ in await events_of(stack, "lesson", learner.id)]

    async with receiver() as (url, calls):
        await operator.post("/v1/ops/stop")
        await stack.supervisor.stop("lesson")
        await stack.start_service("lesson", SETTINGS | {"PELLEH_REMINDER_WEBHOOK_URL": url}, "lesson-2")
        await set_long_ago(stack, [learner])
        await eventually(lambda: logged("ReminderFired"))
        await asyncio.sleep(CHECK_SECONDS * 1.5)
        assert not calls
        await confirm(operator, await operator.post("/v1/ops/resumption"))
        await eventually(lambda: logged("WebhookSettled"))
    assert len(calls) == 1


async def test_a_supervisor_and_caps_end_the_trial_and_bind(own):
    _, people = own
    learner, supervisor, other = await people(), await people("operator"), await people("operator")
    assert "آزمایشی" in (await learner.request("GET", "/account")).text
    await give_credit(people, other, learner, 90)
    caps = {"daily_credit": 20, "requests_per_minute": 60}
    assert (await other.request("POST", "/v1/ops/supervision", json=caps | {"supervisor": learner.name})).is_error
    await confirm(other, await other.post("/v1/ops/supervision", caps | {"supervisor": supervisor.name}))

    assert not (await learner.get("/v1/status"))["on_trial"]
    with pytest.raises(Refusal, match="DAILY_CAP_REACHED"):
        await people.ask(learner, ChargeWallet(charge_id="dear", amount=21, purpose="model_turn"))
    await people.ask(learner, ChargeWallet(charge_id="cheap", amount=5, purpose="model_turn"))
    await other.post("/v1/ops/stop")
    assert (await other.request("POST", "/v1/ops/resumption")).status_code == 403
    await confirm(supervisor, await supervisor.post("/v1/ops/resumption"))
    assert 429 in [(await learner.request("GET", "/v1/me")).status_code for _ in range(125)]
