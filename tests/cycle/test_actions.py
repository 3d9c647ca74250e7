import asyncio

import pytest

from tests.support.people import PROFILE, answers_for
from tests.support.stack import events_of


def ids(lesson):
    return {question["id"] for question in lesson["quiz"]["questions"]}


def examples(lesson):
    return {example["english"] for example in lesson["lesson"]["examples"]}


async def test_no_plan_exists_until_its_card_is_confirmed(learner):
    card = (await learner.act("start_lesson", **PROFILE))["approval"]
    assert (card["kind"], card["status"]) == ("approve_roadmap", "pending")
    assert (await learner.progress())["goal"] is None
    assert (await learner.confirm(card))["status"] == "approved"
    assert (await learner.progress())["goal"] == PROFILE["goal"]


async def test_asking_again_returns_the_open_lesson(learner):
    lesson = await learner.begin()
    assert (await learner.act("start_lesson", **PROFILE))["lesson"] == lesson
    assert (await learner.act("get_progress"))["active_lesson_id"] == lesson["lesson_id"]
    types = {question["type"] for question in lesson["quiz"]["questions"]}
    assert types == {"multiple_choice", "fill_blank", "translation", "short_answer"}


async def test_a_fail_teaches_the_same_objective_another_way_with_new_questions(learner):
    lessons = [await learner.begin()]
    for _ in range(2):
        result = await learner.submit(lessons[-1], wrong=3)
        assert (result["status"], result["score"], result["passed"]) == ("remediation_required", 70, False)
        assert result["review_topics"]
        lessons.append(await learner.lesson())
    assert len({lesson["objectives"][0] for lesson in lessons}) == 1
    assert len({lesson["lesson"]["method"] for lesson in lessons}) == 3
    assert len(set().union(*map(ids, lessons))) == 30
    assert not examples(lessons[0]) & examples(lessons[1])
    await learner.submit(lessons[-1], wrong=3)
    fourth = await learner.lesson()
    assert ids(fourth) == ids(lessons[0])
    assert all(question["repeated"] for question in fourth["quiz"]["questions"])


async def test_exactly_eighty_passes_and_only_the_card_opens_the_next_lesson(learner):
    result = await learner.submit(await learner.begin(), wrong=2)
    assert (result["status"], result["score"], result["next_action"]) == (
        "approval_required",
        80,
        "propose_next_lesson",
    )
    assert (await learner.act("start_lesson"))["approval"] == result["approval"]
    await learner.confirm(result["approval"])
    assert (await learner.lesson())["course_lesson_id"] == "a1-02"
    assert (await learner.progress())["completed_lessons"] == ["a1-01"]


async def test_a_rejected_card_loses_no_pass(learner):
    first = (await learner.submit(await learner.begin()))["approval"]
    assert (await learner.confirm(first, approved=False))["status"] == "rejected"
    second = (await learner.act("start_lesson"))["approval"]
    assert second["approval_id"] != first["approval_id"]
    await learner.confirm(second)
    assert (await learner.lesson())["course_lesson_id"] == "a1-02"


async def test_twenty_simultaneous_confirmations_cause_one_effect(stack, learner):
    card = (await learner.submit(await learner.begin()))["approval"]
    presses = (learner.send("approve", approval_id=card["approval_id"], approved=True) for _ in range(20))
    assert sorted(response.status_code for response in await asyncio.gather(*presses)) == [200] + [404] * 19
    assert [name for name, _ in await events_of(stack, "lesson", learner.id)].count("LessonAdvanced") == 1


async def test_used_foreign_and_unknown_cards_get_one_refusal(people, learner):
    used = (await learner.act("start_lesson", **PROFILE))["approval"]
    await learner.confirm(used)
    foreign = (await (await people()).act("start_lesson", **PROFILE))["approval"]
    card_ids = (used["approval_id"], foreign["approval_id"], "unknown", "a.> *")
    refusals = [await learner.send("approve", approval_id=id_, approved=True) for id_ in card_ids]
    assert {(refusal.status_code, refusal.json()["code"]) for refusal in refusals} == {(404, "APPROVAL_NOT_FOUND")}
    assert len({refusal.text for refusal in refusals}) == 1


async def test_a_card_runs_its_stored_input_and_not_the_clients(learner):
    card = (await learner.act("start_lesson", **PROFILE))["approval"]
    forged = {"plan": card["payload"]["plan"] | {"level": "C2"}}
    await learner.act("approve", approval_id=card["approval_id"], approved=True, kind="x", payload=forged)
    assert (await learner.progress())["level"] == "A1"


async def test_permission_is_checked_again_at_confirmation(people, learner):
    card = (await learner.act("start_lesson", **PROFILE))["approval"]
    await (await people("operator")).post("/v1/accounts/roles", {"name": learner.name, "roles": ["auditor"]})
    assert (await learner.send("approve", approval_id=card["approval_id"], approved=True)).status_code == 403
    assert (await learner.get(f"/v1/approvals/{card['approval_id']}"))["status"] == "failed"


async def test_a_plan_change_is_explained_and_an_overtaken_card_is_stale(learner):
    lesson = await learner.begin()
    british = (await learner.act("start_lesson", preferences={"dialect": "british"}))["approval"]
    stricter = await learner.post("/v1/plan/changes", {"changes": {"passing_score": 90}})
    assert "املا" in british["preview_fa"]
    assert (await learner.progress())["preferences"]["dialect"] == "american"
    await learner.confirm(stricter)
    stale = await learner.send("approve", approval_id=british["approval_id"], approved=True)
    assert (stale.status_code, stale.json()["code"]) == (409, "APPROVAL_STALE")
    assert (await learner.submit(lesson, wrong=2))["passed"], "the open quiz keeps its pass mark"


async def test_blanks_are_listed_and_reveal_nothing_until_the_quiz_is_completed(learner):
    lesson = await learner.begin()
    *given, last = answers_for(lesson)
    draft = await learner.act("submit_quiz", lesson_id=lesson["lesson_id"], answers=given)
    assert (draft["status"], draft["missing"]) == ("incomplete", [last["question_id"]])
    assert not {"score", "feedback"} & draft.keys()
    assert (await learner.act("submit_quiz", lesson_id=lesson["lesson_id"], answers=[last]))["score"] == 100


async def test_finishing_anyway_scores_blanks_zero(learner):
    lesson = await learner.begin()
    given = answers_for(lesson)[:4]
    assert (await learner.act("submit_quiz", lesson_id=lesson["lesson_id"], answers=given, finish=True))["score"] == 40


async def test_the_persian_layout_is_sent_back_for_retyping_with_no_mark_lost(learner):
    lesson = await learner.begin(current_level="A2")
    *given, last = answers_for(lesson)
    sent_back = await learner.act(
        "submit_quiz", lesson_id=lesson["lesson_id"], answers=[*given, last | {"answer": "اثممخ"}]
    )
    assert (sent_back["status"], sent_back["missing"], sent_back["retype"]) == (
        "incomplete",
        [last["question_id"]],
        True,
    )
    assert (await learner.act("submit_quiz", lesson_id=lesson["lesson_id"], answers=[last]))["score"] == 100


async def test_bad_ids_are_refused_with_nothing_changed(stack, people, learner):
    lesson, foreign = await learner.begin(), await (await people()).begin()
    answers, before = answers_for(lesson), await events_of(stack, "lesson", learner.id)
    for lesson_id, sent, code in [
        (lesson["lesson_id"], [*answers, {"question_id": "nope", "answer": "x"}], "INVALID_ANSWERS"),
        (lesson["lesson_id"], [*answers, answers[0]], "INVALID_ANSWERS"),
        (foreign["lesson_id"], answers_for(foreign), "LESSON_NOT_FOUND"),
    ]:
        assert (await learner.send("submit_quiz", lesson_id=lesson_id, answers=sent)).json()["code"] == code
    assert await events_of(stack, "lesson", learner.id) == before


async def test_nobody_reads_anothers_result(people, learner):
    lesson = await learner.begin()
    await learner.submit(lesson)
    assert (await (await people()).request("GET", f"/v1/lessons/{lesson['lesson_id']}/result")).status_code == 404


@pytest.mark.parametrize("wrong", [0, 5])
async def test_a_delivery_is_graded_once_and_a_keyed_retry_gets_the_same_answer(learner, wrong):
    lesson = await learner.begin()
    first = await learner.submit(lesson, wrong, key="k")
    assert await learner.submit(lesson, wrong, key="k") == first
    other = {"lesson_id": lesson["lesson_id"], "answers": answers_for(lesson, 1)}
    assert (await learner.send("submit_quiz", key="k", **other)).json()["code"] == "IDEMPOTENCY_CONFLICT"
    assert (await learner.send("submit_quiz", **other)).status_code in (404, 409)
    assert len((await learner.progress())["recent_scores"]) == 1


async def test_a_keyed_confirmation_can_be_repeated(learner):
    card = (await learner.act("start_lesson", **PROFILE))["approval"]
    for _ in range(2):
        assert (await learner.act("approve", key="k", approval_id=card["approval_id"], approved=True))[
            "status"
        ] == "approved"


async def test_five_minutes_a_day_gets_a_small_lesson(learner):
    lesson = await learner.begin(daily_minutes="۵")
    assert len(lesson["quiz"]["questions"]) == 5


async def test_a_service_acts_for_any_learner_but_confirms_only_with_the_scope(people, learner):
    plain, trusted = await people("service"), await people("service", scopes=("confirm",))
    assert (await learner.send("get_progress", user_id=plain.name)).status_code == 403
    card = (await plain.act("start_lesson", user_id=learner.name, **PROFILE))["approval"]
    confirmation = {"user_id": learner.name, "approval_id": card["approval_id"], "approved": True}
    assert (await plain.send("approve", **confirmation)).status_code == 403
    assert (await trusted.act("approve", **confirmation))["status"] == "approved"
    assert (await learner.progress())["level"] == "A1"
