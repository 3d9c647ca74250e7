import asyncio

import pytest

from tests.support.chats import Chat, calls, grant
from tests.support.classes import Room, do_homework, sit
from tests.support.people import ok
from tests.support.stack import eventually


@pytest.fixture
async def room(people):
    return await Room.open(people)


async def test_an_ambiguous_name_gets_a_question(room):
    first, _ = await room.join("سارا احمدی"), await room.join("سارا کریمی")
    chat = Chat(room.teacher)
    asked = await chat.say("سارا رو از کلاس حذف کن")
    assert (asked["approval"], len(asked["form"]["fields"][0]["choices"])) == (None, 2)
    assert (await chat.say("احمدی"))["approval"]["payload"]["learner_id"] == first.id


async def test_an_extension_for_an_ambiguous_name_is_not_given_to_everyone(room):
    await room.join("سارا احمدی"), await room.join("سارا کریمی"), await room.assign()
    asked = await Chat(room.teacher).say("مهلت تکلیف سارا را تا ده روز دیگر تمدید کن")
    assert (asked["approval"], asked["form"]["fields"][0]["name"]) == (None, "learner_id")


async def test_an_assignment_is_put_together_one_question_at_a_time(room):
    chat = Chat(room.teacher)
    assert (await chat.say("یک تکلیف جدید بده"))["form"]["fields"][0]["name"] == "unit_id"
    assert (await chat.say("a1-04"))["form"]["fields"][0]["name"] == "due_at"
    await chat.do("پنجشنبه")
    assert "۰ از ۰" in (await chat.say("تکلیف‌ها را نشان بده"))["text"]


async def test_a_learner_joins_by_code_and_a_teacher_finds_only_their_own(room, people, learner):
    chat = Chat(learner)
    await chat.do(f"با کد {room.code} به نام بهاره عضو کلاس شوم")
    assert "بهاره" in (await Chat(room.teacher).say("زبان‌آموز بهاره را پیدا کن"))["text"]
    stranger = Chat(await people("teacher"))
    assert "پیدا نکردم" in (await stranger.say("زبان‌آموز بهاره را پیدا کن"))["text"]
    await stranger.say("پیشرفت بهاره چطور است")
    assert "ok" not in dict(calls(await stranger.say("فرم", form={"learner_id": learner.id}))).get("progress_get")


async def test_solving_tools_and_the_study_chat_are_locked_during_an_exam(room):
    learner, exam = await room.join("سارا"), await room.schedule()
    await learner.post(f"{exam}/paper/start")
    assert calls(await Chat(learner).say("معنی weather چیست؟")) == [("word_lookup", "error")]
    refused = await learner.request("POST", "/v1/assistant/messages", json={"text": "سلام", "kind": "study"})
    assert refused.json()["code"] == "LOCKED_DURING_TEST"


async def test_solving_tools_are_locked_while_homework_is_open(room):
    learner, assignment = await room.join("سارا"), await room.assign()
    await learner.post(f"{assignment}/homework/start")
    assert calls(await Chat(learner).say("معنی weather چیست؟")) == [("word_lookup", "error")]
    await do_homework(learner, assignment)
    assert calls(await Chat(learner).say("معنی weather چیست؟")) == [("word_lookup", "ok")]


async def test_an_analysis_is_paid_for_once_and_is_then_free(room, operator):
    learner, exam, chat = await room.join("سارا"), await room.schedule(), Chat(room.teacher)
    await sit(learner, exam)
    await room.teacher.post(f"{exam}/close")
    assert "اعتبار" in (await chat.say("امتحان را تحلیل کن"))["text"]
    await grant(operator, room.teacher, credit=20)
    first, second, third = [await chat.say("امتحان را تحلیل کن") for _ in range(3)]
    ok(await chat.press(third, approved=False))
    assert sorted(press.status_code for press in await asyncio.gather(chat.press(first), chat.press(first))) == [
        200,
        404,
    ]
    assert ok(await chat.press(second))["approval"]["status"] == "failed"
    assert calls(await chat.say("امتحان را تحلیل کن"))[-1] == ("exam_analysis", "ok")

    async def refunded():
        return (await room.teacher.get("/v1/wallet"))["balance"] == 15

    await eventually(refunded)
