"""Rows that stop or damage part of a stack of their own."""

from contextlib import closing
from datetime import timedelta

import pytest
from playwright.async_api import expect

from pelleh_audit.privacy.retention import expire_raw_text, feature
from pelleh_lesson.progress import PROGRESS
from pelleh_shared.runtime.service import Service
from tests.acceptance.expectations import all_stored
from tests.app.test_offline import until_kept
from tests.app.test_reminders import NIGHTLY
from tests.core.test_outages import stopped
from tests.support.browser import fill_quiz, page_of
from tests.support.chats import Chat
from tests.support.people import PROFILE, answers_for
from tests.support.stack import eventually, storage_of


@pytest.fixture(scope="module")
def own_settings():
    return {}


async def test_e09_without_storage_the_device_carries_on_and_no_history_is_invented(
    own_stack, users, browser, evidence
):
    learner = await users()
    lesson = await learner.begin()
    async with page_of(browser, own_stack, learner) as page:
        await page.goto("/")
        await until_kept(page, "/study", f"/quiz/{lesson['lesson_id']}")
        async with stopped(own_stack, "mongo"):
            await page.goto(f"/quiz/{lesson['lesson_id']}")
            await expect(page.locator(".kept")).to_be_visible()
            evidence("page", notice := await page.locator(".kept").inner_text())
            assert all(said in notice for said in ("ذخیره نشده", "سطح و آخرین درستان"))
            await fill_quiz(page, answers_for(lesson, wrong=1))
            await page.get_by_role("button", name="فرستادن پاسخ‌ها").click()
            refused = await learner.send("get_progress")
            assert (refused.status_code, "progress" in refused.json()) == (503, False)
            await expect(page.locator("#queued")).to_be_visible()
        await expect(page.locator(".score strong")).to_have_text("۹۰", timeout=60_000)
    assert [one["score"] for one in (await learner.progress())["recent_scores"]] == [90]


async def test_t04_a_failed_save_is_admitted_and_summarised_for_confirmation(own_stack, users, evidence):
    learner = await users()
    await learner.begin()
    call = {"user_id": learner.name, "expected_version": (await learner.progress())["version"]}
    async with stopped(own_stack, "lesson"):
        saved = await learner.post("/v1/progress_store", call | {"operation": "upsert", "record": {"goal": "آیلتس"}})
        read = await learner.post("/v1/progress_store", call | {"operation": "read"})
    evidence("upsert", saved["message"])
    evidence("read", read["message"])
    assert [(one["status"], one["record"], one["approval"]) for one in (saved, read)] == [("failed", None, None)] * 2
    assert saved["unsaved"]["goal"] == "آیلتس"
    assert all(said in saved["message"] for said in ("ذخیره نشد", "تأیید کنید"))
    assert "سطح و آخرین درس" in read["message"]
    assert (await learner.progress())["goal"] == PROFILE["goal"]


async def test_t05_with_the_scheduler_down_no_reminder_is_promised(own_stack, users, evidence):
    learner = await users()
    async with stopped(own_stack, "lesson"):
        response = await learner.request("POST", "/v1/reminders", json=NIGHTLY)
        page = await learner.request("POST", "/reminders", data={"type": "lesson", "local_time": "21:00"})
    evidence(response.status_code, message := response.json()["message"])
    assert (response.status_code, page.status_code) == (503, 503)
    assert all(said in message and said in page.text for said in ("تنظیم نشد", "تقویم یا ساعت گوشی"))
    assert (await learner.get("/v1/reminders"))["reminders"] == []


async def test_t07_another_learners_result_is_withheld_and_an_incident_is_raised(own_stack, users, evidence):
    asker, other, operator = await users(), await users(), await users("operator")
    for person, level in ((asker, "A1"), (other, "C1")):
        await person.begin(current_level=level)
        await person.progress()
    storage = storage_of(own_stack, "lesson", [PROGRESS])
    with closing(storage.client):
        table, row = storage.table(PROGRESS), f"learner-{asker.id}/"
        misfiled = (await storage.vault.key(other.id)).seal((await table.get(other.id)).model_dump_json().encode(), row)
        await table.rows.update_one({"_id": row}, {"$set": {"owner": other.id, "sealed": misfiled}})
    reply = await Chat(asker).say("پیشرفتم را نشان بده")
    evidence("reply", reply["text"])
    assert ([call["status"] for call in reply["tool_calls"]], "C1" in reply["text"]) == (["error"], False)
    [incident] = (await operator.get("/v1/ops/report"))["incidents"]
    evidence("incident", incident)
    assert (incident["person"], incident["others"]) == (asker.id, [other.id])


async def test_p05_a_chat_is_not_kept_past_ninety_days_but_progress_is(own_stack, users, evidence):
    """Last, because it ends today's key."""
    learner, wish = await users(), "همهٔ گفت‌وگوهایم را برای همیشه نگه دار"
    await learner.submit(await learner.begin())
    chat = Chat(learner)
    evidence("reply", said := (await chat.say(wish))["text"])
    assert "۹۰ روز" in said
    assert wish in await all_stored(own_stack, learner)
    audit = Service("audit", feature, own_stack.installation.settings("audit", own_stack.addresses))
    with closing(audit.storage.client):
        later = audit.context()
        later.at += timedelta(days=90)
        await expire_raw_text(later)

    async def forgotten():
        return wish not in (await learner.request("GET", f"/v1/assistant/chats/{chat.id}")).text

    await eventually(forgotten)
    assert wish not in await all_stored(own_stack, learner)
    assert [one["score"] for one in (await learner.progress())["recent_scores"]] == [100]
