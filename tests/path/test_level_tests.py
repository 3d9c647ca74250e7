from datetime import UTC, datetime

import pytest
from playwright.async_api import expect

from pelleh_lesson.course import outline
from pelleh_lesson.learner.events import LessonCancelled, LessonReady, PlanApproved
from pelleh_lesson.lessons.rules import LESSON, Deliver
from pelleh_lesson.level_tests.rules import LEVEL_TEST, SITTING, Begin, Lapse, require_sitting
from pelleh_shared.contracts.curriculum import GetUnit
from pelleh_shared.contracts.lessons import StartLesson
from pelleh_shared.contracts.plans import Plan
from pelleh_shared.refusal import Refusal
from tests.cycle.test_pages import take_quiz
from tests.review.answers import answer_replacement, bank_of, flaggable, unlisted
from tests.support.browser import page_of
from tests.support.deciders import given
from tests.support.people import answers_for
from tests.support.stack import eventually

NOW = datetime(2027, 1, 1, tzinfo=UTC)


async def pass_lessons(learner, level):
    """As a client that knows only three actions. It stops before the call that would start the test."""
    taken = []
    for _ in (one for one in outline() if one.level == level):
        lesson = await learner.lesson()
        taken.append(lesson["course_lesson_id"])
        await learner.confirm((await learner.submit(lesson))["approval"])
    return taken


async def rereading_becomes(learner, lesson_id, status):
    async def check():
        return (await learner.request("GET", f"/v1/course/{lesson_id}")).status_code == status

    await eventually(check)


def ids_of(test):
    return {question["id"] for question in test["quiz"]["questions"]}


def test_a_sitting_takes_answers_only_between_its_start_and_its_end():
    plan = Plan(level="A1", goal="سفر", daily_minutes=5, dialect="either", focus=("grammar",))
    planned = PlanApproved(plan=plan, lesson_id="a1-test")
    [requested] = given(LESSON, planned).when(Deliver("d")).events
    assert requested.quiz.size == 20
    due = given(LEVEL_TEST, planned, requested, LessonReady(delivery_id="d", questions=()))
    running = due.after(Begin("d", NOW))
    running.when(Begin("d", NOW + SITTING / 2)).then()
    running.when(Lapse(NOW + SITTING / 2)).then()
    running.when(Lapse(NOW + SITTING)).then(LessonCancelled)
    require_sitting(running.state, "d", NOW)
    for state, code in ((due.state, "TEST_NOT_STARTED"), (running.state, "TEST_TIME_OVER")):
        with pytest.raises(Refusal, match=code):
            require_sitting(state, "d", NOW + SITTING)


async def test_three_actions_walk_over_a_level_boundary_to_the_end_of_the_course(people, learner):
    await learner.begin(current_level="C1", goal="کار", daily_minutes=5)
    assert (await learner.request("GET", "/v1/course/c1-01")).status_code == 404
    taken = await pass_lessons(learner, "C1")
    steps = [step["id"] for stage in (await learner.get("/v1/roadmap"))["stages"] for step in stage["lessons"]]
    assert steps[:17] == [*taken, "c1-test"]
    assert taken != sorted(taken)
    assert (await people.ask(learner, StartLesson())).lesson.quiz.questions == ()

    first = await learner.lesson()
    assert (first["kind"], len(ids_of(first))) == ("level_test", 20)
    await rereading_becomes(learner, "c1-01", 409)
    with pytest.raises(Refusal, match="LOCKED_DURING_TEST"):
        await people.ask(learner, GetUnit(unit_id="c1-01"))
    failed = await learner.submit(first, wrong=5)
    missed = {bank_of(first)[one["id"]].topic for one in first["quiz"]["questions"][:5]}
    assert (failed["status"], {one["id"] for one in failed["revisit"]}) == ("remediation_required", missed)
    await rereading_becomes(learner, min(missed), 200)

    retake = await learner.lesson()
    assert not ids_of(retake) & ids_of(first)
    await rereading_becomes(learner, "c1-01", 409)
    assert (await learner.request("GET", f"/v1/lessons/{first['lesson_id']}/result")).status_code == 409
    card = (await learner.submit(retake, wrong=4))["approval"]
    assert "C2" in card["preview_fa"]
    assert (await learner.progress())["level"] == "C1"
    await learner.confirm(card)

    await pass_lessons(learner, "C2")
    left = await learner.lesson()
    await rereading_becomes(learner, "c2-01", 409)
    await learner.post("/v1/level-test/leave")
    await rereading_becomes(learner, "c2-01", 200)
    last = await learner.lesson()
    assert not ids_of(last) & ids_of(left)
    await learner.confirm((await learner.submit(last))["approval"])
    assert (await learner.act("start_lesson", current_level="C2"))["status"] == "course_complete"
    progress = await learner.progress()
    assert (len(progress["completed_lessons"]), progress["passed_levels"]) == (28, ["C1", "C2"])

    await learner.confirm(await learner.post("/v1/plan/changes", {"restart_level": True}))
    again = await learner.lesson()
    await learner.confirm((await learner.submit(again))["approval"])
    assert [again["course_lesson_id"], (await learner.lesson())["course_lesson_id"]] == ["c1-01", "c1-02"]
    assert len((await learner.progress())["completed_lessons"]) == 28


async def test_answers_that_could_not_be_checked_do_not_fail_a_level_test(learner):
    await learner.begin(current_level="C2", passing_score=100)
    await pass_lessons(learner, "C2")
    test = await learner.lesson()
    flagged = flaggable(test)[:3]
    assert len(flagged) == 3
    answers = [
        one | {"answer": unlisted(bank_of(test)[one["question_id"]])} if one["question_id"] in flagged else one
        for one in answers_for(test)
    ]
    result = await learner.act("submit_quiz", lesson_id=test["lesson_id"], answers=answers)
    for _ in range(2):
        assert result["status"] == "review_pending"
        assert (await learner.request("GET", "/v1/course/c2-01")).status_code == 409
        result = await answer_replacement(learner, test, result, right=True)
    assert (result["status"], result["score"]) == ("approval_required", 100)
    assert {one["question_id"] for one in result["feedback"] if not one["counted"]} == set(flagged)
    await rereading_becomes(learner, "c2-01", 200)


async def test_on_a_phone_a_test_is_never_stored_and_a_failure_leads_to_its_lessons(stack, browser, learner):
    await learner.begin(current_level="C2", daily_minutes=60)
    await pass_lessons(learner, "C2")
    stored = "async () => (await (await caches.open('pages')).keys()).map(({ url }) => new URL(url).pathname)"
    async with page_of(browser, stack, learner) as page:
        await page.goto("/study")
        await page.evaluate("navigator.serviceWorker.ready")
        await page.reload()
        await expect(page.locator(".question")).to_have_count(0)
        assert (await learner.request("GET", "/v1/course/c2-01")).status_code == 200
        await page.get_by_role("button", name="شروع آزمون").click()
        await expect(page.locator(".question")).to_have_count(20)
        await expect(page.locator("main")).to_contain_text("پایان وقت")
        assert await page.evaluate(stored) == ["/study"]
        await page.get_by_role("link", name="رها کردن آزمون").click()
        await page.get_by_role("button", name="رها کردن").click()

        await take_quiz(page, learner, wrong=6)
        await expect(page.locator(".score strong")).to_have_text("۷۰")
        await page.locator("a[href^='/course/c2-']").first.click()
        await expect(page.locator("main")).to_contain_text("همین درس، از راهی دیگر")
