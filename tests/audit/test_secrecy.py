"""What is not yet told to a learner is told by no audit either."""

import json

import pytest

from tests.review.answers import answer_replacement, hand_in, result_when
from tests.review.queue import decide, flagged_case
from tests.support.classes import Room, refusal, sit
from tests.support.stack import eventually

VERDICT_WORDS = ('"points"', '"correct_answer"', '"accepted"', '"score"', '"needs_review"')


@pytest.fixture(scope="module")
async def operator(people):
    return await people("operator")


async def all_that_is_shown(operator, learner, last_event):
    async def recorded():
        events = (await operator.get("/v1/audit/events", learner=learner.id, limit=200))["events"]
        return last_event in [event["type"] for event in events] and events

    export = await learner.confirm((await learner.act("export_data"))["approval"])
    return json.dumps([export, await eventually(recorded), await operator.get("/v1/audit/state", learner=learner.id)])


async def test_a_held_result_is_in_no_export_search_replay_or_explanation(operator, learner):
    lesson = await learner.begin(current_level="A2")
    held = await hand_in(learner, lesson, wrong=2)
    shown = await all_that_is_shown(operator, learner, "quiz_held")
    assert "Well," in shown
    assert not [word for word in VERDICT_WORDS if word in shown]
    path = f"/v1/attempts/{lesson['lesson_id']}/explanation?learner_id={learner.id}"
    assert [(await one.request("GET", path)).status_code for one in (learner, operator)] == [409, 409]

    await answer_replacement(learner, lesson, held, right=False)
    await decide(operator, await flagged_case(learner, lesson))
    await result_when(learner, lesson, lambda result: result["passed"])
    why = await operator.get(path)
    assert (why["first_score"], why["score"], why["agrees_today"]) == (70, 80, True)
    assert [mark["counted"] for mark in why["marks"]] == [True] * 10 + [False]
    assert [(one["after"], one["by"], one["reason"]) for one in why["overrides"]] == [
        ("correct", operator.id, "معنا همان است")
    ]
    assert "معنا همان است" in (await operator.request("GET", f"/attempts/latest?learner_id={learner.id}")).text


async def test_an_exam_is_explained_only_after_its_close_and_to_its_own_teacher(people, operator):
    room, other = await Room.open(people), await Room.open(people)
    learner, writing = await room.join("سارا"), await room.join("رضا")
    await other.join("سارا", learner=learner)
    exam = await room.schedule()
    await sit(learner, exam, wrong=2)
    await writing.post(f"{exam}/paper/start")
    assert await refusal(writing, "POST", "/v1/me/exports") == (409, "LOCKED_DURING_TEST")
    path = f"/v1/attempts/{exam.split('/')[-1]}/explanation?learner_id={learner.id}"
    shown = await all_that_is_shown(operator, learner, "exam_handed_in")
    filled_in = shown.replace('"score": null', "").replace('"points": {}', "")
    assert not [word for word in VERDICT_WORDS if word in filled_in]
    assert {(await one.request("GET", path)).status_code for one in (learner, room.teacher, operator)} == {404}

    await room.teacher.post(f"{exam}/close")

    async def graded():
        return (await learner.get(f"{exam}/paper"))["score"]

    await eventually(graded)
    why = await room.teacher.get(path)
    assert (why["score"], why["agrees_today"], len(why["marks"])) == (80, True, 10)
    assert (await other.teacher.request("GET", path)).status_code == 404
    assert (await learner.request("GET", f"/attempts/{why['lesson_id']}")).status_code == 200


async def test_a_teacher_explains_a_members_quiz_until_the_member_is_erased(people):
    room = await Room.open(people)
    learner = await room.join("سارا")
    await learner.submit(await learner.begin(), wrong=3)
    path = f"/v1/attempts/latest/explanation?learner_id={learner.id}"
    assert (await room.teacher.get(path))["score"] == 70
    await learner.confirm((await learner.act("delete_data"))["approval"])
    assert (await room.teacher.request("GET", path)).status_code == 403
    assert "سارا" not in (await room.teacher.request("GET", room.page)).text
