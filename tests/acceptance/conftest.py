import pytest

from tests.support.people import People
from tests.support.stack import started

LONGEST_EVIDENCE = 220


@pytest.fixture
def evidence(request):
    """Notes what the system answered, for the report."""

    def note(label, seen):
        line = " ".join(str(seen).split())
        request.node.user_properties.append((label, line[:LONGEST_EVIDENCE] + "…" * (len(line) > LONGEST_EVIDENCE)))

    return note


@pytest.fixture(scope="module")
async def own_stack(tmp_path_factory, own_settings):
    """For a module that breaks things or connects other servers, and says how in `own_settings`."""
    async with started(tmp_path_factory.mktemp("acceptance"), **own_settings) as running:
        yield running


@pytest.fixture(scope="module")
async def users(own_stack):
    async with People(own_stack) as factory:
        yield factory
