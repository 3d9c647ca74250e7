"""The grader's word lists, rules and Persian wording, kept as data."""

from functools import cache
from importlib.resources import files
from typing import Any

import yaml


@cache
def table(name: str) -> dict[str, Any]:
    # The base loader keeps `no` and `on` as words.
    loaded: dict[str, Any] = yaml.load(files(__name__).joinpath(f"{name}.yaml").read_bytes(), yaml.CBaseLoader)
    return loaded


def lines(block: str) -> list[str]:
    return [line for line in block.splitlines() if line.strip() and not line.startswith("#")]
