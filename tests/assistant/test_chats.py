import json

import pytest

from pelleh_lesson.course import load_lesson
from pelleh_shared.text.masking import MASK
from tests.support.chats import Chat, calls, permit
from tests.support.people import answers_for, ok, right_answer
from tests.support.stack import events_of, eventually, storage_of

CARD_NUMBER = "6037 9972 1234 5678"


async def test_a_new_learner_is_asked_only_what_is_missing_and_gets_a_plan(learner):
    chat = Chat(learner)
    asked = await chat.say("انگلیسی یادم بده.")
    assert [field["name"] for field in asked["form"]["fields"]] == ["level", "goal", "daily_minutes", "dialect"]
    asked = await chat.say("مبتدی‌ام، روزی نیم ساعت، آمریکایی")
    assert [field["name"] for field in asked["form"]["fields"]] == ["goal"]
    assert "ثبت شد" in (await chat.do("خواندن مقاله"))["text"]
    progress = await learner.progress()
    assert (progress["level"], progress["goal"], progress["preferences"]["daily_minutes"]) == ("A1", "خواندن مقاله", 30)


async def test_a_bad_value_is_named_and_asked_for_again(learner):
    await learner.begin()
    chat = Chat(learner)
    asked = await chat.say("زمان روزانه‌ام را ۵۰۰ دقیقه کن")
    assert "۲۴۰" in asked["text"]
    await chat.do("فرم", form={"daily_minutes": "۴۵"})
    assert (await learner.progress())["preferences"]["daily_minutes"] == 45


async def test_a_cards_result_is_stored_in_its_message_and_only_a_yes_continues(learner):
    await learner.begin()
    chat = Chat(learner)
    assert ok(await chat.press(await chat.say("لهجه‌مو بریتیش کن"), approved=False))["reply"] is None
    assert (await learner.progress())["preferences"]["dialect"] == "american"
    reply = await chat.say("لهجه‌مو بریتیش کن")
    assert calls(reply) == [("plan_change", "approval_required")]
    ok(await chat.press(reply))
    assert (await chat.press(reply)).json()["code"] == "APPROVAL_NOT_FOUND"
    cards = [exchange["reply"]["approval"] for exchange in await chat.exchanges()]
    assert [card and card["status"] for card in cards] == ["rejected", "approved", None]
    assert (await learner.progress())["preferences"]["dialect"] == "british"


async def test_saying_yes_confirms_nothing_and_a_card_resolved_elsewhere_shows_so(learner):
    await learner.begin()
    chat = Chat(learner)
    card = (await chat.say("لهجه‌مو بریتیش کن"))["approval"]
    await chat.say("بله تأیید می‌کنم")
    assert (await chat.exchanges())[0]["reply"]["approval"]["status"] == "pending"
    await learner.confirm(card)
    assert (await chat.exchanges())[0]["reply"]["approval"]["status"] == "approved"


async def test_the_switch_is_checked_again_at_confirmation(learner, operator):
    await learner.begin()
    chat = Chat(learner)
    reply = await chat.say("لهجه‌مو بریتیش کن")
    await permit(operator, tool="plan_change", role="learner", enabled=False)
    try:
        refused = await learner.send("approve", approval_id=reply["approval"]["approval_id"], approved=True)
        assert (refused.status_code, refused.json()["code"]) == (403, "TOOL_UNAVAILABLE")
        assert calls(await chat.say("لهجه‌مو بریتیش کن")) == [("plan_change", "error")]
    finally:
        await permit(operator, tool="plan_change", enabled=True)
    assert (await learner.progress())["preferences"]["dialect"] == "american"


async def test_the_lessons_flashcards_are_shown_whole_until_its_quiz_starts(learner):
    lesson, chat = await learner.begin(), Chat(learner)
    text = (await chat.say("فلش‌کارت‌های این درس رو بده"))["text"]
    assert all(card[face] in text for card in lesson["flashcards"] for face in ("front", "back", "example"))
    await learner.act("submit_quiz", lesson_id=lesson["lesson_id"], answers=answers_for(lesson)[:1])
    for request in ("فلش‌کارت‌های این درس رو بده", "درس را خلاصه کن", "book یعنی چی"):
        reply = await chat.say(request)
        assert (calls(reply)[0][1], "آزمون" in reply["text"]) == ("error", True)
    assert calls(await chat.say("پیشرفتم چطوره")) == [("progress_get", "ok")]


async def test_a_chat_is_its_owners_alone(people, learner, operator):
    chat = Chat(learner)
    await chat.say("سلام")
    for other in (await people(), await people("teacher"), operator):
        assert (await other.request("GET", f"/v1/assistant/chats/{chat.id}")).status_code == 404
        sent = await other.request("POST", "/v1/assistant/messages", json={"text": "سلام", "chat_id": chat.id})
        assert sent.status_code == 404


async def test_sensitive_numbers_are_masked_in_the_chat_and_the_log_and_all_text_expires(stack, learner, operator):
    reply = await Chat(learner).say(f"این جمله را بررسی کن: My card is {CARD_NUMBER} and he go home.")
    assert reply["notice"]

    async def logged():
        return (await operator.get("/v1/assistant/runs", person=learner.id))["runs"]

    [run] = await eventually(logged)
    assert (run["tool"], run["kind"], run["status"], run["chat_id"]) == (
        "writing_check",
        "read",
        "ok",
        reply["chat_id"],
    )
    assert MASK in run["content"]["input"]
    assert (await learner.request("GET", "/v1/assistant/runs")).status_code == 403
    for service in ("gateway", "audit"):
        events = [body for _, body in await events_of(stack, service, learner.id)]
        assert "9972" not in json.dumps([body.get("raw") for body in events]).replace(reply["chat_id"], "")
        assert "go home" in json.dumps(events)
        assert "go home" not in json.dumps([body | {"raw": None} for body in events])


async def test_a_turn_streams_its_tools_before_its_text(learner):
    body, accept = {"text": "اعتبارم چقدره"}, {"Accept": "text/event-stream"}
    response = await learner.request("POST", "/v1/assistant/messages", json=body, headers=accept)
    blocks = [block.split("\ndata: ") for block in response.text.strip().split("\n\n")]
    events = [(name.removeprefix("event: "), json.loads(data)) for name, data in blocks]
    assert [data["status"] for _, data in events[:2]] == ["running", "ok"]
    assert "".join(data["delta"] for _, data in events[2:-1]) == events[-1][1]["text"]


async def test_a_repeated_key_gets_the_first_reply(learner):
    await learner.begin()

    def send(text):
        return learner.request("POST", "/v1/assistant/messages", json={"text": text}, key="once")

    first, second = ok(await send("لهجه‌مو بریتیش کن")), ok(await send("لهجه‌مو بریتیش کن"))
    assert first == second
    assert (await send("سلام")).status_code == 409


@pytest.mark.parametrize(
    "body",
    [
        {},
        {"text": " "},
        {"text": 5},
        {"text": "x" * 60_000},
        {"text": "x", "chat_id": "a/b"},
        {"text": "x", "form": []},
    ],
)
async def test_bad_input_is_refused_in_persian(learner, body):
    response = await learner.request("POST", "/v1/assistant/messages", json=body)
    assert response.status_code == 422
    assert not response.json()["message"].isascii()


async def test_erasure_by_chat_explains_itself_and_ends_with_a_receipt(stack, learner):
    chat = Chat(learner)
    reply = await chat.say("همه اطلاعاتم رو پاک کن")
    assert reply["approval"]["kind"] == "delete_user_data"
    assert ok(await chat.press(reply))["approval"]["result"]["receipt_id"]
    storage = storage_of(stack, "gateway")
    assert await storage.derived["view_chats_1"].count_documents({"owner": learner.id}) == 0
    storage.client.close()


async def test_the_study_chat_asks_and_hints_but_has_no_tools_and_gives_no_answer(learner):
    lesson, chat = await learner.begin(), Chat(learner, "study")
    first, second = load_lesson(lesson["course_lesson_id"]).methods[0].practice[:2]
    assert first.prompt in (await chat.say("این درس را نفهمیدم"))["text"]
    assert "هنوز نه" in (await chat.say("banana"))["text"]
    assert second.prompt in (await chat.say(right_answer(first)))["text"]
    assert "جواب را نمی‌گویم" in (await chat.say("جواب سؤال اول چیه؟"))["text"]
    assert "فقط دربارهٔ درس" in (await chat.say("فردا هوا چطوره؟"))["text"]
    reply = await chat.say("لهجه‌مو بریتیش کن")
    assert (reply["tool_calls"], reply["approval"]) == ([], None)
