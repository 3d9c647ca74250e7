"""A short seeded run, and proof that the checker can fail. Recovery times are judged by `make chaos` alone."""

import pytest

from tests.chaos import checker
from tests.chaos.load import Acknowledged
from tests.chaos.run import shaken
from tests.support.stack import as_admin


@pytest.fixture(scope="module")
async def run(tmp_path_factory):
    async with shaken(tmp_path_factory.mktemp("chaos"), count=6, seed=7) as finished:
        yield finished


async def test_faults_lose_and_double_nothing(run):
    assert len(run.acknowledged.scores) >= 6
    assert await run.findings() == []


async def test_the_checker_finds_a_lost_write(run):
    person, _ = next(iter(run.acknowledged.scores))
    claimed = Acknowledged(scores={(person, "never-stored"): 100}, cards={(person, "never-run")})
    assert len(await checker.lost_or_doubled(run.stack, claimed)) == 2


async def test_the_checker_finds_a_wrong_view(run):
    with as_admin(run.stack) as client:
        derived = client["pelleh_lesson_derived"]
        [rows] = await derived.list_collection_names(filter={"name": {"$regex": r"^view_progress_\d+$"}})
        await derived[rows].delete_one({})
    assert await checker.views_unlike_a_rebuild(run.stack) == ["lesson's view progress differs from a rebuild"]


async def test_the_checker_finds_a_doubled_effect_and_so_does_the_ledger(run):
    with as_admin(run.stack) as client:
        log = client["pelleh_lesson"]["log"]
        effect = await log.find_one({"card": next(iter(run.acknowledged.cards))[1]})
        await log.update_one({"owner": effect["owner"], "types": "LessonReady"}, {"$set": {"card": effect["card"]}})
    assert "had 2 effects" in (await checker.lost_or_doubled(run.stack, run.acknowledged))[0]
    assert await checker.ledger_faults(run.stack)
