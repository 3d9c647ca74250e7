"""Runs one tool call as the user, and writes its entry for the log."""

from dataclasses import dataclass
from time import perf_counter

import orjson

from pelleh_gateway.accounts.user import User
from pelleh_gateway.assistant import wording
from pelleh_gateway.assistant.turn import Step, ToolCall, Turn
from pelleh_gateway.web.forms import parse
from pelleh_shared.contracts.tools import RunContent, ToolExecuted, ToolRun, UseTool
from pelleh_shared.ids import new_id
from pelleh_shared.messages import Command, Json, Reply, Request, Role
from pelleh_shared.refusal import CARD_REQUIRED, Refusal
from pelleh_shared.runtime.dispatch import refusing_failures
from pelleh_shared.text.masking import mask
from pelleh_shared.tools.registry import TOOLS
from pelleh_shared.tools.tool import Tool

LOGGED_CHARACTERS = 2000
UNKNOWN_TOOL = "unknown"


@dataclass(frozen=True)
class Reader:
    """All that a tool is given of its user, so that no tool can change anything by itself."""

    _user: User

    def has(self, *roles: Role) -> bool:
        return self._user.has(*roles)

    async def ask(self, request: Request[Reply]) -> Reply:
        if isinstance(request, Command):
            raise CARD_REQUIRED()
        return await self._user.ask(request)


async def execute(turn: Turn, call: ToolCall) -> tuple[Step, ToolExecuted]:
    """Whatever goes wrong becomes the call's output, in Persian."""
    began = perf_counter()
    try:
        with refusing_failures():
            step = await _run(turn.user, _offered(turn, call.name), call)
    except Refusal as refusal:
        output = {"code": refusal.code, "message": refusal.message, "details": refusal.details}
        step = Step(call=call, status="needs_input" if "fields" in refusal.details else "error", output=output)
    tool = TOOLS.get(call.name)
    run = ToolRun(
        run_id=new_id(),
        chat_id=turn.chat_id,
        tool=tool.name if tool else UNKNOWN_TOOL,
        kind=tool.kind if tool else "read",
        status=step.status,
        error_code=step.output["code"] if step.status in ("needs_input", "error") else None,
        milliseconds=round((perf_counter() - began) * 1000),
    )
    return step, ToolExecuted(run=run, raw=RunContent(input=_logged(call.arguments), output=_logged(step.output)))


def _offered(turn: Turn, name: str) -> Tool:
    if name in turn.tools:
        return turn.tools[name]
    locked = turn.in_test and name in TOOLS and TOOLS[name].solves
    raise wording.LOCKED_IN_TEST() if locked else wording.TOOL_NOT_OFFERED()


async def _run(user: User, tool: Tool, call: ToolCall) -> Step:
    given = parse(tool.input, call.arguments)
    await user.ask(UseTool(tool=tool.name))
    outcome = await tool.run(Reader(user), given)
    if not isinstance(outcome, Command):
        return Step(call=call, status="ok", output=outcome)
    card = await user.propose(outcome, tool=tool.name)
    return Step(call=call, status="approval_required", output={"approval_id": card.approval_id}, approval=card)


def _logged(content: Json) -> str:
    # Cut after masking, since half of a number is no longer recognised.
    return mask(orjson.dumps(content, default=str).decode()[: LOGGED_CHARACTERS * 2])[:LOGGED_CHARACTERS]
