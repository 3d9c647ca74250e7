"""Finds a tool's arguments in a request, by the rules of fields.yaml."""

import re
from collections.abc import Callable
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any, Literal
from zoneinfo import ZoneInfo

from pydantic import Field

from pelleh_gateway.assistant.offline import lexicon, quantities
from pelleh_gateway.assistant.offline.reading import UNIT_ID, without_concepts
from pelleh_shared.course.files import read_file
from pelleh_shared.ids import now
from pelleh_shared.messages import Json, Model
from pelleh_shared.text.naming import best_named, words
from pelleh_shared.text.persian import fold, latin_digits
from pelleh_shared.tools.registry import TOOLS
from pelleh_shared.tools.tool import Tool
from pelleh_shared.tools.wording import catalogue

_USUAL = {
    "QUOTED": r"[«\"“](.+?)[»\"”]",
    "ENGLISH": r"(?i)^(?:what does )?[^a-z]*([a-z](?:[a-z '’-]*?[a-z])?)(?: mean\b|\s*(?:[^a-z '’-]|$))",
}
_PERSIAN_LETTERS = str.maketrans("يك", "یک")


class FieldRule(Model):
    label: str
    widget: Literal["line", "text"] = "line"
    choices: dict[str, tuple[str, str]] = {}
    number: str = ""
    text: tuple[str, ...] = ()
    reads: str = ""
    look_ups: tuple[str, ...] = Field(default=(), alias="from")
    cue: str = ""


def rule_for(tool: str, field: str) -> FieldRule:
    return _rules().get(f"{tool}.{field}") or _rules().get(field) or FieldRule(label=field)


def extract(tool: Tool, text: str) -> Json:
    found = {field: value_of(tool, field, text) for field in tool.input.model_fields}
    return {field: value for field, value in found.items() if value not in (None, "", [])}


def value_of(tool: Tool, field: str, text: str) -> Any:
    rule = rule_for(tool.name, field)
    if rule.reads:
        return _READERS[rule.reads](text)
    if rule.choices:
        named = _named(rule, " ".join(words(re.sub(UNIT_ID, "", quantities.with_digits(text)))))
        return named if takes_several(tool, field) else next(reversed(named), None)
    if rule.number:
        return quantities.number(rule.number, text)
    captures = (re.search(_USUAL.get(pattern, pattern), text.translate(_PERSIAN_LETTERS)) for pattern in rule.text)
    return next((found[1].strip() for found in captures if found), None)


def takes_several(tool: Tool, field: str) -> bool:
    return any(shape.get("type") == "array" for shape in shapes(tool, field))


def shapes(tool: Tool, field: str) -> list[Json]:
    """The JSON schemas that a field allows."""
    schema = _schema(tool.name)[field]
    return list(schema.get("anyOf", [schema]))


def _named(rule: FieldRule, said: str) -> list[str]:
    ends = {
        value: max((found.end() for found in re.finditer(rf"\b(?:{pattern})\b", said)), default=0)
        for value, (_, pattern) in rule.choices.items()
    }
    return sorted((value for value in ends if ends[value]), key=ends.__getitem__)


def name_in(text: str) -> str:
    """What is left once the words about the request itself are gone."""
    return " ".join(word for word in words(without_concepts(text)) if word not in lexicon.FILLERS)[:500]


def topic_in(text: str) -> str:
    left = words(re.sub(lexicon.COURSE_WORDS, " ", " ".join(words(text))))
    return " ".join(word for word in left if word not in lexicon.FILLERS)[:500]


def _query(text: str) -> str | None:
    topic = topic_in(re.sub(lexicon.SEARCH_WORDS, " ", " ".join(words(text))))[:300]
    return topic if len(topic) > 2 else None


def _unit(text: str) -> str | None:
    found = re.search(UNIT_ID, latin_digits(text))
    return found[0].lower() if found else None


def _tool(text: str) -> str | None:
    named = [name for name in TOOLS if name in text.lower()]
    named = named or best_named(re.sub(r"\bابزار\w*", "", fold(text)), TOOLS, lambda name: catalogue()[name].title)
    return named[0] if len(named) == 1 else None


def _day(text: str, *, ahead: bool) -> str | None:
    found = quantities.day(text, _today(), ahead=ahead)
    time = quantities.clock(text) if ahead else None
    return " ".join(filter(None, (found.isoformat(), time))) if found else None


def _today() -> date:
    return now().astimezone(ZoneInfo("Asia/Tehran")).date()


_READERS: dict[str, Callable[[str], str | None]] = {
    "name": name_in,
    "topic": topic_in,
    "query": _query,
    "unit": _unit,
    "tool": _tool,
    "clock": quantities.clock,
    "day_ahead": lambda text: _day(text, ahead=True),
    "day_behind": lambda text: _day(text, ahead=False),
}


@cache
def _schema(tool: str) -> Json:
    return dict(TOOLS[tool].input.model_json_schema()["properties"])


@cache
def _rules() -> dict[str, FieldRule]:
    return {name: FieldRule(**rule) for name, rule in read_file(Path(__file__).with_name("fields.yaml")).items()}
