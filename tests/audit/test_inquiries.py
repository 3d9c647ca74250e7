import json
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from persiantools.jdatetime import JalaliDate

from pelleh_lesson.progress import PROGRESS
from pelleh_shared.ids import now
from tests.support.command import pelleh
from tests.support.people import answers_for
from tests.support.stack import as_admin, eventually

# Fourteen hours from UTC and ten and a half from Tehran, so that its day is often not theirs.
ZONE = "Pacific/Kiritimati"


@pytest.fixture(scope="module")
async def auditor(people):
    return await people("auditor")


@pytest.fixture(scope="module")
async def scored(people, auditor):
    """A learner who got 70, with the moment before they handed in."""
    learner = await people()
    learner.first = await learner.begin()
    await learner.confirm(await learner.post("/v1/plan/changes", {"changes": {"timezone": ZONE}}))
    learner.before = now()
    learner.result = await learner.submit(learner.first, wrong=3)
    await eventually(lambda: found(auditor, learner=learner.name, type="reteach_planned"))
    await eventually(lambda: found(auditor, learner=learner.name, type="quiz_graded"))
    return learner


async def found(reader, **query):
    return (await reader.get("/v1/audit/events", **query))["events"]


@pytest.mark.parametrize("type_", ["request_received", "request_completed"])
async def test_actions_are_counted_in_the_ledger(auditor, learner, type_):
    await learner.progress()
    assert await eventually(lambda: found(auditor, type=type_))


async def test_a_grade_is_found_by_learner_type_cycle_and_trace(auditor, scored):
    (graded,) = await found(auditor, learner=scored.name, type="QuizGraded")
    assert (graded["user_id"], graded["data"]["score"]) == (scored.id, 70)
    assert await found(auditor, cycle=scored.first["lesson_id"], type="quiz_graded") == [graded]
    assert {"quiz_submitted", "quiz_graded"} <= {one["type"] for one in await found(auditor, trace=graded["trace_id"])}


async def test_a_day_is_the_learners_own_in_either_calendar(auditor, scored):
    (graded,) = await found(auditor, learner=scored.name, type="quiz_graded")
    day = datetime.fromisoformat(graded["at"]).astimezone(ZoneInfo(ZONE)).date()
    for typed in (day.isoformat(), JalaliDate(day).strftime("%Y/%m/%d", locale="fa")):
        assert await found(auditor, learner=scored.name, type="quiz_graded", day=typed) == [graded]
    assert not await found(auditor, learner=scored.name, day=day.fromordinal(day.toordinal() - 2).isoformat())


async def test_pages_of_a_search_join_up(auditor, scored):
    first = await auditor.get("/v1/audit/events", cycle=scored.first["lesson_id"], limit=2)
    rest = await found(auditor, cycle=scored.first["lesson_id"], before=first["next_before"])
    assert first["events"] + rest == await found(auditor, cycle=scored.first["lesson_id"])


async def test_a_timeline_crosses_the_services_in_order(auditor, scored):
    events = (await auditor.get(f"/v1/audit/cycles/{scored.first['lesson_id']}"))["events"]
    steps = ["quiz_prepared", "lesson_ready", "quiz_submitted", "quiz_graded", "reteach_planned"]
    assert [event["type"] for event in events if event["type"] in steps][:5] == steps


async def test_a_score_is_explained_question_by_question(auditor, scored):
    path = f"/v1/attempts/{scored.first['lesson_id']}/explanation"
    why = await auditor.get(path, learner_id=scored.id)
    assert (why["score"], why["points"], why["passing_score"], why["agrees_today"]) == (70, 7, 80, True)
    assert [mark["answer"] for mark in why["marks"]] == [one["answer"] for one in answers_for(scored.first, 3)]
    assert [mark["points"] for mark in why["marks"]] == [0] * 3 + [1] * 7
    assert all(mark["rule"] and mark["correct_answer"] and mark["question_version"] for mark in why["marks"])
    assert why == await scored.get(path) == await scored.get("/v1/attempts/latest/explanation")


async def test_an_open_attempt_is_explained_to_nobody(auditor, scored):
    path = f"/v1/attempts/{(await scored.lesson())['lesson_id']}/explanation?learner_id={scored.id}"
    assert [(await one.request("GET", path)).status_code for one in (scored, auditor)] == [404, 404]


@pytest.mark.parametrize("role", ["learner", "teacher"])
async def test_others_may_not_look(people, scored, role):
    stranger = await people(role)
    for path in (
        f"/v1/attempts/{scored.first['lesson_id']}/explanation?learner_id={scored.id}",
        f"/v1/audit/state?learner={scored.name}",
        "/v1/audit/events?learner=nobody",
        "/v1/audit/bundle",
        "/v1/audit/verification",
        "/audit",
    ):
        assert (await stranger.request("GET", path)).status_code == 403, path


async def test_a_past_state_is_what_it_was_then(auditor, scored):
    async def progress(**moment):
        views = (await auditor.get("/v1/audit/state", learner=scored.name, **moment))["views"]
        return next((view for view in views if view["view"] == "progress"), None)

    await scored.lesson()
    assert (await progress(at=scored.before.isoformat()))["rows"][0]["recent_scores"] == []
    assert await progress(day="۱۴۰۰/۱/۱", time="۹ شب") is None
    present = await progress()
    assert (present["rows"], present["matches_live"]) == ([await scored.progress()], True)


async def test_staff_see_no_chat_and_no_private_part(auditor, scored):
    await scored.post("/v1/assistant/messages", {"text": "zebra quartz"})
    await eventually(lambda: found(auditor, learner=scored.name, type="turn_taken"))
    shown = json.dumps(
        [
            await found(auditor, learner=scored.name, limit=200),
            await auditor.get("/v1/audit/state", learner=scored.name),
        ]
    )
    assert not any(word in shown for word in ("zebra", '"accepted"', '"private'))


async def test_an_auditors_reads_are_recorded(people, scored):
    reader = await people("auditor")
    await reader.get("/v1/audit/state", learner=scored.name)
    await reader.get("/v1/accounts")

    async def both():
        reads = [one["data"] for one in await found(reader, type="audit_read", limit=200) if one["actor"] == reader.id]
        wanted = [{"route": "ReplayState", "about": scored.id}, {"route": "GET /v1/accounts", "about": None}]
        return all(read in reads for read in wanted)

    await eventually(both)


async def test_a_refused_request_is_recorded_without_its_content(auditor, learner):
    refused = await learner.send("start_lesson", goal="walrus", daily_minutes=0)
    (event,) = await eventually(lambda: found(auditor, learner=learner.name, type="request_failed"))
    assert event["data"] == {"route": "POST /v1/actions", "code": "INVALID_DURATION", "status": 422, "count": 1}
    assert event["trace_id"] in refused.headers["traceparent"]


async def test_a_rebuild_finds_a_spoilt_row_and_only_an_operator_repairs_it(stack, people, auditor, learner):
    await learner.begin()
    progress, path = await learner.progress(), "/v1/audit/views/lesson/progress/rebuild"
    assert (await auditor.post(path))["status"] == "same"
    with as_admin(stack) as client:
        await client["pelleh_lesson_derived"][PROGRESS.collection].delete_one({"owner": learner.id})
    report = await auditor.post(path)
    assert (report["status"], report["examples"]) == ("different", [f"learner-{learner.id}/"])
    assert await learner.progress() != progress
    assert (await auditor.request("POST", f"{path}?repair=true")).status_code == 403
    assert (await (await people("operator")).post(f"{path}?repair=true"))["status"] == "repaired"
    assert await learner.progress() == progress


@pytest.mark.parametrize(
    "query", ["day=31/31/1405", "trace=zz", "type=$where", "limit=0", "timezone=Mars", f"before={2**70}"]
)
async def test_a_bad_search_is_refused_with_its_cause(auditor, query):
    for path in ("/v1/audit/events", "/audit"):
        assert (await auditor.request("GET", f"{path}?{query}")).status_code == 422


async def test_the_command_gives_the_apis_answers(stack, auditor, scored):
    async def printed(*arguments):
        ran = await pelleh("audit", *arguments, "--data-dir", stack.installation.folder)
        assert ran.code == 0, ran
        return json.loads(ran.out)

    assert await printed("explain", scored.name) == await scored.get("/v1/attempts/latest/explanation")
    searched = await printed("search", "--learner", scored.name, "--type", "quiz_graded")
    assert searched["events"] == await found(auditor, learner=scored.name, type="quiz_graded")
    moment = scored.before.isoformat()
    assert await printed("replay", scored.id, "--at", moment) == await auditor.get(
        "/v1/audit/state", learner=scored.name, at=moment
    )
