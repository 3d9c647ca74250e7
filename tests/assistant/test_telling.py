from types import SimpleNamespace

from pelleh_gateway.assistant.offline import telling
from tests.support.chats import Chat, calls
from tests.support.people import answers_for


def told(tool, **output):
    return telling.found(SimpleNamespace(call=SimpleNamespace(name=tool), output=output)).text


def test_cards_follow_todays_counts_each_on_one_line_with_whole_markup():
    card = {"front": "She ___ tea.\n- like\n- likes", "back": "likes", "example": "با `she` فعل `s` می‌گیرد."}
    assert told("flashcards_list", today={"due": 2, "new": 1}, cards=[card]).splitlines() == [
        "امروز ۲ کارت برای مرور و ۱ کارت تازه دارید.",
        "- **She ___ tea. / like / likes**: likes؛ با `she` فعل `s` می‌گیرد.",
    ]


async def test_the_counts_are_the_decks_own(learner):
    chat = Chat(learner)
    await chat.do("کارت جدید: ice cream = بستنی")
    reply = await chat.say("چند تا کارت امروز باید مرور کنم؟")
    assert reply["text"].startswith("امروز ۰ کارت برای مرور و ۱ کارت تازه دارید.")


async def test_an_answer_is_told_only_once_the_quiz_is_graded(learner):
    lesson, chat = await learner.begin(), Chat(learner)
    answers = answers_for(lesson)
    await learner.act("submit_quiz", lesson_id=lesson["lesson_id"], answers=answers[:1])
    assert calls(await chat.say("جواب سوال سه آزمون چیه؟")) == [("attempt_explain", "error")]
    await learner.act("submit_quiz", lesson_id=lesson["lesson_id"], answers=answers)
    reply = await chat.say("جواب سوال سه آزمون چیه؟")
    assert calls(reply) == [("attempt_explain", "ok")]
    assert "پرسش ۳ (درست): پاسخ درست" in reply["text"]
