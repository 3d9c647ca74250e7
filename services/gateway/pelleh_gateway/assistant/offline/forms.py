"""Asks for what a tool lacks, with one question or a small form, and reads the answer."""

from typing import Any

from pelleh_gateway.assistant.offline import wording
from pelleh_gateway.assistant.offline.values import extract, rule_for, shapes, takes_several, value_of
from pelleh_gateway.assistant.turn import Answer, Form, FormField
from pelleh_shared.messages import Json
from pelleh_shared.text.naming import best_named
from pelleh_shared.tools.registry import TOOLS
from pelleh_shared.tools.tool import Tool
from pelleh_shared.tools.wording import catalogue

MOST_CHOICES = 60

Candidates = dict[str, dict[str, str]]
"""For each field that takes an id: the names that a look-up found, by id."""


def ask(tool: Tool, known: Json, missing: list[str], candidates: Candidates, fault: str = "") -> Answer:
    fields = tuple(_field(tool, name, candidates.get(name, {}), alone=len(missing) == 1) for name in missing)
    question = wording.question([field.label for field in fields], choosing=bool(fields[0].choices))
    form = Form(tool=tool.name, known={name: known[name] for name in known if name not in missing}, fields=fields)
    return Answer(text="\n".join(filter(None, (fault, question))), form=form)


def read_filled(form: Form, filled: Json) -> tuple[Json, dict[str, str]]:
    """The values, and the names that were typed where an id is needed."""
    tool, values, names = TOOLS[form.tool], {}, {}
    for field in form.fields:
        typed, rule = filled.get(field.name), rule_for(form.tool, field.name)
        if not typed:
            continue
        if field.choices:
            values[field.name] = [typed] if field.widget == "several" and isinstance(typed, str) else typed
        elif (read := rule.reads and value_of(tool, field.name, str(typed))) or not rule.look_ups:
            values[field.name] = read or typed
        else:
            names[field.name] = str(typed)
    return values, names


def read_said(form: Form, text: str) -> Json:
    """What a typed answer would have put in the form."""
    found = extract(TOOLS[form.tool], text)
    filled = {field.name: found.get(field.name) or _chosen(field, text) for field in form.fields}
    free = [field.name for field in form.fields if not field.choices]
    if len(free) == 1 and not any(filled.values()):
        filled[free[0]] = text
    return {name: value for name, value in filled.items() if value}


def _chosen(field: FormField, text: str) -> Any:
    named = best_named(text, field.choices, field.choices.__getitem__)
    return named[0] if len(named) == 1 else None


def _field(tool: Tool, name: str, found: dict[str, str], *, alone: bool) -> FormField:
    rule = rule_for(tool.name, name)
    allowed = {value for shape in shapes(tool, name) for value in shape.get("enum", ())}
    choices = {value: label for value, (label, _) in rule.choices.items() if not allowed or value in allowed}
    if name == "tool":
        choices = {one: catalogue()[one].title for one in TOOLS}
    choices = choices or (found if len(found) <= MOST_CHOICES else {})
    choosing = "several" if takes_several(tool, name) else "one"
    return FormField.model_validate(
        {"name": name, "label": rule.label, "choices": choices}
        | {"widget": choosing if choices else "number" if rule.number else rule.widget}
        | {"required": alone or tool.input.model_fields[name].is_required()}
    )
