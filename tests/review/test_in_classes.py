from contextlib import closing
from datetime import timedelta

import pytest

from pelleh_grading.attempts.handlers import stop_waiting_for_teachers
from pelleh_grading.service import FEATURES
from pelleh_shared.contracts.classes import CreateClass, JoinClass, LeaveClass
from pelleh_shared.ids import new_id, now
from pelleh_shared.messages import Call
from pelleh_shared.runtime.context import Context
from tests.review.answers import answer_replacement, flaggable, hand_in, result_when
from tests.review.queue import appeal_first, by_card, decide, flagged_case, learner_asked, queue_of, scores_become
from tests.support.stack import eventually, storage_of


@pytest.fixture
async def teacher(people):
    return await people("teacher")


@pytest.fixture
async def room(people, teacher, learner):
    room = await people.ask(teacher, CreateClass(name="کلاس شنبه"))
    await by_card(people, learner, JoinClass(code=room.join_code, name="مینا"))
    return room


async def test_a_learner_in_a_class_waits_for_their_own_teacher(people, teacher, learner, room):
    lesson = await learner.begin(current_level="A2")
    held = await hand_in(learner, lesson, wrong=2)
    assert (held["status"], held["replacement"]) == ("review_pending", None)
    assert "مهلت بازبینی" in (await learner.request("GET", f"/results/{lesson['lesson_id']}")).text
    [case] = (await queue_of(teacher)).values()
    assert case["blocking"]
    other = await people("teacher")
    await people.ask(other, CreateClass(name="کلاس دیگر"))
    assert (await queue_of(other), (await decide(other, case["case_id"])).status_code) == ({}, 404)
    assert (await other.request("GET", f"/v1/reviews?class_id={room.class_id}")).status_code == 403

    await decide(teacher, case["case_id"])
    result = await result_when(learner, lesson, lambda result: "score" in result)
    assert (result["score"], result["approval"]["status"]) == (80, "pending")
    assert await queue_of(teacher) == {}


@pytest.mark.usefixtures("room")
async def test_a_teacher_who_does_not_decide_in_time_holds_nobody_up(stack, learner):
    lesson = await learner.begin(current_level="A2")
    await hand_in(learner, lesson, wrong=2)
    storage = storage_of(stack, "grading", FEATURES.views)

    async def two_days_later():
        later = now() + timedelta(hours=48)
        await stop_waiting_for_teachers(Context(storage, None, Call(command_id=new_id()), at=later))
        return (step := await learner.act("start_lesson"))["replacement"] and step

    with closing(storage.client):
        held = await eventually(two_days_later)
    assert (await answer_replacement(learner, lesson, held, right=True))["score"] == 80


async def test_a_teachers_accepted_answer_holds_for_their_class_alone(people, teacher, learner, room):
    lesson = await learner.begin(current_level="B2")
    question, join = flaggable(lesson)[0], JoinClass(code=room.join_code, name="سارا")
    outsider, outsiders_lesson = await learner_asked(people, question, "B2")
    classmate, classmates_lesson = await learner_asked(people, question, "B2", join)
    for person, quiz in ((learner, lesson), (outsider, outsiders_lesson), (classmate, classmates_lesson)):
        assert (await hand_in(person, quiz, wrong=0, flagged=question))["score"] == 90

    await decide(teacher, await flagged_case(learner, lesson), accept_into_key=True)
    await scores_become(classmate, [(100, True)])
    for joining, score in ((join, 100), (None, 90)):
        person, quiz = await learner_asked(people, question, "B2", joining)
        assert (await hand_in(person, quiz, wrong=0, flagged=question))["score"] == score
    await scores_become(outsider, [(90, True)])
    assert [one["class_id"] for one in (await teacher.get("/v1/key-variants"))["variants"]] == [room.class_id]


async def test_a_teacher_sees_appeals_and_mistakes_only_while_the_learner_is_a_member(people, teacher, learner, room):
    lesson = await learner.begin()
    await learner.submit(lesson, wrong=1)
    case_id = (await appeal_first(learner, lesson))["case_id"]
    assert list(await queue_of(teacher)) == [case_id]
    assert (await teacher.get("/v1/mistakes", learner_id=learner.id))["quizzes"] == 1
    await people.ask(learner, LeaveClass(class_id=room.class_id))
    assert (await queue_of(teacher), (await decide(teacher, case_id)).status_code) == ({}, 404)
    assert (await teacher.request("GET", f"/v1/mistakes?learner_id={learner.id}")).status_code == 403
