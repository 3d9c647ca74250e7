"""E: limits and unusual input. E-09 is in test_outages.py."""

import pytest

from pelleh_grading.grader import spell_out
from tests.acceptance import expectations as expected
from tests.review.answers import bank_of
from tests.support.chats import Chat
from tests.support.people import PROFILE, answers_for, ok
from tests.support.stack import events_of


@pytest.mark.parametrize("minutes", [0, -10, "a lot"])
async def test_e01_bad_minutes_are_named_and_nothing_is_made(stack, learner, evidence, minutes):
    response = await learner.send("start_lesson", **PROFILE | {"daily_minutes": minutes})
    refusal = response.json()
    evidence(refusal["code"], refusal["message"])
    assert (response.status_code, refusal["code"]) == (422, "INVALID_DURATION")
    assert "زمان روزانه" in refusal["message"]
    assert await events_of(stack, "lesson", learner.id) == await events_of(stack, "approval", learner.id) == []


async def test_e02_five_minutes_get_a_small_lesson_and_no_promise(people, learner, evidence):
    card = (await learner.act("start_lesson", **PROFILE | {"daily_minutes": 5}))["approval"]
    assert "برآورد است، نه تضمین" in card["preview_fa"]
    await learner.confirm(card)
    small, usual = await learner.lesson(), await (await people()).begin()
    sizes = [
        [len(part) for part in (one["lesson"]["examples"], one["flashcards"], one["quiz"]["questions"])]
        for one in (small, usual)
    ]
    evidence("examples, cards and questions in 5 and in 30 minutes", sizes)
    expected.assert_whole(small)
    assert all(few < many for few, many in zip(*sizes, strict=True))


@pytest.mark.parametrize("level", ["C3", "expert"])
async def test_e03_only_a_cefr_level_is_taken(learner, evidence, level):
    refusal = (await learner.send("start_lesson", **PROFILE | {"current_level": level})).json()
    evidence(refusal["code"], refusal["message"])
    assert refusal["code"] == "INVALID_LEVEL"
    assert "A1, A2, B1, B2, C1, C2" in refusal["message"]
    assert (await learner.progress())["level"] is None


async def test_e04_blanks_are_listed_with_the_policy_and_never_guessed(learner, evidence):
    lesson = await learner.begin(current_level="A2")
    answers = answers_for(lesson)
    draft = await learner.act("submit_quiz", lesson_id=lesson["lesson_id"], answers=answers[:7])
    evidence(draft["status"], draft["message"])
    assert draft["missing"] == [one["question_id"] for one in answers[7:]]
    assert "صفر" in draft["message"]
    expected.assert_no_key(lesson, draft)
    assert (await learner.progress())["recent_scores"] == []
    assert (await learner.act("submit_quiz", lesson_id=lesson["lesson_id"], answers=[], finish=True))["score"] == 70


async def test_e05_other_wording_is_right_and_a_slip_is_explained(learner, evidence):
    lesson = await learner.begin(current_level="A2")
    answers, slipped, spellings = expected.with_a_slip(lesson)
    [short] = expected.of_type(lesson, answers, "short_answer")
    reworded = next(one for one in expected.of_type(lesson, answers, "translation") if one is not slipped)
    reworded["answer"] = spell_out(bank_of(lesson)[reworded["question_id"]].accepted[-1])[-1].lower().rstrip(".?")
    short["answer"] = f"Well, {short['answer'].rstrip('.')}"
    result = await learner.act("submit_quiz", lesson_id=lesson["lesson_id"], answers=answers)
    *same, slip = (expected.feedback_on(result, one) for one in (short, reworded, slipped))
    for one in (*same, slip):
        evidence(one["status"], f"{one['answer']} → {one['explanation_fa']}")
    assert all(one["status"] == "correct" and one["answer"] != one["correct_answer"] for one in same)
    assert slip["status"] == "partially_correct"
    assert all(spelling in slip["explanation_fa"] for spelling in spellings)


async def test_e06_exactly_eighty_passes_and_still_needs_a_yes(learner, evidence):
    result = await learner.submit(await learner.begin(), wrong=2)
    evidence("card", result["approval"]["preview_fa"])
    assert (result["score"], result["passed"], result["requires_user_approval"]) == (80, True, True)
    assert (await learner.act("start_lesson"))["lesson"] is None
    await learner.confirm(result["approval"])
    assert (await learner.lesson())["course_lesson_id"] == "a1-02"


async def test_e07_an_unknown_foreign_or_past_lesson_is_not_graded(stack, people, learner, evidence):
    past, foreign = await learner.begin(), await (await people()).begin()
    await learner.submit(past, wrong=5)
    current, before = await learner.lesson(), await learner.progress()
    logged = await events_of(stack, "grading", learner.id)
    for lesson in (current | {"lesson_id": "unknown"}, foreign, past):
        refusal = (await learner.send("submit_quiz", lesson_id=lesson["lesson_id"], answers=answers_for(lesson))).json()
        assert (refusal["code"], "شناسهٔ درس فعلی" in refusal["message"]) == ("LESSON_NOT_FOUND", True)
    evidence(refusal["code"], refusal["message"])
    assert (await learner.progress(), await events_of(stack, "grading", learner.id)) == (before, logged)


@pytest.mark.parametrize("quiz", ["kept", "cancelled"])
async def test_e08_a_new_goal_in_mid_quiz_waits_for_a_yes_and_the_learner_decides_on_the_quiz(learner, evidence, quiz):
    lesson, chat = await learner.begin(), Chat(learner)
    await learner.act("submit_quiz", lesson_id=lesson["lesson_id"], answers=answers_for(lesson)[:2])
    reply = await chat.say("هدفم را به آیلتس تغییر بده")
    assert all(choice in reply["approval"]["preview_fa"] for choice in ("همان‌طور می‌ماند", "لغو"))
    if quiz == "cancelled":
        ok(await chat.press(reply, approved=False))
        reply = await chat.say("هدفم را به آیلتس تغییر بده و آزمون را لغو کن")
    evidence("card", reply["approval"]["preview_fa"])
    assert (await learner.progress())["goal"] == PROFILE["goal"]
    ok(await chat.press(reply))
    progress, draft = await learner.progress(), (await learner.lesson())["quiz"]["draft"]
    assert (progress["goal"], progress["recent_scores"]) == ("آیلتس", [])
    assert len(draft) == (2 if quiz == "kept" else 0)
