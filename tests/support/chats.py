"""A person's chat with the assistant, over HTTP."""

from tests.support.people import ok


class Chat:
    def __init__(self, person, kind="agent"):
        self.person, self.kind, self.id = person, kind, None

    async def say(self, text, **fields):
        body = {"text": text, "chat_id": self.id, "kind": self.kind} | fields
        reply = await self.person.post("/v1/assistant/messages", body)
        self.id = reply["chat_id"]
        return reply

    async def press(self, reply, approved=True):
        path = f"/v1/assistant/chats/{self.id}/cards/{reply['approval']['approval_id']}"
        return await self.person.request("POST", path, json={"approved": approved})

    async def do(self, text, **fields):
        """Ask for a write, confirm its card, and return the "continue" turn."""
        reply = await self.say(text, **fields)
        assert reply["approval"], reply["text"]
        return ok(await self.press(reply))["reply"]

    async def exchanges(self):
        return (await self.person.get(f"/v1/assistant/chats/{self.id}"))["exchanges"]


def calls(reply):
    return [(call["name"], call["status"]) for call in reply["tool_calls"]]


async def grant(operator, person, **budget):
    await operator.confirm(await operator.post("/v1/wallet", {"person": person.id} | budget))


async def permit(operator, **permission):
    await operator.confirm(await operator.post("/v1/assistant/tools", permission))
