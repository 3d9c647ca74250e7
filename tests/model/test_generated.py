import orjson
import pytest
from playwright.async_api import expect

from tests.review.queue import appeal_first, queue_of
from tests.support.browser import page_of
from tests.support.chats import grant
from tests.support.classes import Room, after, refusal
from tests.support.model_users import agreeing, confirm, spent, tell
from tests.support.people import PROFILE
from tests.support.scripted import says, writes
from tests.support.stack import eventually

THINGS = ("ticket", "bag", "hotel", "train", "map", "room")
TEACHING = {
    "explanation_fa": "در سفر با `this is` چیزی را نشان می‌دهیم.",
    "examples": [{"english": f"This is my {thing}.", "persian": "این مال من است."} for thing in THINGS],
    "summary_fa": "برای نشان دادن، `this is` بگویید.",
}
QUESTION = {"prompt": "She ___ a nurse.", "answers": ["is"], "distractors": ["am", "are"], "why": "فاعل مفرد است."}
ORDER = {"unit_id": "a1-03", "count": 1}


def with_example(english):
    return TEACHING | {"examples": [*TEACHING["examples"], {"english": english, "persian": "نمونه"}]}


async def test_a_tailored_lesson_is_labelled_paid_once_and_keeps_the_banks_quiz(users, model):
    learner = await agreeing(users)
    lesson = await learner.begin()
    address = f"/v1/lessons/{lesson['lesson_id']}/generated"
    model.will(says("{"), writes(TEACHING), writes(TEACHING))
    await learner.post(address)
    await learner.post(address)
    served = await learner.lesson()
    assert (served["generated"], served["lesson"]["summary_fa"]) == (True, TEACHING["summary_fa"])
    assert (served["quiz"], served["lesson"]["practice"]) == (lesson["quiz"], lesson["lesson"]["practice"])
    assert PROFILE["goal"] in model.sent
    assert await spent(learner) == 1

    await learner.submit(served, wrong=10)
    again = await learner.lesson()
    assert not again["generated"]
    assert (await learner.post(f"/v1/lessons/{again['lesson_id']}/generated"))["lesson"]["generated"]
    assert "failed this lesson" in model.requests[-1]["messages"][0]["content"]


@pytest.mark.parametrize(
    "bad",
    [
        TEACHING | {"examples": TEACHING["examples"][:2]},
        TEACHING | {"summary_fa": "يك جمع‌بندی"},
        TEACHING | {"summary_fa": "All in English."},
        with_example("This is my bag."),
        with_example("He go to school every day."),
    ],
)
async def test_a_lesson_that_breaks_the_courses_rules_twice_is_dropped(never_charged, model, bad):
    learner, lesson = never_charged, await never_charged.lesson()
    model.will(writes(bad), writes(bad), writes(TEACHING))
    assert (await learner.post(f"/v1/lessons/{lesson['lesson_id']}/generated"))["notice"]
    assert (await learner.lesson())["lesson"] == lesson["lesson"]
    assert (len(model.requests), await spent(learner)) == (2, 0)


async def test_every_use_needs_consent_and_ones_own_open_lesson(users, model):
    learner, stranger = await users(), await agreeing(users)
    address = f"/v1/lessons/{(await learner.begin())['lesson_id']}/generated"
    model.will()
    assert await refusal(learner, "POST", address) == (403, "MODEL_CONSENT_REQUIRED")
    assert await refusal(learner, "POST", "/v1/writing/comments", {"text": "Hi."}) == (403, "MODEL_CONSENT_REQUIRED")
    assert await refusal(stranger, "POST", address) == (404, "LESSON_NOT_FOUND")
    assert await refusal(stranger, "POST", "/v1/question-orders", ORDER) == (403, "FORBIDDEN")
    assert not model.requests


async def settled(teacher):
    async def check():
        return [order for order in (await teacher.get("/v1/question-orders"))[:1] if order["status"] != "pending"]

    return (await eventually(check))[0]


async def test_drafts_are_paid_by_card_and_wait_for_the_teacher(users, model):
    room = await Room.open(users)
    teacher = await agreeing(users, person=room.teacher)
    await teacher.request("DELETE", "/v1/model/consent")
    model.will(writes({"questions": [QUESTION]}))
    card = (await tell(teacher, "برای درس a1-03، ۱ سؤال تستی تولید کن"))["approval"]
    assert (model.requests, await spent(teacher)) == ([], 0)
    await confirm(teacher, card)
    ids = (await settled(teacher))["question_ids"]
    [draft] = (await teacher.get("/v1/questions"))["questions"]
    assert (draft["generated"], draft["accepted"], await spent(teacher)) == (True, False, 5)
    exam = {"title": "آزمونک", "closes_at": after(hours=1), "question_ids": ids}
    assert (await teacher.request("POST", f"{room.url}/exams", json=exam)).is_client_error


async def test_an_order_whose_keys_fail_the_checks_is_refunded(users, model):
    teacher = await agreeing(users, "teacher")
    giveaway, twice = {"prompt": "She ___ (is) a nurse."}, {"distractors": ["am", "IS"]}
    model.will(*(writes({"questions": [QUESTION | fault]}) for fault in (giveaway, twice, {})))
    await confirm(teacher, await teacher.post("/v1/question-orders", ORDER))
    assert (await settled(teacher))["error_code"] == "INVALID_MODEL_OUTPUT"
    assert ((await teacher.get("/v1/questions"))["total"], await spent(teacher)) == (0, 0)


async def test_advice_needs_the_learners_consent_sends_no_key_and_decides_nothing(users, model, browser, connected):
    reviewer, learner = await agreeing(users, "operator"), await users()
    lesson = await learner.begin()
    await learner.submit(lesson, wrong=10)
    case_id = (await appeal_first(learner, lesson))["case_id"]
    before = (await queue_of(reviewer))[case_id]
    model.will(writes({"comment_fa": "معنا همان است.", "leaning": "acceptable", "score": 100}))
    assert await refusal(reviewer, "POST", f"/v1/reviews/{case_id}/advice") == (403, "MODEL_CONSENT_REQUIRED")

    await agreeing(users, person=learner)
    async with page_of(browser, connected, reviewer) as page:
        await page.goto("/reviews")
        await page.locator(f"#case-{case_id}").get_by_role("button", name="نظر مدل زبانی").click()
        await expect(page.get_by_text("به نظر مدل: پذیرفتنی")).to_be_visible()
    assert set(orjson.loads(model.requests[0]["messages"][1]["content"])) == {"prompt", "hint", "answer"}
    assert ((await queue_of(reviewer))[case_id], await spent(reviewer)) == (before, 1)


async def test_a_learner_agrees_tailors_and_gets_a_comment_in_the_browser(users, model, browser, connected):
    learner = await users()
    await grant(await users("operator"), learner, credit=5)
    await learner.begin()
    comment = {"comment_fa": "خوب است <b>", "revised": "I like tea."}
    model.will(writes(TEACHING), writes(comment), says("Welcome! What would you like?"))
    async with page_of(browser, connected, learner) as page:
        await page.goto("/study")
        for label in ("بازنویسی برای هدف من", "دیدن کارت اجازه", "تأیید می‌کنم"):
            await page.get_by_role("button", name=label).click()
        await expect(page.get_by_role("button", name="پس گرفتن اجازه")).to_be_visible()
        await page.goto("/study")
        await page.get_by_role("button", name="بازنویسی برای هدف من").click()
        await expect(page.get_by_text("This is my ticket.")).to_be_visible()
        await page.get_by_role("button", name="بازگشت به متن دوره").click()
        await expect(page.get_by_text("This is my ticket.")).to_have_count(0)

        await page.goto("/writing")
        await page.locator("textarea").fill("I like tea")
        for label in ("بررسی", "نظر مدل زبانی"):
            await page.get_by_role("button", name=label).click()
        await expect(page.locator("#comment")).to_contain_text("خوب است <b>")

        await page.goto("/assistant?kind=roleplay")
        await page.get_by_role("button", name="سفارش غذا در رستوران").click()
        await expect(page.locator("#latest")).to_contain_text("یک مدل زبانی نوشته است")


async def test_a_teacher_orders_drafts_in_the_browser(users, model, browser, connected):
    model.will(writes({"questions": [QUESTION]}))
    async with page_of(browser, connected, await agreeing(users, "teacher")) as page:
        await page.goto("/model/questions")
        await page.get_by_label("تعداد").fill("۱")
        for label in ("دیدن کارت", "تأیید می‌کنم"):
            await page.get_by_role("button", name=label).click()
        await expect(page.get_by_text("نوشته شد", exact=True)).to_be_visible()


async def test_nothing_reaches_the_model_during_a_stop(users, model):
    operator, learner = await agreeing(users, "operator"), await agreeing(users)
    model.will()
    await operator.post("/v1/ops/stop")
    try:
        assert not (await tell(operator, "وضعیت سامانه"))["generated"]
        assert (await refusal(learner, "POST", "/v1/writing/comments", {"text": "Hi."}))[0] == 503
    finally:
        await confirm(operator, await operator.post("/v1/ops/resumption"))
    await learner.get("/v1/progress")
    assert (model.requests, await spent(operator), await spent(learner)) == ([], 0, 0)
