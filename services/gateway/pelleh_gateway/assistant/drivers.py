"""Picks what drives a turn."""

from pelleh_gateway.assistant.offline.guide import StudyGuide
from pelleh_gateway.assistant.offline.interpreter import Interpreter
from pelleh_gateway.assistant.turn import Driver, Turn


async def driver_for(turn: Turn) -> Driver:
    return Interpreter() if turn.kind == "agent" else StudyGuide()
