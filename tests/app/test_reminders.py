import asyncio
import hmac
import json
from contextlib import asynccontextmanager, closing
from datetime import timedelta

import icalendar
import pytest
from playwright.async_api import expect

from pelleh_lesson.reminders import webhook
from pelleh_lesson.reminders.rules import AGENDA, Schedule
from pelleh_shared.contracts.reminders import SetReminder
from pelleh_shared.ids import now
from pelleh_shared.runtime.service import Service
from tests.support.browser import page_of
from tests.support.people import People
from tests.support.stack import events_of, eventually, started

NIGHTLY = {"type": "review", "local_time": "۹ شب", "timezone": "Asia/Tehran", "consent": True}


@asynccontextmanager
async def receiver(*statuses):
    """A webhook that answers with these statuses, and then with 200."""
    calls, answers = [], iter(statuses)

    async def answer(reader, writer):
        lines = (await reader.readuntil(b"\r\n\r\n")).decode().lower().splitlines()
        headers = dict(line.split(": ", 1) for line in lines[1:-1])
        calls.append((headers, await reader.readexactly(int(headers["content-length"]))))
        writer.write(b"HTTP/1.1 %d X\r\nContent-Length: 0\r\nConnection: close\r\n\r\n" % next(answers, 200))
        writer.close()

    async with await asyncio.start_server(answer, "127.0.0.1", 0) as server:
        yield f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/", calls


async def set_long_ago(stack, learners):
    lesson = Service("lesson", webhook.feature, stack.installation.settings("lesson", stack.addresses))
    with closing(lesson.storage.client):
        for learner in learners:
            order = Schedule(SetReminder(**NIGHTLY), "nightly", "UTC", now() - timedelta(days=3))
            await lesson.context().execute(AGENDA, learner.id, order, owner=learner.id)


async def test_a_reminder_exists_only_after_its_card_and_can_be_moved_and_cancelled(learner):
    card = await learner.post("/v1/reminders", NIGHTLY)
    assert "۲۱:۰۰" in card["preview_fa"]
    assert (await learner.get("/v1/reminders"))["reminders"] == []
    made = (await learner.confirm(card))["result"]
    assert (made["status"], made["next_run"][10:]) == ("scheduled", "T17:30:00Z")
    change = {"schedule_id": made["schedule_id"], "operation": "update", "local_time": "7:15", "consent": True}
    await learner.confirm(await learner.post("/v1/reminders", change))
    (moved,) = (await learner.get("/v1/reminders"))["reminders"]
    assert (moved["type"], moved["local_time"]) == ("review", "07:15")
    cancel = {"schedule_id": made["schedule_id"], "operation": "cancel"}
    assert (await learner.confirm(await learner.post("/v1/reminders", cancel)))["result"]["status"] == "cancelled"
    assert (await learner.get("/v1/reminders"))["reminders"] == []


@pytest.mark.parametrize("fault", [{"consent": False}, {"local_time": "25"}, {"timezone": "Mars/Base"}, {"type": "x"}])
async def test_a_bad_reminder_gets_no_card(learner, fault):
    assert (await learner.request("POST", "/v1/reminders", json=NIGHTLY | fault)).status_code == 422


async def test_the_calendar_feed_needs_no_sign_in_and_can_be_voided(learner):
    await learner.confirm(await learner.post("/v1/reminders", NIGHTLY))
    url = (await learner.post("/v1/calendar", {"enabled": True}))["url"]
    feed = icalendar.Calendar.from_ical((await learner.http.get(url)).text)
    (event,) = feed.events
    assert (event.start.hour, str(event.start.tzinfo), event["rrule"]["freq"]) == (21, "Asia/Tehran", ["DAILY"])
    assert event.walk("VALARM")
    assert not feed.get_missing_tzids()
    assert (await learner.post("/v1/calendar", {"enabled": True}))["url"] != url
    assert (await learner.http.get(url)).status_code == 404


async def test_a_reminder_is_set_on_its_page_and_its_notice_is_dismissed_on_today(stack, browser, learner):
    await learner.begin()
    await set_long_ago(stack, [learner])
    async with page_of(browser, stack, learner) as page:
        await page.goto("/reminders")
        await page.get_by_label("چه ساعتی").fill("۷ صبح")
        await page.get_by_role("button", name="ساختن یادآور").click()
        await page.get_by_role("button", name="تأیید می‌کنم").click()
        await expect(page.locator(".reminder [name=local_time]").first).to_have_value("۰۷:۰۰")
        await eventually(lambda: notices_of(learner))
        await page.goto("/")
        await expect(page.locator(".notice")).to_contain_text("وقت مرور")
        await page.get_by_role("button", name="دیدم").click()
        await expect(page.locator(".notice")).to_have_count(0)
    assert await notices_of(learner) == []


async def notices_of(learner):
    return (await learner.get("/v1/notices"))["notices"]


@pytest.mark.parametrize(
    ("statuses", "delivered", "tries"), [([503], True, 2), ([500, 500], False, 2), ([404], False, 1)]
)
async def test_the_webhook_is_retried_once_and_only_after_a_passing_fault(monkeypatch, statuses, delivered, tries):
    monkeypatch.setattr(webhook, "RETRY_AFTER_SECONDS", 0)
    call = webhook.WebhookCall(id="c", user_id="u", schedule_id="s", type="quiz", due=now(), text_fa="")
    async with receiver(*statuses) as (url, calls):
        assert await webhook.deliver(call, webhook.WebhookSettings(url=url)) is delivered
    assert len(calls) == tries


async def test_two_replicas_and_a_restart_fire_each_reminder_once(tmp_path):
    async with (
        receiver() as (url, calls),
        started(tmp_path, reminder_webhook_url=url, reminder_webhook_secret="s3") as stack,
        People(stack) as people,
    ):
        learners = [await people() for _ in range(8)]
        await stack.supervisor.stop("lesson")
        await set_long_ago(stack, learners)
        hook = {"PELLEH_REMINDER_WEBHOOK_URL": url, "PELLEH_REMINDER_WEBHOOK_SECRET": "s3"}
        await asyncio.gather(stack.supervisor.resume("lesson"), stack.start_service("lesson", hook, "lesson-2"))

        async def logged(name):
            return [[type_ for type_, _ in await events_of(stack, "lesson", one.id)].count(name) for one in learners]

        async def all_sent():
            return all(await logged("WebhookSettled"))

        await eventually(all_sent)
        assert await logged("ReminderFired") == await logged("NoticeLeft") == [1] * len(learners)
    assert sorted(json.loads(body)["user_id"] for _, body in calls) == sorted(one.id for one in learners)
    assert all(sent["x-pelleh-signature"] == hmac.new(b"s3", body, "sha256").hexdigest() for sent, body in calls)
