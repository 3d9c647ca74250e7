import asyncio
from itertools import repeat

from pelleh_gateway.assistant.execution import execute
from pelleh_gateway.assistant.loop import drive
from pelleh_gateway.assistant.turn import Answer, ToolCall
from pelleh_shared.refusal import UNAVAILABLE
from tests.support.chats import grant, permit

USAGE = ToolCall(name="usage_get")


class Script:
    instructions = ""

    def __init__(self, moves, price=0):
        self.moves, self.price = iter(moves), price

    async def next_move(self, _):
        move = next(self.moves, Answer(text="تمام"))
        if isinstance(move, Exception):
            raise move
        return move


async def run(turn, moves, price=0):
    return await drive(turn, Script(moves, price), [], lambda _: None)


async def test_a_turn_has_ten_steps(turn_of, learner):
    turn = await turn_of(learner)
    assert "ده گام" in (await run(turn, repeat(USAGE))).text
    assert len(turn.steps) == 10


async def test_errors_come_back_in_persian_and_three_in_a_row_drop_the_tool(turn_of, learner):
    turn = await turn_of(learner)
    bad, good = (ToolCall(name="curriculum_search", arguments={"level": level}) for level in ("Z9", "A1"))
    await run(turn, [bad, bad, good, bad, bad, bad, good, USAGE])
    assert [step.status == "ok" for step in turn.steps] == [False, False, True, False, False, False, False, True]
    assert "سطح" in turn.steps[0].output["message"]
    assert turn.steps[-2].output["code"] == "TOOL_UNAVAILABLE"


async def test_a_write_makes_a_card_and_ends_the_turn(turn_of, learner):
    await learner.begin()
    turn = await turn_of(learner)
    answer = await run(turn, [ToolCall(name="plan_change", arguments={"daily_minutes": 45}), USAGE])
    assert (answer.approval.status, len(turn.steps)) == ("pending", 1)
    assert (await learner.progress())["preferences"]["daily_minutes"] == 30


async def test_a_paid_turn_needs_credit_and_a_failed_one_is_refunded(turn_of, learner, operator):
    assert "اعتبار" in (await run(await turn_of(learner), [], price=1)).text
    await grant(operator, learner, credit=3)
    assert (await run(await turn_of(learner), [USAGE], price=1)).text == "تمام"
    await run(await turn_of(learner), [USAGE, UNAVAILABLE()], price=1)
    assert await learner.get("/v1/wallet") == {"balance": 2, "daily_cap": 100, "spent_today": 1}


async def test_simultaneous_turns_cannot_overdraw(turn_of, learner, operator):
    await grant(operator, learner, credit=3)
    turns = [await turn_of(learner) for _ in range(8)]
    answers = await asyncio.gather(*(run(turn, [], price=1) for turn in turns))
    assert sum(answer.text == "تمام" for answer in answers) == 3


async def test_simultaneous_calls_cannot_pass_the_hourly_cap(turn_of, people, operator):
    await permit(operator, tool="reminder_list", hourly_cap=5)
    try:
        turn, other = await turn_of(await people()), await turn_of(await people())
        runs = await asyncio.gather(*(execute(turn, ToolCall(name="reminder_list")) for _ in range(12)))
        assert sorted(entry.run.error_code or "" for _, entry in runs) == [""] * 5 + ["TOOL_RATE_LIMITED"] * 7
        assert (await execute(other, ToolCall(name="reminder_list")))[0].status == "ok"
    finally:
        await permit(operator, tool="reminder_list", hourly_cap=120)
