"""Drives the assistant by recognising the request."""

from pelleh_gateway.assistant import wording
from pelleh_gateway.assistant.turn import Answer, ToolCall, Turn


class Interpreter:
    price = 0
    instructions = ""

    async def next_move(self, turn: Turn) -> ToolCall | Answer:
        return Answer(text=wording.NOT_UNDERSTOOD)
