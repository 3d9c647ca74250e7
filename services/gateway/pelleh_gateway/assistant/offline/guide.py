"""Drives the study chat from the open lesson."""

from pelleh_gateway.assistant import wording
from pelleh_gateway.assistant.turn import Answer, ToolCall, Turn


class StudyGuide:
    price = 0
    instructions = ""

    async def next_move(self, turn: Turn) -> ToolCall | Answer:
        return Answer(text=wording.NOT_UNDERSTOOD)
