"""Every tool, by name."""

from pelleh_shared.tools import auditing, classes, lessons, operating, outside, personal, plans, practice, teaching
from pelleh_shared.tools.tool import Tool

SHELVES = (
    plans.shelf,
    lessons.shelf,
    practice.shelf,
    personal.shelf,
    classes.shelf,
    teaching.shelf,
    auditing.shelf,
    operating.shelf,
    outside.shelf,
)

TOOLS: dict[str, Tool] = {tool.name: tool for shelf in SHELVES for tool in shelf}
