import pytest

from pelleh_shared import outside
from pelleh_shared.contracts.sources import NO_VERIFIED_SOURCE
from pelleh_shared.sources.search import search
from pelleh_shared.sources.settings import SearchSettings
from tests.support.classes import refusal
from tests.support.model_users import tell
from tests.support.scripted import STALL, finds
from tests.support.stack import eventually

CAMBRIDGE = "https://dictionary.cambridge.org/grammar/since"
COUNCIL = "https://learnenglish.britishcouncil.org/since"
FOUND = finds((CAMBRIDGE, "About since."))


@pytest.fixture
def searching(engine, monkeypatch):
    monkeypatch.setattr(outside, "RETRY_AFTER_SECONDS", 0)

    async def with_replies(*replies, **options):
        engine.will(*replies)
        return await search(SearchSettings(url=engine.url, seconds=1), "since", **options)

    return with_replies


async def test_only_https_pages_of_allowed_publishers_are_kept(searching):
    others = (
        "http://dictionary.cambridge.org/a",
        "https://dictionary.cambridge.org.example.com/a",
        "https://notbritishcouncil.org/a",
        "https://dictionary.cambridge.org@example.com/a",
        "https://www.bbc.co.uk/news",
        "https://www.bbc.co.uk/learningenglish/../news",
        "javascript:alert(1)",
        None,
    )
    kept = [CAMBRIDGE, "https://www.bbc.co.uk/learningenglish/a"]
    found = await searching(finds(*((url, "") for url in (*others, *kept, *kept))))
    assert ([source.url for source in found.results], found.status, found.label) == (kept, "ok", "")


@pytest.mark.parametrize(
    ("fault", "code", "tries"),
    [
        (503, "SERVER_ERROR", 2),
        (STALL, "TIMEOUT", 2),
        ('{"results": ', "INVALID_OUTPUT", 2),
        (403, "REFUSED", 1),
        (302, "REFUSED", 1),
        (429, "RATE_LIMITED", 1),
    ],
)
async def test_only_a_passing_fault_is_retried_and_only_once(searching, engine, fault, code, tries):
    found = await searching(fault, fault, FOUND)
    assert (found.status, found.error_code, found.results, found.label) == ("failed", code, (), NO_VERIFIED_SOURCE)
    assert len(engine.requests) == tries


async def test_a_retry_can_succeed_and_missing_engines_make_it_partial(searching):
    assert (await searching(500, FOUND)).status == "ok"
    assert (await searching(finds((CAMBRIDGE, ""), unresponsive_engines=[["one", "timeout"]]))).status == "partial"


@pytest.mark.parametrize(
    ("other", "conflicts"),
    [
        ("We don't use the present perfect with since.", 1),
        ("You can use the present perfect with since.", 0),
        ("We don't use the present perfect with finished time words such as yesterday.", 0),
    ],
)
async def test_a_conflict_prefers_the_more_official_publisher(searching, other, conflicts):
    found = await searching(finds((COUNCIL, other), (CAMBRIDGE, "We use the present perfect with since.")))
    assert [one.preferred.url for one in found.conflicts] == [CAMBRIDGE] * conflicts


@pytest.mark.parametrize(
    "bad",
    [{"query": "ab"}, {"query": "a" * 301}, {"max_results": 11}, {"language": "fa"}, {"domains": ["example.com"]}],
)
async def test_bad_input_searches_nothing(users, engine, bad):
    engine.will()
    assert (await refusal(await users(), "POST", "/v1/sources/search", {"query": "passive"} | bad))[0] == 422
    assert not engine.requests


async def test_a_lesson_cites_what_was_found_without_sending_the_goal(users, engine):
    learner = await users()
    engine.will(FOUND)
    await learner.begin(current_level="C1", goal="zebra")

    async def cited():
        return (await learner.lesson())["sources"]

    [source] = await eventually(cited)
    assert (set(source), source["url"]) == ({"title", "url", "accessed_at"}, CAMBRIDGE)
    assert CAMBRIDGE in (await learner.request("GET", "/study")).text
    assert "zebra" not in engine.sent


async def test_the_assistant_tells_a_conflict(users, engine):
    engine.will(finds((COUNCIL, "Never use will after if."), (CAMBRIDGE, "Use will after if.")))
    reply = await tell(await users(), "منبع معتبری دربارهٔ conditionals پیدا کن")
    assert "هم‌نظر نیستند" in reply["text"]
    assert engine.requests[0]["q"].startswith("conditionals English")


async def test_by_default_there_is_no_model_and_no_source_is_claimed(people, learner):
    lesson = await learner.begin()
    assert (lesson["sources"], lesson["sources_label"]) == ([], NO_VERIFIED_SOURCE)
    assert NO_VERIFIED_SOURCE in (await tell(learner, "منابع بیشتر برای این درس"))["text"]
    assert await refusal(learner, "POST", "/v1/model/consent") == (409, "TOOL_UNAVAILABLE")
    order = await refusal(await people("teacher"), "POST", "/v1/question-orders", {"unit_id": "a1-03"})
    assert order == (409, "TOOL_UNAVAILABLE")
