"""A bad connection. The browser reaches Pelleh through a relay that the test can cut."""

import asyncio
from contextlib import asynccontextmanager, suppress
from types import SimpleNamespace
from urllib.parse import urlsplit

from playwright.async_api import expect

from tests.support.browser import fill_quiz, page_of
from tests.support.people import answers_for
from tests.support.stack import events_of, eventually

KEPT = "async () => (await (await caches.open('pages')).keys()).map(({ url }) => new URL(url).pathname)"


class Line:
    """Playwright's own offline switch does not reach a service worker's requests."""

    def __init__(self, port):
        self.port, self.up, self.lose_answer_to, self.received, self.writers = port, True, None, 0, []

    def cut(self):
        self.up = False
        for writer in self.writers:
            writer.close()

    async def connect(self, reader, writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self.port)
        self.writers += [writer, far_writer]
        doomed = False

        async def carry(source, target):
            nonlocal doomed
            with suppress(OSError):
                while self.up and (data := await source.read(65536)):
                    if source is reader:
                        doomed |= bool(self.lose_answer_to and self.lose_answer_to in data)
                    elif doomed:
                        self.lose_answer_to = None
                        break
                    else:
                        self.received += len(data)
                    target.write(data)
            target.close()

        await asyncio.gather(carry(reader, far_writer), carry(far_reader, writer))


@asynccontextmanager
async def device(browser, stack, person):
    line = Line(urlsplit(stack.addresses.web).port)
    server = await asyncio.start_server(line.connect, "127.0.0.1", 0)
    relayed = SimpleNamespace(addresses=SimpleNamespace(web=f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"))
    try:
        async with page_of(browser, relayed, person) as page:
            yield page, line
    finally:
        line.cut()
        server.close()


async def until_kept(page, *paths):
    async def kept():
        return set(paths) <= set(await page.evaluate(KEPT))

    await eventually(kept)


async def test_a_lesson_and_its_quiz_work_offline_and_are_graded_exactly_once(stack, browser, learner):
    lesson = await learner.begin()
    async with device(browser, stack, learner) as (page, line):
        await page.goto("/")
        await until_kept(page, "/today", "/study", f"/quiz/{lesson['lesson_id']}")
        line.cut()
        await page.goto("/")
        await page.get_by_role("link", name="ادامهٔ درس").click()
        await expect(page.locator(".kept")).to_be_visible()
        await page.get_by_role("button", name="شروع آزمون").click()
        await page.wait_for_url("**/quiz/*")
        await fill_quiz(page, answers_for(lesson, wrong=1))
        await page.reload()
        await page.get_by_role("button", name="فرستادن پاسخ‌ها").click()
        await expect(page.locator("#queued")).to_be_visible()
        await page.goto("/account")
        await expect(page.locator("h1")).to_have_text("اتصال برقرار نیست")
        assert (await learner.progress())["recent_scores"] == []

        line.up, line.lose_answer_to = True, b"/answers HTTP"
        await page.goto("/today")
        await page.get_by_role("link", name="نتیجه را ببینید").click()
        await expect(page.locator(".score strong")).to_have_text("۹۰")
        assert line.lose_answer_to is None
        assert "/study" not in await page.evaluate(KEPT)
    logged = [type_ for type_, _ in await events_of(stack, "lesson", learner.id)]
    assert (logged.count("QuizStarted"), logged.count("QuizSubmitted")) == (1, 1)


async def test_opening_today_is_enough_to_review_cards_offline(stack, browser, learner):
    await learner.submit(await learner.begin())
    async with device(browser, stack, learner) as (page, line):
        await page.goto("/today")
        await until_kept(page, "/flashcards/review")
        await page.wait_for_load_state("networkidle")
        line.cut()
        await page.goto("/flashcards/review")
        await page.locator("#reveal").click()
        await page.locator("[data-rating=easy]").click()
        await expect(page.locator("#unsent")).to_be_visible()
        line.up = True
        await expect(page.locator("#unsent")).to_be_hidden()
        await page.goto("/progress")
        await expect(page.get_by_role("img", name="کارت‌های هر روز")).to_be_visible()


async def test_only_study_pages_are_kept_and_signing_out_clears_the_device(stack, browser, learner):
    lesson = await learner.begin()
    async with device(browser, stack, learner) as (page, _):
        await page.goto(f"/quiz/{lesson['lesson_id']}?ahead")
        await fill_quiz(page, answers_for(lesson))
        await until_kept(page, f"/quiz/{lesson['lesson_id']}")
        for path in ("/classes", "/plan", "/account"):
            await page.goto(path)
        assert await page.evaluate(KEPT) == [f"/quiz/{lesson['lesson_id']}"]
        assert await page.evaluate("localStorage.length") > 0
        await page.get_by_role("button", name="خروج").click()
        await page.wait_for_url("**/sign-in")
        assert (await page.evaluate("localStorage.length"), await page.evaluate(KEPT)) == (0, [])


async def test_a_lapsed_sign_in_leaves_no_page_for_the_next_person(stack, browser, learner):
    await learner.begin()
    async with device(browser, stack, learner) as (page, _):
        await page.goto("/progress")
        await until_kept(page, "/progress")
        await page.context.clear_cookies()
        await page.goto("/study")
        assert (urlsplit(page.url).path, await page.evaluate(KEPT)) == ("/sign-in", [])


async def test_the_first_page_is_light_and_installable(stack, browser, learner):
    await learner.begin()
    for person in (None, learner):
        async with device(browser, stack, person) as (page, line):
            await page.goto("/")
            await page.evaluate("document.fonts.ready.then(() => {})")
            assert 46_000 < line.received < 150_000
            devtools = await page.context.new_cdp_session(page)
            errors = (await devtools.send("Page.getInstallabilityErrors"))["installabilityErrors"]
            assert {error["errorId"] for error in errors} <= {"in-incognito"}
