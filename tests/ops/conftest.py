import pytest

from tests.support.people import People
from tests.support.stack import started


@pytest.fixture(scope="module")
async def own(tmp_path_factory):
    """A stack that these tests may stop, and its people."""
    async with started(tmp_path_factory.mktemp("ops")) as stack, People(stack) as people:
        yield stack, people
