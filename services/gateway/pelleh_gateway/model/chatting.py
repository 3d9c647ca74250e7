"""Drives a turn of any chat with the model. The loop, its limits and its cards are the same as without one."""

from functools import cache, partial

import orjson

from pelleh_gateway.assistant import guards
from pelleh_gateway.assistant.offline import telling
from pelleh_gateway.assistant.turn import Answer, Step, ToolCall, Turn
from pelleh_gateway.model import checks, consent, disclosure
from pelleh_gateway.model.asking import ask, message, prompt
from pelleh_gateway.model.protocol import BadOutputError, Called, Completion, schema_of
from pelleh_gateway.model.settings import PRICE
from pelleh_shared.contracts.lessons import ServedLesson
from pelleh_shared.ids import now
from pelleh_shared.messages import Json
from pelleh_shared.text.masking import mask
from pelleh_shared.tools.registry import TOOLS
from pelleh_shared.tools.tool import Tool

EXCHANGES_SENT = 6
RESULT_CHARACTERS = 6000
OWN_WORDS = "model_said"


class ModelDriver:
    price = PRICE

    def __init__(self, turn: Turn) -> None:
        self.instructions = f"{prompt(turn.kind)}\n{prompt('always')}"

    async def next_move(self, turn: Turn) -> ToolCall | Answer:
        asked: Json = {"messages": [message("system", self.instructions), *_history(turn), *_this_turn(turn)]}
        if turn.tools:
            asked |= {"tools": [declared(tool) for tool in turn.tools.values()], "parallel_tool_calls": False}
        return await ask(asked, partial(self._read, turn), lambda: consent.require(turn.user.context()))

    async def _read(self, turn: Turn, completion: Completion) -> ToolCall | Answer:
        if completion.calls:
            if turn.kind != "agent":
                raise BadOutputError("This chat has no tools.")
            return _call(next(iter(completion.calls.values())), len(turn.steps))
        said, told = completion.text.strip(), disclosure.for_the_user(turn)
        searches = [step.output for step in turn.steps if step.call.name == disclosure.SEARCH and step.status == "ok"]
        addresses = [source["url"] for found in searches for source in found["results"]]
        checks.require_fit(said, self.instructions, addresses=addresses)
        if turn.kind != "roleplay":
            may_report_a_change = turn.kind == "study" or turn.confirmed is not None
            searched = any(found["status"] != "failed" for found in searches)
            checks.require_truthful(said, changed=may_report_a_change, searched=searched)
        facts = [*([telling.confirmed(turn.confirmed)] if turn.confirmed else []), *map(telling.found, told)]
        return Answer(
            text="\n".join([*(fact.text for fact in facts), said]),
            suggestions=tuple(link for fact in facts for link in fact.suggestions),
            generated=True,
            memo={OWN_WORDS: mask(said)},
        )


def _call(called: Called, number: int) -> ToolCall:
    try:
        arguments = orjson.loads(called.arguments or "{}")
    except orjson.JSONDecodeError as error:
        raise BadOutputError("The tool's arguments were not valid JSON.") from error
    if not isinstance(arguments, dict):
        raise BadOutputError("The tool's arguments must be a JSON object.")
    # Some servers take only ids of nine letters and digits.
    return ToolCall(name=called.name[:64], arguments=arguments, id=f"call{number:05}")


@cache
def declared(tool: Tool) -> Json:
    function = {"name": tool.name, "description": tool.description, "parameters": schema_of(tool.input)}
    return {"type": "function", "function": function}


def _history(turn: Turn) -> list[Json]:
    """Only what the model has seen or said already, so nothing that was typed without consent."""
    seen = [one for one in turn.history if OWN_WORDS in one.reply.memo][-EXCHANGES_SENT:]
    return [
        said
        for one in seen
        for said in (
            message("user", one.asked or prompt("confirmed")),
            message("assistant", one.reply.memo[OWN_WORDS]),
        )
    ]


def _this_turn(turn: Turn) -> list[Json]:
    facts: Json = {"today": now().date(), "roles": turn.user.caller.roles}
    if turn.study.lesson:
        facts["open_lesson"] = about(turn.study.lesson, in_full=turn.kind == "study")
    text = f"<data>{guards.as_data(facts)}</data>\n{turn.text or prompt('confirmed')}"
    steps = (exchanged(step, disclosure.for_the_model(step, turn)) for step in turn.steps)
    return [message("user", text), *(said for step in steps for said in step)]


def exchanged(step: Step, told: Json) -> list[Json]:
    name = step.call.name if step.call.name in TOOLS else "unknown"
    function = {"name": name, "arguments": guards.as_data(step.call.arguments)}
    result = guards.as_data(told)[:RESULT_CHARACTERS]
    return [
        message("assistant", "") | {"tool_calls": [{"id": step.call.id, "type": "function", "function": function}]},
        message("tool", result) | {"tool_call_id": step.call.id},
    ]


def about(lesson: ServedLesson, *, in_full: bool = True) -> Json:
    """Never the quiz, and never the examples, which in a reteaching are the answers to earlier questions."""
    outline: Json = {"level": lesson.level, "title": lesson.title, "objectives": lesson.objectives}
    teaching = lesson.lesson.model_dump(include={"explanation_fa", "summary_fa"})
    return outline | teaching if in_full else outline
