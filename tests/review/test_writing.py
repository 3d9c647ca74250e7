from contextlib import closing
from datetime import timedelta

import pytest
from playwright.async_api import expect

from pelleh_grading.sittings import LOCKS, Lock
from pelleh_shared.ids import new_id, now
from pelleh_shared.messages import Call
from pelleh_shared.runtime.context import Context
from tests.support.browser import page_of
from tests.support.stack import events_of, storage_of


async def test_errors_are_placed_in_the_text_and_nothing_is_scored_or_stored(stack, learner):
    feedback = await learner.post("/v1/writing/check", {"text": "Hi 😀.\r\nShe work in a bank."})
    [error] = feedback["errors"]
    assert feedback.keys() == {"text", "words", "errors"}
    assert (feedback["text"][error["start"] : error["end"]], error["correction"]) == ("work", "works")
    assert await events_of(stack, "grading", learner.id) == []


@pytest.mark.parametrize(
    ("text", "code"),
    [(" ", "INVALID_INPUT"), ("a" * 5001, "INVALID_INPUT"), ("اثممخ", "PERSIAN_LAYOUT"), ("۱۲۳", "NOT_ENGLISH")],
    ids=["blank", "long", "layout", "digits"],
)
async def test_what_cannot_be_checked_is_refused_with_its_cause(learner, text, code):
    response = await learner.request("POST", "/v1/writing/check", json={"text": text})
    assert (response.status_code, response.json()["code"]) == (422, code)


async def test_a_sitting_locks_writing_feedback_and_the_list_of_mistakes(stack, learner):
    storage = storage_of(stack, "grading")
    with closing(storage.client):
        context = Context(storage, None, Call(person=learner.id, command_id=new_id()))
        await context.execute(LOCKS, learner.id, Lock("test", now() + timedelta(minutes=5)))
    check = await learner.request("POST", "/v1/writing/check", json={"text": "She work."})
    assert check.json()["code"] == (await learner.request("GET", "/v1/mistakes")).json()["code"] == "LOCKED_DURING_TEST"


async def test_mistakes_are_counted_over_quizzes_for_the_learner_and_no_stranger(people, learner):
    results = [await learner.submit(await learner.begin(current_level="A2"), wrong=6)]
    results.append(await learner.submit(await learner.lesson(), wrong=6))
    made = [code for r in results for one in r["feedback"] for code in {error["code"] for error in one["errors"]}]
    found = await learner.get("/v1/mistakes")
    counts = [(one["code"], one["count"]) for one in found["mistakes"]]
    assert (found["quizzes"], dict(counts)) == (2, {code: made.count(code) for code in set(made) - {"wrong_option"}})
    assert counts == sorted(counts, key=lambda count: -count[1])
    assert all(one["title"] and one["examples"] for one in found["mistakes"])
    for stranger in (await people(), await people("teacher")):
        assert (await stranger.request("GET", f"/v1/mistakes?learner_id={learner.id}")).status_code == 403


async def test_the_page_marks_errors_in_the_text_and_keeps_it_as_text(stack, browser, learner):
    await learner.submit(await learner.begin(current_level="A2"), wrong=10)
    text = "She work in a bank.\nI goed to <b>Shiraz</b> yesterday. He is teacher."
    async with page_of(browser, stack, learner) as page:
        await page.goto("/writing")
        await page.locator("textarea").fill(text)
        await page.get_by_role("button", name="بررسی").click()
        await expect(page.locator(".marked ins")).to_have_text(["works", "went", "a teacher"])
        await expect(page.locator(".marked")).to_contain_text("<b>Shiraz</b>")
        await expect(page.locator("textarea")).to_have_value(text)
        await page.get_by_role("link", name="اشتباه‌های تکراری من").click()
        await expect(page.locator("main .tag").first).to_contain_text("بار")
