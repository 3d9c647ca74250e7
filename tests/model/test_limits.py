from tests.support.classes import Room, refusal
from tests.support.model_users import agreeing, spent, tell
from tests.support.scripted import says


async def test_a_key_that_is_used_again_in_another_chat_buys_no_free_turn(users, model):
    learner = await agreeing(users)
    model.will(*[says("بفرمایید.")] * 4)
    first, second = [(await tell(learner, "سلام"))["chat_id"] for _ in range(2)]
    for chat_id in (first, first, second):
        await learner.request("POST", "/v1/assistant/messages", key="same", json={"text": "سلام", "chat_id": chat_id})
    assert (len(model.requests), await spent(learner)) == (4, 4)


async def test_the_model_comments_on_no_writing_during_a_homework_quiz(users, model):
    room = await Room.open(users)
    learner = await room.join("سارا", learner=await agreeing(users))
    await learner.post(f"{await room.assign()}/homework/start")
    model.will()
    assert await refusal(learner, "POST", "/v1/writing/comments", {"text": "Hi."}) == (409, "LOCKED_DURING_TEST")
