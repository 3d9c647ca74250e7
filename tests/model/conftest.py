import pytest

from tests.support.model_users import agreeing
from tests.support.people import People
from tests.support.scripted import scripted
from tests.support.stack import started


@pytest.fixture(scope="session")
async def model():
    async with scripted("/v1/chat/completions") as script:
        yield script


@pytest.fixture(scope="session")
async def engine():
    async with scripted("/search") as script:
        yield script


@pytest.fixture(scope="package")
async def connected(tmp_path_factory, model, engine):
    """A stack whose model and search engine are scripted."""
    settings = {"model_url": f"{model.url}/v1", "model_silent_seconds": 2, "search_url": engine.url}
    async with started(tmp_path_factory.mktemp("model"), **settings) as running:
        yield running


@pytest.fixture(scope="package")
async def users(connected):
    async with People(connected) as factory:
        yield factory


@pytest.fixture(scope="package")
async def never_charged(users):
    """A learner with an open lesson, for tests in which the model fails."""
    learner = await agreeing(users)
    await learner.begin()
    return learner
