"""Which events need a card, read from the commands that are gated."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from pelleh_shared import contracts
from pelleh_shared.messages import Command


def gated_commands() -> list[type[Command[Any]]]:
    for module in iter_modules(contracts.__path__):
        import_module(f"{contracts.__name__}.{module.name}")
    return [command for command in _descendants(Command) if command.gated]


@cache
def gated_events() -> dict[str, set[str]]:
    """For each such event, the commands whose card may cause it."""
    causes = defaultdict(set)
    for command in gated_commands():
        for event in command.effects:
            causes[event].add(command.__name__)
    return dict(causes)


def _descendants(parent: type[Command[Any]]) -> Iterator[type[Command[Any]]]:
    for child in parent.__subclasses__():
        yield child
        yield from _descendants(child)
