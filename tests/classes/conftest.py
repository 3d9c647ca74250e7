import pytest

from tests.support.classes import Room


@pytest.fixture
async def room(people):
    return await Room.open(people)
