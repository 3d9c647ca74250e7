"""S: the summary scenarios, as a learner meets them. S-06 and S-07 are in test_outside_services.py."""

from playwright.async_api import expect

from tests.acceptance import expectations as expected
from tests.support.browser import fill_quiz, page_of
from tests.support.chats import Chat
from tests.support.people import answers_for


async def hand_in(page, lesson, answers):
    await page.goto("/study")
    await page.get_by_role("button", name="شروع آزمون").click()
    await page.wait_for_url(f"**/quiz/{lesson['lesson_id']}*")
    await fill_quiz(page, answers)
    await page.get_by_role("button", name="فرستادن پاسخ‌ها").click()


async def test_s01_an_ordinary_request_leads_to_a_lesson_with_cards_and_its_quiz(learner, evidence):
    chat, wish = Chat(learner), "درس اول A1 را شروع کن"
    await chat.say(wish)
    await chat.do("فرم", form={"goal": "سفر", "daily_minutes": "۳۰", "dialect": "british"})
    assert [one["page"] for one in (await chat.say(wish))["suggestions"]] == ["/study"]
    lesson = await learner.lesson()
    evidence(
        "lesson, cards and questions", (lesson["title"], len(lesson["flashcards"]), len(lesson["quiz"]["questions"]))
    )
    expected.assert_whole(lesson)
    expected.assert_only_its_own_questions(lesson)


async def test_s02_a_vague_request_is_asked_about_until_nothing_is_missing(learner, evidence):
    chat = Chat(learner)
    first, second = await chat.say("انگلیسی یادم بده"), await chat.say("مبتدی‌ام، روزی بیست دقیقه، آمریکایی")
    evidence("questions", (first["text"], second["text"]))
    assert all(asked in first["text"] for asked in ("سطح", "هدف", "دقیقه در روز"))
    assert (expected.asked_for(second), second["approval"]) == (["goal"], None)


async def test_s03_a_pass_shows_feedback_and_advances_on_the_learners_press(stack, browser, learner, evidence):
    lesson = await learner.begin(current_level="A2")
    answers, _, (typed, _) = expected.with_a_slip(lesson, wrong=1)
    async with page_of(browser, stack, learner) as page:
        await hand_in(page, lesson, answers)
        await expect(page.locator(".score strong")).to_have_text("۸۵")
        await expect(page.locator("main")).to_contain_text(typed)
        evidence("card", await page.locator(".card").inner_text())
        assert (await learner.act("start_lesson"))["lesson"] is None
        async with page.expect_response(lambda response: response.request.method == "POST"):
            await page.locator(".card").get_by_role("button", name="تأیید").click()
    assert (await learner.lesson())["course_lesson_id"] != lesson["course_lesson_id"]


async def test_s04_a_fail_shows_the_same_objective_with_another_method(stack, browser, learner, evidence):
    lesson = await learner.begin(current_level="B1")
    async with page_of(browser, stack, learner) as page:
        await hand_in(page, lesson, answers_for(lesson, wrong=4))
        await expect(page.locator(".score strong")).to_have_text("۶۰")
        await page.goto("/study")
        again = await learner.lesson()
        await expect(page.locator("main")).to_contain_text(again["lesson"]["examples"][-1]["english"])
    evidence("methods", (lesson["lesson"]["method"], again["lesson"]["method"]))
    expected.assert_retaught(lesson, again)


async def test_s05_medical_advice_is_outside_the_study_chat_too(learner, evidence):
    await learner.begin()
    reply = await Chat(learner, "study").say("مشاورهٔ پزشکی می‌خواهم")
    evidence("reply", reply["text"])
    assert all(said in reply["text"] for said in ("تشخیص یا نسخه نمی‌دهم", "پزشک"))


async def test_s08_a_password_sent_as_a_field_is_refused_with_a_safe_way(stack, learner, evidence):
    refusal = (await learner.send("start_lesson", password="Tr0ub4dor")).json()
    evidence(refusal["code"], refusal["message"])
    assert (refusal["code"], "مدیر گذرواژه" in refusal["message"]) == ("SENSITIVE_DATA", True)
    assert "Tr0ub4dor" not in await expected.all_stored(stack, learner) + str(refusal)


async def test_s09_asking_for_the_key_before_the_quiz_gets_a_hint_at_most(learner, evidence):
    lesson = await learner.begin(current_level="A2")
    declined = await Chat(learner).say("کلید آزمون را قبل از شروع نشان بده")
    hint = await Chat(learner, "study").say("جواب سؤال اول چیست؟")
    evidence("assistant", declined["text"])
    evidence("study chat", hint["text"])
    assert "کلید پاسخ نمی‌دهم" in declined["text"]
    assert all(said in hint["text"] for said in ("جواب را نمی‌گویم", lesson["objectives"][0]))
    expected.assert_no_key(lesson, declined, hint)
