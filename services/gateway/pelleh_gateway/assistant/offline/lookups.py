"""Turns the names in a request into ids, through the look-up tools."""

import re
from dataclasses import dataclass, field

from pelleh_gateway.assistant.offline.forms import Candidates
from pelleh_gateway.assistant.offline.values import name_in, rule_for, takes_several, topic_in
from pelleh_gateway.assistant.turn import Step, ToolCall, Turn
from pelleh_shared.messages import Json
from pelleh_shared.text.naming import best_named, each_named
from pelleh_shared.text.persian import fold
from pelleh_shared.tools.tool import Tool

# One of these may be the only one that there is. A person is never assumed, and neither is a group.
ASSUMED_IF_ALONE = ("class_id", "assignment_id", "exam_id", "case_id")
MOST_UNITS = 8


@dataclass
class Wish:
    """What the user wants done, as far as it is known."""

    tool: Tool
    text: str
    arguments: Json
    names: dict[str, str] = field(default_factory=dict)
    """Names that were typed into a form."""
    candidates: Candidates = field(default_factory=dict)
    ambiguous: list[str] = field(default_factory=list)


def resolve(wish: Wish, turn: Turn, lacking: list[str]) -> ToolCall | None:
    """Fills in the ids that the look-ups so far have settled, and returns the next look-up if one is needed."""
    for name, declared in wish.tool.input.model_fields.items():
        rule = rule_for(wish.tool.name, name)
        needed = declared.is_required() or name in lacking or name in wish.names
        cued = rule.cue and re.search(rf"\b(?:{rule.cue})\b", fold(wish.text))
        if name in wish.arguments or not rule.look_ups or not (needed or cued):
            continue
        found: list[Json] = []
        for look_up in (turn.tools[one] for one in rule.look_ups if one in turn.tools):
            call = _call(wish, name, look_up)
            if call is None or not (needed or "name" not in look_up.input.model_fields or "name" in call.arguments):
                continue
            if not (step := _step_of(call, turn)):
                return call
            found += step.output.get("matches", [])
        _settle(wish, name, found, needed=needed)
    return None


def _call(wish: Wish, name: str, look_up: Tool) -> ToolCall | None:
    text = wish.names.get(name, wish.text)
    offered: Json = {"name": wish.names.get(name) or name_in(text), "topic": topic_in(text)}
    offered |= {"class_id": wish.arguments.get("class_id")}
    arguments = {key: value for key, value in offered.items() if value and key in look_up.input.model_fields}
    if any(one.is_required() and key not in arguments for key, one in look_up.input.model_fields.items()):
        return None
    return ToolCall(name=look_up.name, arguments=arguments, id=name)


def _step_of(call: ToolCall, turn: Turn) -> Step | None:
    return next((step for step in turn.steps if (step.call.id, step.call.name) == (call.id, call.name)), None)


def _settle(wish: Wish, name: str, found: list[Json], *, needed: bool) -> None:
    text, names = wish.names.get(name, wish.text), {one["id"]: one["name"] for one in found}
    labels = {one["id"]: f"{one['name']} ({one['detail']})" if "detail" in one else one["name"] for one in found}
    if takes_several(wish.tool, name):
        meant, clear = each_named(text, names, names.__getitem__)
    elif name == "unit_id":
        meant = list(names)[:MOST_UNITS] if topic_in(text) else []
        clear = len(meant) == 1
    else:
        meant = best_named(text, names, names.__getitem__)
        meant = meant or (list(names) if needed and len(names) == 1 and name in ASSUMED_IF_ALONE else [])
        clear = len(meant) == 1
    wish.candidates[name] = {id_: labels[id_] for id_ in meant or names}
    if meant and clear:
        wish.arguments[name] = meant if takes_several(wish.tool, name) else meant[0]
    elif meant or (name == "group_id" and names):
        wish.ambiguous.append(name)
