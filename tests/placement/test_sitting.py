from datetime import UTC, datetime, timedelta

from playwright.async_api import expect

from pelleh_grading.placement.handlers import pool
from pelleh_grading.placement.rules import IDLE_LIMIT, PLACEMENT, Turn
from pelleh_grading.placement.wording import DONT_KNOW
from pelleh_shared.contracts.placement import AnswerPlacement, PausePlacement, StartPlacement
from tests.review.queue import propose
from tests.support.browser import page_of
from tests.support.deciders import given
from tests.support.people import PROFILE, right_answer

NOW = datetime(2027, 1, 1, tzinfo=UTC)
UNKNOWN = PROFILE | {"current_level": "unknown"}


def turn(command, at=NOW):
    return Turn(command, at, pool(), "seed")


def answer_of(question_id, knows_up_to):
    item, question = next(pair for pair in pool().items() if pair[0].id == question_id)
    return right_answer(question) if item.level <= knows_up_to else DONT_KNOW


async def is_locked(learner):
    response = await learner.request("POST", "/v1/writing/check", json={"text": "I am here."})
    assert response.status_code in (200, 409), response.text
    return response.status_code == 409


def test_an_answer_counts_only_for_the_open_question_of_a_running_test():
    given(PLACEMENT).when(turn(AnswerPlacement(question_id="q", answer=DONT_KNOW))).refused("PLACEMENT_NOT_RUNNING")
    running = given(PLACEMENT).after(turn(StartPlacement()))
    answer = AnswerPlacement(question_id=running.state.asked.question.id, answer="نمي دانم")
    running.when(turn(answer.but(question_id="other"))).refused("PLACEMENT_MOVED_ON")
    running.when(turn(answer.but(answer="banana split"))).refused("INVALID_ANSWER")
    running.when(turn(answer, NOW + IDLE_LIMIT)).refused("PLACEMENT_NOT_RUNNING")
    running.after(turn(PausePlacement())).when(turn(answer)).refused("PLACEMENT_NOT_RUNNING")
    assert [one.outcome for one in running.after(turn(answer), turn(answer)).state.answers] == ["unknown"]


def test_a_question_left_open_while_help_was_unlocked_is_not_asked_again():
    running = given(PLACEMENT).after(turn(StartPlacement()))
    running.when(turn(StartPlacement())).then()
    resumed = running.after(turn(StartPlacement(), NOW + timedelta(days=1))).state
    assert resumed.asked.question.id != running.state.asked.question.id


async def test_an_unknown_level_is_placed_through_actions_and_the_card_calls_it_an_estimate(learner):
    required = await learner.act("start_lesson", **UNKNOWN)
    assert (required["status"], required["placement"]["question"]) == ("placement_required", None)
    assert "start_placement" in required["message"]
    assert not await is_locked(learner)

    step = await learner.act("start_placement")
    assert await is_locked(learner)
    while question := step["question"]:
        assert step.keys() == {"status", "message", "answered", "question", "estimated_level", "profile"}
        assert (question["options"][-1], question["topic"], step["estimated_level"]) == (DONT_KNOW, "", None)
        step = await learner.act("answer_placement", question_id=question["id"], answer=answer_of(question["id"], "B1"))
    assert (step["status"], step["estimated_level"]) == ("finished", "B1")
    assert not await is_locked(learner)

    card = (await learner.act("start_lesson", **UNKNOWN))["approval"]
    assert "برآوردِ آزمون تعیین سطح" in card["preview_fa"]
    await learner.confirm(card)
    assert (await learner.act("start_lesson", **UNKNOWN))["lesson"]["course_lesson_id"] == "b1-01"


async def test_a_pause_unlocks_help_hides_the_question_and_keeps_the_answers(learner):
    first = (await learner.post("/v1/placement"))["question"]
    await learner.post("/v1/placement/answers", {"question_id": first["id"], "answer": DONT_KNOW})
    await learner.post("/v1/placement/pause")
    paused = await learner.get("/v1/placement")
    assert (paused["status"], paused["question"], await is_locked(learner)) == ("paused", None, False)
    assert (await learner.post("/v1/placement"))["answered"] == 1
    assert await is_locked(learner)
    assert (await learner.post("/v1/placement", {"restart": True}))["answered"] == 0


async def test_a_card_for_placement_starts_nothing_by_itself(people, learner):
    assert "تعیین سطح" in (await propose(people, learner, "learner", StartPlacement())).preview_fa
    assert (await learner.get("/v1/placement"))["status"] == "not_started"


async def test_the_plan_form_leads_through_placement_without_losing_what_was_typed(stack, browser, learner):
    async with page_of(browser, stack, learner) as page:
        await page.goto("/plan")
        await page.locator("[name=level][value=unknown]").check()
        await page.locator("[name=goal]").fill("مهاجرت کاری")
        await page.locator("[name=daily_minutes]").fill("۴۵")
        await page.locator("[name=focus][value=writing]").check()
        await page.get_by_role("button", name="دیدن پیشنهاد").click()
        await page.locator("[type=radio]").first.check()
        await page.get_by_role("button", name="ثبت پاسخ").click()
        await expect(page.locator("h2")).to_contain_text("پرسش ۲")
        await page.get_by_role("button", name=DONT_KNOW).click()
        await expect(page.locator("h2")).to_contain_text("پرسش ۳")
        step = await learner.get("/v1/placement")
        while question := step["question"]:
            step = await learner.post("/v1/placement/answers", {"question_id": question["id"], "answer": DONT_KNOW})

        await page.goto("/plan")
        await expect(page.locator("[name=goal]")).to_have_value("مهاجرت کاری")
        await page.goto("/placement")
        await expect(page.locator(".score strong")).to_have_text("A1")
        await page.get_by_role("button", name="دیدن نقشهٔ راه").click()
        for kept in ("مهاجرت کاری", "۴۵", "نوشتن", "قطعی نیست"):
            await expect(page.locator(".card")).to_contain_text(kept)
