import re

import orjson
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pelleh_gateway.web.direction import inline, prose
from tests.support.people import PROFILE, answers_for
from tests.support.stack import events_of

PERSIAN = re.compile("[آ-ی]")


@pytest.fixture(scope="module")
async def untouched(people):
    return await people()


@pytest.mark.parametrize(
    ("fields", "code", "named"),
    [
        ({"action": "fly"}, "INVALID_ACTION", "action"),
        ({"user_id": ""}, "MISSING_USER_ID", "user_id"),
        ({"current_level": "C3"}, "INVALID_LEVEL", "current_level"),
        ({"goal": " "}, "MISSING_GOAL", "goal"),
        ({"goal": "ا" * 501}, "MISSING_GOAL", "goal"),
        *(({"daily_minutes": bad}, "INVALID_DURATION", "daily_minutes") for bad in (0, -5, "زیاد", 241, 7.5, True, [])),
        ({"preferences": {"dialect": "scots"}}, "INVALID_DIALECT", "dialect"),
        ({"preferences": {"explanation_language": "de"}}, "INVALID_LANGUAGE", "explanation_language"),
        ({"preferences": {"focus": []}}, "INVALID_FOCUS", "focus"),
        ({"preferences": {"focus": ["magic"]}}, "INVALID_FOCUS", "focus"),
        ({"preferences": "british"}, "MISSING_PREFERENCES", "preferences"),
        ({"goal": None}, "MISSING_GOAL", "هدف"),
        ({"extra": {"apiKey": "x"}}, "SENSITIVE_DATA", "گذرواژه"),
        ({"action": "submit_quiz", "answers": []}, "MISSING_LESSON_ID", "lesson_id"),
        ({"action": "submit_quiz", "lesson_id": "x", "answers": "a"}, "INVALID_ANSWERS", "answers"),
        ({"action": "submit_quiz", "lesson_id": "x", "answers": [{"question_id": "q"}]}, "INVALID_ANSWER", "answer"),
        ({"action": "approve", "approved": True}, "MISSING_APPROVAL_ID", "approval_id"),
        ({"action": "approve", "approval_id": "x", "approved": "yes"}, "INVALID_APPROVAL", "approved"),
    ],
)
async def test_a_bad_field_is_named_in_persian_and_nothing_is_stored(stack, untouched, fields, code, named):
    body = {"action": "start_lesson", "user_id": untouched.name} | PROFILE | fields
    response = await untouched.request("POST", "/v1/actions", json=body)
    assert (response.status_code, response.json()["code"]) == (422, code)
    assert PERSIAN.search(response.json()["message"])
    assert named in response.json()["message"]
    assert await events_of(stack, "approval", untouched.id) == await events_of(stack, "lesson", untouched.id) == []


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b"", 400),
        (b"{", 400),
        (b"[]", 400),
        (b"\xff\xfe\x00", 400),
        (b"[" * 100_000, 400),
        (b'{"action": "get_progress", "user_id": "\\ud800"}', 422),
        (b'{"action": "get_progress", "user_id": "a", "x": ' + b"[" * 30 + b"]" * 30 + b"}", 422),
        (orjson.dumps({"goal": "a" * 300_000}), 413),
    ],
    ids=["empty", "cut", "list", "binary", "endless", "surrogate", "deep", "huge"],
)
async def test_a_bad_body_is_refused_in_persian(untouched, body, status):
    response = await untouched.request(
        "POST", "/v1/actions", content=body, headers={"Content-Type": "application/json"}
    )
    assert response.status_code == status
    assert PERSIAN.search(response.json()["message"])


@pytest.mark.parametrize("minutes", ["۳۰", "٣٠", " 30 ", 30.0])
async def test_values_are_read_as_people_type_them(learner, minutes):
    typed = {
        "current_level": " a1",
        "daily_minutes": minutes,
        "preferences": {"dialect": "British", "focus": ["Grammar"]},
    }
    plan = (await learner.act("start_lesson", **(PROFILE | typed)))["approval"]["payload"]["plan"]
    assert (plan["level"], plan["daily_minutes"], plan["dialect"], plan["focus"]) == ("A1", 30, "british", ["grammar"])


async def test_personal_numbers_are_masked_before_anything_is_stored(stack, learner):
    lesson = await learner.begin(goal="کار؛ شماره‌ام ۰۹۱۲۳۴۵۶۷۸۹ است")
    *given_answers, last = answers_for(lesson)
    typed = [*given_answers, last | {"answer": "my password is 6037 9975 1234 5678"}]
    result = await learner.act("submit_quiz", lesson_id=lesson["lesson_id"], answers=typed)
    assert result["feedback"][-1]["answer"] == "my password is ••••"
    assert result["notice_fa"]
    stored = str([await events_of(stack, service, learner.id) for service in ("lesson", "grading", "approval")])
    assert "••••" in stored
    assert "۰۹۱۲۳۴۵۶۷۸۹" not in stored
    assert "9975 1234" not in stored


@settings(derandomize=True)
@given(st.text(alphabet="<>&\"'`*- \nabاب/=.", max_size=60))
def test_no_text_becomes_markup_of_its_own(text):
    ours = r'</?(?:ul|li|strong|p|bdi)>|<p dir="(?:ltr|rtl)">|<bdi lang="en" dir="ltr">'
    for html in (inline(text), prose(text)):
        assert not set('<>"') & set(re.sub(ours, "", html))
