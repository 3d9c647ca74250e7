"""Every tool, by name."""

from pelleh_shared.tools import operating, studying
from pelleh_shared.tools.tool import Tool

SHELVES = (studying.shelf, operating.shelf)

TOOLS: dict[str, Tool] = {tool.name: tool for shelf in SHELVES for tool in shelf}
