import pytest

from pelleh_gateway.accounts import tokens
from pelleh_gateway.accounts.user import User
from pelleh_gateway.assistant.chats import Transcript
from pelleh_gateway.assistant.conversation import prepare
from pelleh_shared.ids import new_id
from pelleh_shared.messages import Caller


@pytest.fixture(scope="session")
async def operator(people):
    return await people("operator")


@pytest.fixture(scope="session")
async def turn_of(people):
    """A turn as the gateway prepares it, in this process, so that a test can be its driver."""
    await people.gateway.bus.broker.connect()

    async def prepared(person):
        id_, account, token = await tokens.authenticate(people.gateway.context(), person.token)
        user = User(people.gateway, account, token, Caller(id=id_, roles=account.roles), id_, "")
        return await prepare(user, Transcript(chat_id=new_id(), kind="agent"), new_id(), "")

    yield prepared
    await people.gateway.bus.broker.stop()
