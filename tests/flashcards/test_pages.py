from datetime import UTC, datetime

from playwright.async_api import expect

from pelleh_gateway.web.direction import inline
from tests.support.browser import page_of
from tests.support.stack import events_of, eventually


async def add(person, *pairs):
    cards = [{"front": front, "back": back} for front, back in pairs]
    return (await person.post("/v1/flashcards", {"cards": cards}))["card_ids"]


async def reviews_of(stack, person):
    return [(name, body) for name, body in await events_of(stack, "lesson", person.id) if "FlashcardReview" in name]


async def press(page, *keys):
    for key in keys:
        await page.keyboard.press(key)


async def test_reviews_made_offline_by_keyboard_arrive_once_in_order_with_their_times(browser, stack, learner):
    await add(learner, ("book", "کتاب"), ("<img src=x>", "رفتن (go)"))
    async with page_of(browser, stack, learner) as page:
        await page.goto("/flashcards/review")
        await expect(page.locator("#front [data-say]")).to_have_text("book")
        await expect(page.locator("#back")).to_be_hidden()
        await page.context.set_offline(True)
        await press(page, "Space", "1", "u", "Space", "4")
        await expect(page.locator("#front")).to_have_text("<img src=x>")
        await press(page, "Space", "4")
        await expect(page.locator("#done")).to_be_visible()
        await expect(page.locator("#unsent")).to_contain_text("۴")
        assert await reviews_of(stack, learner) == []
        reconnected = datetime.now(UTC)

        async def lose_the_answer(route):
            await route.fetch()
            await route.abort()

        await page.route("**/v1/flashcards/reviews", lose_the_answer, times=1)
        await page.context.set_offline(False)
        await expect(page.locator("#unsent")).to_be_hidden()
    events = await reviews_of(stack, learner)
    assert [body.get("rating", "undo") for _, body in events] == ["again", "undo", "easy", "easy"]
    assert datetime.fromisoformat(events[-1][1]["made_at"]) < reconnected


async def test_kept_cards_and_reviews_outlive_a_reload_and_stay_with_their_user(browser, stack, learner, people):
    await add(learner, ("one", "یک"), ("two", "دو"))
    async with page_of(browser, stack, learner) as page:
        await page.goto("/flashcards/review")
        await expect(page.locator("#front")).to_have_text("one")
        await page.route("**/v1/**", lambda route: route.abort())
        await press(page, "Space", "4")
        await page.reload()
        await expect(page.locator("#front")).to_have_text("two")
        await page.unroute_all()
        [cookie] = await page.context.cookies()
        await page.context.add_cookies([cookie | {"value": (await people()).token}])
        await page.reload()
        await expect(page.locator("#done")).to_be_visible()
        await page.context.add_cookies([cookie])
        await page.goto("/flashcards")
        assert len(await eventually(lambda: reviews_of(stack, learner))) == 1


def test_typed_english_keeps_its_full_stop_only_if_it_is_a_sentence():
    assert inline("می‌گوییم He works.").endswith("He works.</bdi>")
    assert inline("این فعل است: go.").endswith("go</bdi>.")


async def test_a_file_is_previewed_imported_and_exported(browser, stack, learner):
    file = {"name": "words.csv", "mimeType": "text/csv", "buffer": "book\tکتاب\nbook\tرزرو\npen\tقلم\n".encode()}
    async with page_of(browser, stack, learner) as page:
        await page.goto("/flashcards/import")
        await page.set_input_files("[name=file]", file)
        await page.get_by_role("button", name="پیش‌نمایش").click()
        await page.get_by_role("button", name="پیش‌نمایش با ادغام").click()
        await page.get_by_role("button", name="وارد کردن ۳ کارت").click()
        await page.get_by_role("link", name="دیدن کارت‌ها").click()
        await expect(page.locator(".listed li")).to_have_count(2)
        await page.get_by_role("link", name="خروجی").click()
        await page.get_by_role("button", name="درخواست خروجی").click()
        await page.get_by_role("button", name="تأیید می‌کنم").click()
        async with page.expect_download() as download:
            await page.get_by_role("link", name="دریافت").click()
        assert (await download.value).suggested_filename == "pelleh.apkg"


async def test_a_conflicting_edit_shows_both_texts_and_a_card_can_be_deleted(browser, stack, learner):
    async with page_of(browser, stack, learner) as page:
        await page.goto("/flashcards/new")
        await page.get_by_label("روی کارت").fill("book")
        await page.get_by_label("پشت کارت").fill("کتاب")
        await page.get_by_role("button", name="ذخیره").click()
        await page.get_by_role("link", name="همهٔ فلش‌کارت‌ها").click()
        await page.get_by_role("link", name="book").click()
        await page.get_by_label("پشت کارت").fill("نوشتهٔ من")
        edit = {"front": "book", "back": "نوشتهٔ دیگر", "expected_version": 1}
        await learner.request("PUT", f"/v1/flashcards/cards/{page.url.rpartition('/')[2]}", json=edit)
        await page.get_by_role("button", name="ذخیره").click()
        await expect(page.get_by_text("نوشتهٔ دیگر")).to_be_visible()
        await expect(page.get_by_label("پشت کارت")).to_have_value("نوشتهٔ من")
        await page.get_by_role("button", name="ذخیره").click()
        await expect(page.locator(".note.good")).to_contain_text("نوشتهٔ من")
        await page.get_by_role("button", name="پاک کردن").click()
        await page.get_by_role("button", name="تأیید می‌کنم").click()
        await page.wait_for_url("**/flashcards")
    assert (await learner.get("/v1/flashcards"))["cards"] == []
