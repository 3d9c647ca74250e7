import pytest
from playwright.async_api import async_playwright, expect

from tests.support.chromium import chromium
from tests.support.people import People
from tests.support.stack import started_on_best_servers

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
async def stack(tmp_path_factory):
    """One running system for every test that leaves it running."""
    async with started_on_best_servers(tmp_path_factory.mktemp("pelleh")) as running:
        yield running


@pytest.fixture(scope="session")
async def people(stack):
    async with People(stack) as factory:
        yield factory


@pytest.fixture
async def learner(people):
    return await people()


@pytest.fixture(scope="session")
async def browser():
    async with async_playwright() as playwright:
        launched = await playwright.chromium.launch(executable_path=chromium())
        yield launched
        await launched.close()
