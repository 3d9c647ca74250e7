import pytest


@pytest.fixture(scope="session")
async def operator(people):
    return await people("operator")
