from contextlib import closing
from datetime import UTC, datetime

import orjson
from playwright.async_api import expect

from pelleh_grading.attempts.marking import mark
from pelleh_grading.bank import lesson_questions
from pelleh_grading.reviews.cases import Subject, open_case, reviews_of
from pelleh_grading.reviews.queue import lapse_expired_cases
from pelleh_grading.service import FEATURES
from pelleh_shared.contracts.curriculum import GetOpenLesson
from pelleh_shared.contracts.notices import ListNotices
from pelleh_shared.contracts.reviews import AppealGrade, OverrideGrade
from pelleh_shared.ids import new_id
from pelleh_shared.messages import Call
from pelleh_shared.runtime.context import Context
from pelleh_shared.store.commit import public, unseal_json
from pelleh_shared.store.vault import day_owner
from tests.review.answers import answer_replacement, bank_of, flaggable, hand_in, result_when, unlisted
from tests.review.queue import (
    appeal_first,
    decide,
    flagged_case,
    learner_asked,
    propose,
    queue_of,
    reviews,
    scores_become,
)
from tests.support.browser import page_of
from tests.support.people import answers_for, right_answer
from tests.support.stack import events_of, eventually, storage_of


async def test_an_ordinary_submission_is_one_commit_in_grading(stack, learner):
    await learner.submit(await learner.begin(), wrong=1)
    assert [name for name, _ in await events_of(stack, "grading", learner.id)] == ["QuizPrepared", "QuizGraded"]


async def test_a_held_result_tells_no_verdict_and_a_replacement_ends_the_wait(stack, people, learner, operator):
    lesson = await learner.begin(current_level="A2")
    held = await hand_in(learner, lesson, wrong=2, key="first")
    assert held.keys() == {"status", "lesson_id", "message", "replacement", "teacher_until", "retype"}
    assert held["status"] == "review_pending"
    assert held == await learner.act("start_lesson") == await hand_in(learner, lesson, wrong=2, key="first")
    assert held == await learner.act("submit_quiz", lesson_id=lesson["lesson_id"], answers=[])
    assert (await people.ask(learner, GetOpenLesson())).lesson.quiz.started
    assert (await learner.progress())["recent_scores"] == []
    assert (await learner.get("/v1/mistakes"))["quizzes"] == 0
    assert (await learner.get("/v1/flashcards", source="mistake"))["cards"] == []
    assert (await learner.request("GET", f"/v1/lessons/{lesson['lesson_id']}/reviews")).status_code == 409
    storage = storage_of(stack, "grading")
    with closing(storage.client):
        commits = await storage.log.collection.find({"owner": learner.id}).to_list(None)
        relayed = orjson.dumps([await unseal_json(storage.vault, public(commit)) for commit in commits]).decode()
    assert "replacement" in relayed
    assert not [word for word in ("correct", "points", "accepted", "Well,") if word in relayed]

    result = await answer_replacement(learner, lesson, held, right=True, key="second")
    assert (result["status"], result["score"]) == ("approval_required", 80)
    assert len((await learner.get("/v1/flashcards", source="mistake"))["cards"]) == 2
    assert result == await answer_replacement(learner, lesson, held, right=True, key="second")
    assert [one["needs_review"] for one in result["feedback"] if not one["counted"]] == [True]
    assert (await queue_of(operator))[await flagged_case(learner, lesson)]["answer"].startswith("Well,")


async def test_a_regrade_to_a_pass_earns_the_card_and_advances_nobody_without_it(people, learner, operator):
    lesson = await learner.begin(current_level="A2")
    failed = await answer_replacement(learner, lesson, await hand_in(learner, lesson, wrong=2), right=False)
    assert (failed["status"], failed["score"]) == ("remediation_required", 70)
    reteaching = await learner.lesson()
    assert (await decide(operator, await flagged_case(learner, lesson))).status_code == 200

    result = await result_when(learner, lesson, lambda result: result["approval"])
    assert (result["first_score"], result["score"], result["passed"]) == (70, 80, True)
    assert sum("معنا همان است" in one["explanation_fa"] for one in result["feedback"]) == 1
    await scores_become(learner, [(80, True)])
    late = await learner.send("submit_quiz", lesson_id=reteaching["lesson_id"], answers=answers_for(reteaching))
    assert late.json()["code"] == "PASSED_ON_REVIEW"
    assert (await learner.act("start_lesson"))["approval"] == result["approval"]
    assert [one.link for one in (await people.ask(learner, ListNotices())).notices] == [
        f"/results/{lesson['lesson_id']}"
    ]
    await learner.confirm(result["approval"])
    assert (await learner.lesson())["course_lesson_id"] == "a2-02"


async def test_a_late_pass_moves_nobody_who_has_gone_on(learner, operator):
    lesson = await learner.begin()
    await learner.submit(lesson, wrong=3)
    await learner.confirm((await learner.submit(await learner.lesson()))["approval"])
    following = await learner.lesson()
    await decide(operator, (await appeal_first(learner, lesson))["case_id"])
    await scores_become(learner, [(80, True), (100, True)])
    result = await learner.get(f"/v1/lessons/{lesson['lesson_id']}/result")
    assert (result["passed"], result["approval"]) == (True, None)
    assert await learner.lesson() == following


async def test_only_a_reviewer_decides_once_and_with_a_reason(people, learner, operator):
    lesson = await learner.begin()
    await learner.submit(lesson, wrong=1)
    case_id = (await appeal_first(learner, lesson))["case_id"]
    stranger = await people("teacher")
    assert await queue_of(stranger) == {}
    refused = [await decide(one, case_id) for one in (learner, await people("auditor"), stranger)]
    assert [response.status_code for response in refused] == [403, 403, 404]
    assert (await decide(operator, case_id, reason="  ")).status_code == 422
    assert (await decide(operator, "unknown")).status_code == 404
    await operator.post("/v1/accounts/roles", {"name": learner.name, "roles": ["learner", "operator"]})
    assert (await decide(learner, case_id)).status_code == 403
    assert (await decide(operator, case_id, "partially_correct")).status_code == 200
    assert (await decide(operator, case_id)).status_code == 409
    await scores_become(learner, [(95, True)])


async def test_a_card_for_an_appeal_or_a_decision_changes_nothing_until_confirmed(people, learner, operator):
    lesson = await learner.begin()
    await learner.submit(lesson, wrong=1)
    appeal = AppealGrade(lesson_id=lesson["lesson_id"], question_id=lesson["quiz"]["questions"][0]["id"])
    assert "بازبینی" in (await propose(people, learner, "learner", appeal)).preview_fa
    assert await reviews(learner, lesson) == []
    case_id = (await people.ask(learner, appeal)).case_id
    override = OverrideGrade(case_id=case_id, status="correct", reason="درست است", accept_into_key=True)
    assert "همهٔ زبان‌آموزان" in (await propose(people, operator, "operator", override)).preview_fa
    assert (await reviews(learner, lesson))[0]["state"] == "pending"


async def test_an_accepted_answer_regrades_others_outlives_its_author_and_can_be_withdrawn(stack, people, operator):
    author = await people()
    lesson = await author.begin(current_level="B1")
    question = flaggable(lesson)[0]
    await hand_in(author, lesson, wrong=0)
    waiting, waiting_lesson = await learner_asked(people, question, "B1")
    assert (await hand_in(waiting, waiting_lesson, wrong=2, flagged=question))["status"] == "review_pending"

    assert (await decide(operator, await flagged_case(author, lesson), accept_into_key=True)).status_code == 200
    assert (await result_when(waiting, waiting_lesson, lambda result: "score" in result))["score"] == 80

    async def settled():
        return (await reviews(waiting, waiting_lesson))[0]["state"] == "decided"

    await eventually(settled)
    audit = storage_of(stack, "audit")
    with closing(audit.client):
        await audit.vault.destroy(author.id)
    later, later_lesson = await learner_asked(people, question, "B1")
    assert (await hand_in(later, later_lesson, wrong=0, flagged=question))["score"] == 100

    [variant] = [one for one in (await operator.get("/v1/key-variants"))["variants"] if one["question_id"] == question]
    assert (variant["text"], variant["class_id"]) == (unlisted(bank_of(lesson)[question]), None)
    path = f"/v1/key-variants/{question}/{variant['variant_id']}"
    assert (await (await people("teacher")).request("DELETE", path)).status_code == 404
    assert (await operator.request("DELETE", path)).status_code == 200
    last, last_lesson = await learner_asked(people, question, "B1")
    assert (await hand_in(last, last_lesson, wrong=0, flagged=question))["score"] == 90
    await scores_become(later, [(100, True)])


async def test_a_replacement_an_appeal_and_a_decision_run_on_a_phone(stack, browser, learner, operator):
    lesson = await learner.begin(current_level="A2")
    held = await hand_in(learner, lesson, wrong=2)
    async with page_of(browser, stack, learner) as page, page_of(browser, stack, operator) as desk:
        await page.goto("/study")
        await page.locator("[name^=answer-]").fill(right_answer(bank_of(lesson)[held["replacement"]["id"]]))
        await page.get_by_role("button", name="فرستادن پاسخ").click()
        await expect(page.locator(".score strong")).to_have_text("۸۰")
        first = page.locator(f"#question-{lesson['quiz']['questions'][0]['id']}")
        await first.get_by_text("درخواست بازبینی").click()
        await first.locator("[name=note]").fill(f"<b>{learner.name}</b>")
        await first.get_by_role("button").click()
        await expect(first).to_contain_text("در صف است")

        await desk.goto("/reviews")
        case = desk.locator("section", has_text=f"<b>{learner.name}</b>")
        while not await case.count():
            await desk.get_by_role("link", name="موردهای بعدی").click()
        await case.get_by_label("درست", exact=True).check()
        await case.locator("[name=reason]").fill("حق با شماست")
        await case.get_by_role("button").click()
        await expect(desk.get_by_role("alert")).to_contain_text("ثبت شد")
        await desk.get_by_role("link", name="پاسخ‌های افزوده به کلید").click()
        await expect(desk.locator("h1")).to_contain_text("کلید")

        await scores_become(learner, [(90, True)])
        await page.reload()
        await expect(first).to_contain_text("حق با شماست")
        assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth")


async def test_a_case_whose_answer_has_expired_leaves_the_queue(stack, learner, operator):
    long_ago = datetime(2001, 1, 1, tzinfo=UTC)
    question = lesson_questions("a2-01")[0]
    lasting, remark = mark("q", question, "banana", "american")
    subject = Subject(source="quiz", attempt_id="a", question=question, dialect="american", mark=lasting, class_ids=())
    grading, audit = storage_of(stack, "grading", FEATURES.views), storage_of(stack, "audit")
    with closing(grading.client), closing(audit.client):
        await open_case(
            Context(grading, None, Call(person=learner.id, command_id=new_id()), at=long_ago), subject, remark
        )
        await audit.vault.destroy(day_owner(long_ago.date()))
    grading = storage_of(stack, "grading", FEATURES.views)
    with closing(grading.client):
        context = Context(grading, None, Call(person=learner.id, command_id=new_id()))
        await lapse_expired_cases(context)
        [review] = (await reviews_of(context, "a")).reviews
    assert review.state == "lapsed"
    assert review.case_id not in await queue_of(operator)


async def test_bad_input_is_refused_and_never_a_fault(learner, operator):
    lesson = await learner.begin()
    quiz = lesson["lesson_id"]
    responses = [
        await learner.request("POST", "/v1/appeals", json={"lesson_id": quiz, "question_id": "q"}),
        await learner.request("POST", f"/results/{quiz}/appeals/q", data={"note": "ا" * 501}),
        await learner.request("GET", "/reviews"),
        await learner.request("GET", "/mistakes?learner_id=a%20b"),
        await learner.request("POST", "/writing", data={}),
        await learner.request("POST", "/writing", files={"text": b"She work."}),
        await operator.request("GET", "/writing"),
        await operator.request("GET", "/v1/reviews?offset=-1"),
        await operator.request("GET", "/reviews?offset=" + "9" * 30),
        await operator.request("POST", "/reviews/unknown", data={"status": "into_key", "reason": "چون"}),
        await operator.request("POST", "/reviews/unknown", files={"status": b"x", "reason": b"x"}),
        await operator.request("POST", "/reviews/variants", data={"question_id": "q", "variant_id": "v"}),
    ]
    assert [response.status_code for response in responses] == [404, 422, 403, *[422] * 3, 403, 422, 422, 404, 422, 404]
