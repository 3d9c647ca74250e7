"""The loop of a turn: ask the driver, run its tool call, and stop at an answer, a card or the tenth step."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from pelleh_gateway.accounts.user import User
from pelleh_gateway.assistant import wording
from pelleh_gateway.assistant.execution import execute
from pelleh_gateway.assistant.turn import Answer, Driver, Step, ToolCall, Turn
from pelleh_gateway.ops import stopping
from pelleh_shared.contracts.audit import STAFF
from pelleh_shared.contracts.switch import STOPPED
from pelleh_shared.contracts.tools import ToolExecuted
from pelleh_shared.contracts.wallets import ChargeWallet, RefundCharge
from pelleh_shared.ids import derive_id
from pelleh_shared.refusal import Refusal

MAX_STEPS = 10
ERRORS_IN_A_ROW = 3

Watcher = Callable[[ToolCall | Step], None]
"""Told of each call as it starts, and of its step when it ends."""


async def drive(turn: Turn, driver: Driver, log: list[ToolExecuted], watch: Watcher) -> Answer:
    try:
        return await drive_or_refuse(turn, driver, log, watch)
    except Refusal as refusal:
        return Answer(text=refusal.message)


async def drive_or_refuse(turn: Turn, driver: Driver, log: list[ToolExecuted], watch: Watcher) -> Answer:
    # A client's key names the turn, so the same key in another place of any chat must be paid for again.
    charge_id = derive_id(turn.id, turn.chat_id, *(earlier.turn_id for earlier in turn.history[-1:]))
    async with paid(turn.user, charge_id, driver.price, "model_turn"):
        return await _steps(turn, driver, log, watch)


async def _steps(turn: Turn, driver: Driver, log: list[ToolExecuted], watch: Watcher) -> Answer:
    while isinstance(move := await _next_move(turn, driver), ToolCall):
        if len(log) == MAX_STEPS:
            raise wording.TOO_MANY_STEPS()
        watch(move)
        step, entry = await execute(turn, move)
        turn.steps.append(step)
        log.append(entry)
        watch(step)
        if step.approval:
            return Answer(text=wording.CARD_WAITS, approval=step.approval)
        if _keeps_failing(move.name, turn.steps):
            turn.tools.pop(move.name, None)
    return move


async def _next_move(turn: Turn, driver: Driver) -> ToolCall | Answer:
    """During a stop nothing reaches a model, and only staff's tools run, so that an operator can look and resume."""
    if stopping.watch.stopped and (driver.price or not turn.user.has(*STAFF)):
        raise STOPPED()
    move = await driver.next_move(turn)
    tool = turn.tools.get(move.name) if isinstance(move, ToolCall) else None
    if stopping.watch.stopped and tool and not turn.user.has(*set(tool.roles).intersection(STAFF)):
        raise STOPPED()
    return move


def _keeps_failing(name: str, steps: list[Step]) -> bool:
    latest = [step.status for step in steps if step.call.name == name][-ERRORS_IN_A_ROW:]
    return len(latest) == ERRORS_IN_A_ROW and "ok" not in latest


@asynccontextmanager
async def paid(user: User, charge_id: str, price: int, purpose: str) -> AsyncIterator[None]:
    if not price:
        yield
        return
    try:
        await user.ask(ChargeWallet(charge_id=charge_id, amount=price, purpose=purpose))
        yield
    except BaseException:
        await user.ask(RefundCharge(charge_id=charge_id))
        raise
