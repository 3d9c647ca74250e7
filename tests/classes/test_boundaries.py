"""Where one class's work meets the learner's own study, another class and an exam."""

import pytest

from pelleh_lesson.classes.tries import EFFORT, Effort, Submit
from pelleh_lesson.learner.state import Delivery, Learner
from pelleh_shared.contracts.lessons import SubmitQuiz
from pelleh_shared.contracts.quizzes import Hold, ShownQuestion
from pelleh_shared.ids import now
from tests.review.queue import decide, queue_of
from tests.support.classes import Room, do_homework, refusal, sit
from tests.support.deciders import Scenario
from tests.support.stack import eventually


@pytest.fixture
async def room(people):
    return await Room.open(people)


async def appeal_homework(learner, done):
    missed = next(one["question_id"] for one in done["feedback"] if one["status"] != "correct")
    return (await learner.post("/v1/appeals", {"lesson_id": done["last_try_id"], "question_id": missed}))["case_id"]


async def work_becomes(learner, assignment, status):
    async def check():
        return (await learner.get(f"{assignment}/homework"))["assignment"]["work"]["status"] == status

    await eventually(check)


async def test_homework_passed_on_appeal_moves_nobody_along_their_roadmap(room):
    learner = await room.join("سارا")
    lesson = await learner.begin()
    assignment = await room.assign(lesson_id=lesson["course_lesson_id"])
    await decide(room.teacher, await appeal_homework(learner, await do_homework(learner, assignment, wrong=3)))
    await work_becomes(learner, assignment, "done")
    assert (await learner.progress())["completed_lessons"] == []
    assert (await learner.lesson())["lesson_id"] == lesson["lesson_id"]


async def test_the_link_to_a_homeworks_result_leads_to_that_homework(room):
    learner, assignment = await room.join("سارا"), await room.assign()
    try_id = (await do_homework(learner, assignment))["last_try_id"]
    assert (await learner.get(f"/v1/lessons/{try_id}/result"))["approval"] is None
    page = await learner.request("GET", f"/results/{try_id}")
    assert page.headers["location"] == f"{room.page}/homework/{assignment.rpartition('/')[2]}"
    assert (await learner.request("GET", "/results/hw.no.try")).status_code == 404


def test_a_blank_answer_to_a_homeworks_replacement_question_leaves_it_waiting():
    hold = Hold(replacement=ShownQuestion(id="q", type="translation", prompt="سلام"))
    held = Delivery(id="try", lesson_id="a1-03", passing_score=80, failures=0, phase="submitted", hold=hold)
    blank = Submit(SubmitQuiz(lesson_id="try", answers=()), {}, now())
    Scenario(EFFORT, Effort(quiz=Learner(delivery=held))).when(blank).then()


async def test_homework_is_seen_and_judged_by_its_own_teacher_alone(people, room):
    other, learner = await Room.open(people), await room.join("سارا")
    await other.join("سارا", learner=learner)
    done = await do_homework(learner, await room.assign(), wrong=3)
    case_id = await appeal_homework(learner, done)
    assert (list(await queue_of(room.teacher)), await queue_of(other.teacher)) == ([case_id], {})
    assert (await decide(other.teacher, case_id)).status_code == 404
    path = f"/v1/attempts/{done['last_try_id']}/explanation?learner_id={learner.id}"
    assert all(mark["answer"] for mark in (await room.teacher.get(path))["marks"])
    assert (await other.teacher.request("GET", path)).status_code == 404


async def test_a_teacher_sees_the_marks_of_a_members_own_study_and_not_what_they_typed(room):
    learner = await room.join("سارا")
    await learner.submit(await learner.begin(), wrong=3)
    why = await room.teacher.get("/v1/attempts/latest/explanation", learner_id=learner.id)
    assert (why["score"], {(one["answer"], one["explanation_fa"]) for one in why["marks"]}) == (70, {(None, None)})
    assert "پاک شده" not in (await room.teacher.request("GET", f"/attempts/latest?learner_id={learner.id}")).text


async def test_an_earlier_papers_answers_are_locked_during_the_next_exam(room):
    learner, first, second = await room.join("سارا"), await room.schedule(), await room.schedule()
    await sit(learner, first)
    await room.teacher.post(f"{first}/close")
    assert (await learner.get(f"{first}/paper"))["feedback"]
    await learner.post(f"{second}/paper/start")
    assert await refusal(learner, "GET", f"{first}/paper") == (409, "LOCKED_DURING_TEST")
    assert await refusal(learner, "POST", f"{first}/paper/start") == (409, "EXAM_HANDED_IN")


async def test_a_homework_mistakes_flashcard_has_its_questions_options(room):
    learner, assignment = await room.join("سارا"), await room.assign()
    first = (await learner.post(f"{assignment}/homework/start"))["lesson"]["quiz"]["questions"][0]
    await do_homework(learner, assignment, wrong=1)
    [card] = (await learner.get("/v1/flashcards", source="mistake"))["cards"]
    assert first["options"]
    assert all(f"- {option}" in card["front"] for option in first["options"])


async def test_an_operator_makes_a_class_only_for_a_teacher(people):
    operator, teacher, learner = await people("operator"), await people("teacher"), await people()

    async def create_for(teacher_id):
        return await operator.request("POST", "/v1/classes", json={"name": "نهم", "teacher_id": teacher_id})

    for other in (learner.id, "0" * 24):
        assert (await create_for(other)).json()["code"] == "NOT_A_TEACHER"
    assert (await create_for(teacher.id)).status_code == 200
