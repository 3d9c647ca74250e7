"""Listening practice without the speech extra."""

import pytest
from playwright.async_api import expect

from pelleh_lesson.listening.words import compare
from tests.support.browser import page_of

# Headless Chromium has no voices, so what it is asked to say is noted instead.
NOTE_SPEECH = "window.said = []; speechSynthesis.speak = ({ text, lang }) => said.push([text, lang])"
BRITISH = {"dialect": "british", "explanation_language": "fa", "focus": ["listening"]}


@pytest.mark.parametrize(
    "typed", ["its three grey cats", "It's tree gray cats", "It's three cats", "It's three big gray cats"]
)
def test_one_wrong_missing_or_extra_word_is_the_only_one_marked(typed):
    assert sum(word.status != "same" for word in compare("It’s three gray cats.", typed).words) == 1


@pytest.mark.parametrize("typed", ["it's THREE grey cats", "It’s 3 gray cats!", "It's ۳ gray, cats"])
def test_what_cannot_be_heard_is_no_fault(typed):
    assert compare("It’s three gray cats.", typed).same


@pytest.mark.parametrize("level", ["A1", "B1", "C2"])
async def test_every_level_has_sentences_and_pairs(learner, level):
    await learner.begin(current_level=level)
    drills = await learner.get("/v1/listening/drills")
    assert (len(drills["sentences"]), len(drills["pairs"])) == (10, 10)


async def test_the_browser_speaks_in_the_learners_dialect_for_examples_dictation_and_pairs(stack, browser, learner):
    lesson = await learner.begin(current_level="A2", preferences=BRITISH)
    async with page_of(browser, stack, learner) as page:
        await page.add_init_script(NOTE_SPEECH)
        await page.goto("/study", wait_until="networkidle")
        example = lesson["lesson"]["examples"][0]["english"]
        await page.locator("[data-say]", has_text=example).first.get_by_role("button", name="شنیدن").click()
        assert await page.evaluate("said") == [[example, "en-GB"]]

        await page.goto("/listening")
        first = page.locator("main form").first
        await first.get_by_role("button", name="پخش").click()
        await first.get_by_label("آنچه شنیدید").fill(await page.evaluate("said[0][0] + ' banana'"))
        await first.get_by_role("button", name="بررسی").click()
        await expect(first.locator(".marked :is(del, ins)")).to_have_text(["banana"])

        await page.goto("/listening?kind=pairs")
        pair = page.locator("[data-pair]").first
        await pair.get_by_role("button", name="پخش").click()
        await pair.get_by_role("button", name=await page.evaluate("said[0][0]"), exact=True).click()
        await expect(pair.locator(".note:visible")).to_have_text("درست شنیدید.")
