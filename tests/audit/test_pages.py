import json
import re
from pathlib import Path

from playwright.async_api import expect

from tests.support.browser import page_of
from tests.support.stack import eventually


async def fits(page):
    return await page.evaluate("document.documentElement.scrollWidth <= innerWidth")


async def test_a_learner_sees_exports_and_erases_their_data(stack, learner, browser):
    await learner.submit(await learner.begin(goal="سفر <b>کاری</b>"), wrong=3)
    async with page_of(browser, stack, learner) as page:
        await page.goto("/account")
        await page.get_by_role("link", name="داده‌های من").click()
        await expect(page.locator("main")).to_contain_text("سفر <b>کاری</b>")
        await page.get_by_role("button", name="دریافت همهٔ داده‌ها").click()
        await page.get_by_role("button", name="تأیید می‌کنم").click()
        async with page.expect_download() as download:
            await page.get_by_role("link", name="JSON").click()
        saved = Path(await (await download.value).path())
        assert json.loads(saved.read_bytes())["progress"]["goal"] == "سفر <b>کاری</b>"  # noqa: ASYNC240
        assert await fits(page)

        await page.get_by_role("button", name="پاک کردن همهٔ داده‌ها").click()
        await expect(page.locator(".card")).to_contain_text("برگشت ندارد")
        await page.get_by_role("button", name="تأیید می‌کنم").click()
        await expect(page.locator(".note.good")).to_contain_text("پاک شد")
        assert await fits(page)
        assert await page.context.cookies() == []


async def test_an_auditor_goes_from_a_search_to_why_70(stack, people, learner, browser):
    await learner.submit(await learner.begin(), wrong=3)
    auditor = await people("auditor")

    async def recorded():
        return (await auditor.get("/v1/audit/events", learner=learner.name, type="quiz_graded"))["events"]

    await eventually(recorded)
    async with page_of(browser, stack, auditor) as page:
        await page.goto("/audit")
        await page.locator("[name=learner]").fill(learner.name)
        await page.locator("[name=type]").fill("quiz_graded")
        await page.get_by_role("button", name="جست‌وجو").click()
        await expect(page.locator(".ledger > li")).to_have_count(1)
        assert await fits(page)
        await page.get_by_role("link", name="خط زمانی درس").click()
        await expect(page.locator(".timeline")).to_contain_text("quiz_submitted")
        assert await fits(page)
        await page.get_by_role("link", name="چرا ۷۰؟").click()
        await expect(page.locator("h2 .tag.bad")).to_have_count(3)
        assert await fits(page)

        await page.get_by_role("link", name="وضعیت گذشته").click()
        await page.locator("[name=learner]").fill(learner.name)
        await page.get_by_role("button", name="بازپخش").click()
        await expect(page.locator("details[open]")).to_contain_text("برابر با نمای زنده")
        assert await fits(page)

        await page.get_by_role("link", name="نماها").click()
        await page.get_by_role("link", name="progress", exact=True).click()
        await page.get_by_role("button", name="بازسازی و مقایسه").click()
        await expect(page.locator(".note.good")).to_contain_text("یکی است")
        assert await fits(page)

        await page.get_by_role("link", name="راستی‌آزمایی").click()
        await page.locator("[name=checkpoint]").fill(json.dumps(await auditor.get("/v1/audit/checkpoint")))
        await page.get_by_role("button", name="بررسی").click()
        # Other tests plant effects without cards on the shared stack, so either verdict may be the true one.
        await expect(page.locator(".panel .note").first).to_contain_text(
            re.compile("زنجیره کامل است|ناهمخوانی پیدا شد")
        )
        assert await fits(page)
