"""People who have agreed to the model and have credit for it."""

from tests.support.chats import grant

CREDIT = 20


async def agreeing(people, role="learner", credit=CREDIT, person=None):
    person = person or await people(role)
    if credit:
        await grant(await people("operator"), person, credit=credit)
    await confirm(person, await person.post("/v1/model/consent"))
    return person


async def confirm(person, card):
    return await person.post(f"/v1/approvals/{card['approval_id']}", {"approved": True})


async def spent(person):
    return CREDIT - (await person.get("/v1/wallet"))["balance"]


async def tell(person, text, **fields):
    return await person.post("/v1/assistant/messages", {"text": text} | fields)
