"""Drives the assistant with no model: recognise the request, look its names up, call its tool, tell the result."""

import asyncio

from pelleh_gateway.assistant.offline import forms, telling, wording
from pelleh_gateway.assistant.offline.lookups import Wish, resolve
from pelleh_gateway.assistant.offline.recogniser import OFF_TOPIC, Intent, classifier, recognise
from pelleh_gateway.assistant.offline.values import extract
from pelleh_gateway.assistant.turn import Answer, Form, Step, ToolCall, Turn
from pelleh_shared.messages import Json
from pelleh_shared.tools.registry import TOOLS


class Interpreter:
    """One is made for each turn."""

    price = 0
    instructions = ""

    def __init__(self) -> None:
        self._wish: Wish | None = None

    async def next_move(self, turn: Turn) -> ToolCall | Answer:
        if turn.confirmed:
            return telling.confirmed(turn.confirmed)
        if self._wish is None:
            await asyncio.to_thread(classifier)  # Fitting it, the first time, must not hold up other requests.
            understood = _understand(turn)
            if isinstance(understood, Answer):
                return understood
            self._wish = understood
        return _pursue(self._wish, turn)


def _understand(turn: Turn) -> Wish | Answer:
    last = turn.history[-1].reply if turn.history else None
    form = last.form if last else None
    if turn.filled is not None:
        return _resumed(form, turn.filled) if form else Answer(text=wording.FORM_GONE)
    intent = recognise(turn.text, turn.user.caller.roles)
    if form and not _moves_on(turn.text, intent, form) and (filled := forms.read_said(form, turn.text)):
        return _resumed(form, filled)
    if intent.name not in TOOLS:
        return telling.small_talk(intent, turn)
    tool = TOOLS[_as_things_stand(intent.name, turn)]
    if not turn.user.has(*tool.roles):
        return Answer(text=wording.NOT_YOUR_ROLE)
    if tool.name == "roadmap_set" and turn.study.has_plan:
        return telling.has_a_plan()
    return Wish(tool, turn.text, extract(tool, turn.text))


def _moves_on(text: str, intent: Intent, form: Form) -> bool:
    """A word or two after a question is its answer, whichever tool it resembles."""
    another = intent.sure and intent.name not in (form.tool, OFF_TOPIC)
    return another and (intent.name not in TOOLS or len(text.split()) > 2)


def _as_things_stand(name: str, turn: Turn) -> str:
    """The same words make a first plan or change one."""
    if not turn.user.has("learner"):
        return name
    if name == "roadmap_set" and turn.study.has_plan and extract(TOOLS["plan_change"], turn.text):
        return "plan_change"
    return "roadmap_set" if name == "plan_change" and not turn.study.has_plan else name


def _resumed(form: Form, filled: Json) -> Wish:
    values, names = forms.read_filled(form, filled)
    return Wish(TOOLS[form.tool], form.request, form.known | values, names)


def _pursue(wish: Wish, turn: Turn) -> ToolCall | Answer:
    if turn.steps and turn.steps[-1].status == "error":
        refusal = turn.steps[-1].output
        if wish.tool.name == "plan_change" and refusal["code"] == "NOTHING_TO_CHANGE":
            return telling.has_a_plan().but(text=f"{refusal['message']} {wording.HAS_A_PLAN}")
        return Answer(text=refusal["message"])
    tried = next((step for step in reversed(turn.steps) if not step.call.id), None)
    if tried and tried.status == "ok":
        return telling.found(tried)
    lacking = _lacking(tried, wish)
    wish.ambiguous.clear()
    if wish.tool.name in turn.tools and (look_up := resolve(wish, turn, lacking)):
        return look_up
    if wish.ambiguous:
        return _asking(wish, wish.ambiguous[:1], wording.AMBIGUOUS)
    if tried is None or tried.call.arguments != wish.arguments:
        return ToolCall(name=wish.tool.name, arguments=dict(wish.arguments))
    if not lacking:
        return Answer(text=tried.output["message"])
    for step in turn.steps:
        if step.call.id in lacking and step.call.arguments.keys() <= {"class_id"} and not wish.candidates[step.call.id]:
            return telling.found(step)  # There is nothing to choose from, which the look-up says best.
    refused = any(name in wish.arguments for name in lacking)
    unknown = any(name in wish.names for name in lacking)
    return _asking(wish, lacking, tried.output["message"] if refused else wording.NAME_NOT_FOUND if unknown else "")


def _lacking(tried: Step | None, wish: Wish) -> list[str]:
    named = tried.output["details"]["fields"] if tried else ()
    return [name for name in wish.tool.input.model_fields if name in named]


def _asking(wish: Wish, missing: list[str], fault: str) -> Answer:
    answer = forms.ask(wish.tool, wish.arguments, missing, wish.candidates, fault)
    return answer.but(form=answer.form and answer.form.but(request=wish.text))
