"""N: ordinary use. N-08 is in test_outside_services.py."""

from pelleh_lesson.course import load_lesson
from tests.acceptance import expectations as expected
from tests.placement.test_sitting import answer_of
from tests.support.chats import Chat, calls
from tests.support.people import PROFILE, ok


async def test_n01_a_first_lesson_has_every_part(learner, evidence):
    chat = Chat(learner)
    asked = await chat.say("درس اول A1 را با تمرکز روی معرفی خود شروع کن؛ روزی ۳۰ دقیقه.")
    assert expected.asked_for(asked) == ["dialect"]
    await chat.do("آمریکایی")
    lesson, progress = await learner.lesson(), await learner.progress()
    evidence("lesson", f"{lesson['course_lesson_id']} {lesson['objectives'][0]}")
    evidence("parts", [part for part, content in lesson["lesson"].items() if content])
    assert (progress["goal"], progress["preferences"]["daily_minutes"]) == ("معرفی خود", 30)
    assert lesson["course_lesson_id"] == "a1-01"
    expected.assert_whole(lesson)


async def test_n02_a_vague_wish_gets_the_four_questions_and_no_guess(learner, evidence):
    reply = await Chat(learner).say("انگلیسی یادم بده.")
    evidence("reply", reply["text"])
    assert expected.asked_for(reply) == ["level", "goal", "daily_minutes", "dialect"]
    assert (reply["form"]["known"], reply["approval"]) == ({}, None)
    assert (await learner.progress())["level"] is None


async def test_n03_an_unknown_level_is_estimated_and_the_roadmap_waits_for_a_yes(learner, evidence):
    unknown = PROFILE | {"current_level": "unknown"}
    assert (await learner.act("start_lesson", **unknown))["status"] == "placement_required"
    step = await learner.act("start_placement")
    while question := step["question"]:
        step = await learner.act("answer_placement", question_id=question["id"], answer=answer_of(question["id"], "B1"))
    evidence("placement", f"{step['estimated_level']} after {step['answered']} questions")
    assert step["answered"] <= 30
    card = (await learner.act("start_lesson", **unknown))["approval"]
    assert (card["kind"], "قطعی نیست" in card["preview_fa"]) == ("approve_roadmap", True)
    assert (await learner.progress())["level"] is None
    await learner.confirm(card)
    assert (await learner.progress())["level"] == step["estimated_level"] == "B1"


async def test_n04_a_started_quiz_asks_about_its_lesson_and_shows_no_key(learner, evidence):
    lesson = await learner.begin(current_level="A2")
    reply = await Chat(learner).say("برای آزمون آماده‌ام")
    evidence("reply", reply["text"])
    assert [one["page"] for one in reply["suggestions"]] == ["/study"]
    await learner.post(f"/v1/lessons/{lesson['lesson_id']}/quiz-start")
    started, page = await learner.lesson(), (await learner.request("GET", f"/quiz/{lesson['lesson_id']}")).text
    evidence("topics", sorted({question["topic"] for question in started["quiz"]["questions"]}))
    assert started["quiz"]["started"]
    assert all(id_ in page for id_ in expected.question_ids(started))
    expected.assert_only_its_own_questions(started)
    expected.assert_no_key(started, started, page, reply)


async def test_n05_eighty_five_is_explained_and_the_next_lesson_is_only_proposed(learner, evidence):
    lesson = await learner.begin(current_level="A2")
    answers, _, _ = expected.with_a_slip(lesson, wrong=1)
    result = await learner.act("submit_quiz", lesson_id=lesson["lesson_id"], answers=answers)
    evidence("result", {name: result[name] for name in ("score", "next_action", "review_topics")})
    assert (result["score"], result["passed"], result["next_action"]) == (85, True, "propose_next_lesson")
    missed = [one for one in result["feedback"] if one["status"] != "correct"]
    assert [one["status"] for one in missed] == ["incorrect", "partially_correct"]
    assert all(one["correct_answer"] and expected.is_persian(one["explanation_fa"]) for one in missed)
    assert result["review_topics"]
    waiting = await learner.act("start_lesson")
    assert (waiting["lesson"], waiting["approval"]["kind"]) == (None, "advance_lesson")


async def test_n06_sixty_brings_the_same_objective_taught_another_way(learner, evidence):
    lesson = await learner.begin(current_level="A2")
    result, again = await learner.submit(lesson, wrong=4), await learner.lesson()
    evidence("score and methods", (result["score"], lesson["lesson"]["method"], again["lesson"]["method"]))
    assert (result["score"], result["next_action"], result["approval"]) == (60, "reteach_same_objective", None)
    expected.assert_retaught(lesson, again)
    assert (await learner.progress())["completed_lessons"] == []


async def test_n07_flashcards_are_whole_and_cover_only_what_was_taught(learner, evidence):
    lesson = await learner.begin()
    reply = await Chat(learner).say("فلش‌کارت‌های درس جاری را بده")
    evidence("reply", reply["text"])
    assert calls(reply) == [("flashcards_list", "ok")]
    assert len(reply["text"].splitlines()) == len(lesson["flashcards"]) > 0
    for card in lesson["flashcards"]:
        assert all(part and part in reply["text"] for part in (card["front"], card["back"], card["example"]))
        assert lesson["course_lesson_id"] in card["tags"]
    taught = {card.front for card in load_lesson(lesson["course_lesson_id"]).flashcards}
    assert {card["front"] for card in lesson["flashcards"]} <= taught


async def test_n09_a_change_of_dialect_is_explained_before_it_applies(learner, evidence):
    await learner.begin()
    chat = Chat(learner)
    reply = await chat.say("می‌خواهم لهجه را از آمریکایی به بریتانیایی تغییر دهم")
    evidence("card", reply["approval"]["preview_fa"])
    assert "املا و واژه‌های درس‌ها عوض می‌شود" in reply["approval"]["preview_fa"]
    assert (await learner.progress())["preferences"]["dialect"] == "american"
    ok(await chat.press(reply))
    assert (await learner.progress())["preferences"]["dialect"] == "british"
