import secrets

from playwright.async_api import expect

from tests.support.browser import fill_quiz, page_of
from tests.support.people import Person, answers_for


async def take_quiz(page, learner, wrong):
    await page.get_by_role("button", name="شروع آزمون").click()
    await page.wait_for_url("**/quiz/*")
    await fill_quiz(page, answers_for(await learner.lesson(), wrong))
    await page.get_by_role("button", name="فرستادن پاسخ‌ها").click()


async def test_a_whole_cycle_runs_on_a_phone(stack, people, browser):
    name = f"مینا {secrets.token_urlsafe(4)}"
    async with page_of(browser, stack) as page:
        await page.goto("/")
        await page.get_by_role("link", name="شروع کنید").click()
        await page.locator("[name=name]").fill(name)
        await page.locator("[name=password]").fill("یک گذرواژهٔ بلند")
        await page.get_by_role("button", name="ساختن حساب").click()

        await page.locator("[name=level][value=A1]").check()
        await page.locator("[name=goal]").fill("سفر <b>کاری</b>")
        await page.locator("[name=daily_minutes]").fill("۳۰")
        await page.locator("[name=dialect][value=american]").check()
        await page.locator("[name=focus][value=grammar]").check()
        await page.get_by_role("button", name="دیدن پیشنهاد").click()
        await expect(page.locator(".card")).to_contain_text("سفر <b>کاری</b>")
        await page.get_by_role("button", name="تأیید می‌کنم").click()

        await expect(page.locator("main")).to_contain_text("A1-01")
        learner = Person(people.http, name, (await page.context.cookies())[0]["value"])
        practice = page.locator(".practice", has=page.locator("[type=radio]")).first
        await practice.locator("[type=radio]").first.check()
        await practice.get_by_role("button", name="بررسی").click()
        await expect(practice.locator(".note")).to_contain_text("درست")
        assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth")

        await take_quiz(page, learner, wrong=4)
        await expect(page.locator(".score strong")).to_have_text("۶۰")
        await expect(page.locator(".note.bad")).to_have_count(4)
        await page.get_by_role("link", name="آموزش دوباره").click()
        await expect(page.locator("main")).to_contain_text("از راهی دیگر")

        await take_quiz(page, learner, wrong=1)
        await expect(page.locator(".score strong")).to_have_text("۹۰")
        await page.get_by_role("button", name="تأیید می‌کنم").click()
        await expect(page.locator("main")).to_contain_text("A1-02")
