from playwright.async_api import expect

from tests.support.browser import page_of
from tests.support.chats import Chat


async def send(page, text):
    await page.get_by_label("پیام شما").fill(text)
    await page.get_by_role("button", name="بفرست").click()


async def test_a_form_a_card_and_the_refreshed_roadmap_appear_in_place(stack, learner, browser):
    async with page_of(browser, stack, learner) as page:
        await page.goto("/assistant")
        await send(page, "انگلیسی یادم بده")
        await page.locator("[name=field-level][value=A2]").check()
        await page.locator("[name=field-goal]").fill("سفر <b>کاری</b>")
        await page.locator("[name=field-daily_minutes]").fill("۲۰")
        await page.locator("[name=field-dialect][value=british]").check()
        await page.get_by_role("button", name="ادامه").click()
        await expect(page.locator(".card")).to_contain_text("سفر <b>کاری</b>")
        await page.get_by_role("button", name="تأیید می‌کنم").click()
        await expect(page.locator("#latest")).to_contain_text("برنامه‌تان ثبت شد")
        await expect(page.locator("#affected")).to_contain_text("سفر <b>کاری</b>")
        assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        await page.reload()
        await expect(page.locator(".card")).to_contain_text("تأیید شد")


async def test_the_chat_works_without_a_script(stack, learner, browser):
    async with page_of(browser, stack, learner, java_script_enabled=False) as page:
        await page.goto("/assistant")
        await send(page, "اعتبارم چقدره؟")
        await expect(page.locator("#latest .tool")).to_contain_text("اعتبار و سقف‌ها")


async def test_an_operator_grants_credit_switches_a_tool_and_reads_the_log(stack, learner, operator, browser):
    await Chat(learner).say("یادآورهام چیه")
    async with page_of(browser, stack, operator) as page:
        await page.goto("/assistant/tools")
        await page.get_by_label("نام کاربر").fill(learner.name)
        await page.locator("[name=credit]").fill("۱۲")
        await page.get_by_role("button", name="دیدن کارت").click()
        await page.get_by_role("button", name="تأیید می‌کنم").click()
        for state in ("false", "true"):
            await page.locator("#reminder_list").get_by_role("switch").click()
            await page.get_by_role("button", name="تأیید می‌کنم").click()
            await expect(page.locator("#reminder_list").get_by_role("switch")).to_have_attribute("aria-checked", state)
        await page.goto(f"/assistant/log?person={learner.id}&tool=")
        await expect(page.locator(".run")).to_contain_text(learner.name)
    assert (await learner.get("/v1/wallet"))["balance"] == 12
