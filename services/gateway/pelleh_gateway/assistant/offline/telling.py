"""Tells in Persian what a tool found or did. Only a tool's own output is ever told."""

import re
from contextlib import suppress
from datetime import datetime
from functools import cache

from jinja2 import DictLoader, Environment, UndefinedError

from pelleh_gateway.assistant.offline import lexicon, wording
from pelleh_gateway.assistant.offline.recogniser import Intent, talk
from pelleh_gateway.assistant.offline.values import rule_for
from pelleh_gateway.assistant.turn import Answer, Step, Suggestion, Turn
from pelleh_shared.course import names
from pelleh_shared.text.days import jalali
from pelleh_shared.text.moments import CLASS_ZONE, jalali_moment
from pelleh_shared.text.persian import persian_digits
from pelleh_shared.tools.wording import catalogue

MOST_SUGGESTIONS = 4
DOWNLOADS = ("download", "url")


def found(step: Step) -> Answer:
    return Answer(text=_said(step), suggestions=_links(step))


def confirmed(step: Step) -> Answer:
    text = ""
    with suppress(UndefinedError):  # A card that was settled after a crash may have no result.
        text = _said(step) if step.call.name in catalogue() else ""
    return Answer(text=text or wording.DONE, suggestions=_links(step))


def small_talk(intent: Intent, turn: Turn) -> Answer:
    if page := talk()[intent.name].page:
        return Answer(text=talk()[intent.name].says, suggestions=(Suggestion(label=wording.OPEN_PAGE, page=page),))
    offered = [name for name in (*intent.near, *wording.OPENERS) if name in turn.tools]
    return Answer(text=talk()[intent.name].says, suggestions=() if intent.name == "thanks" else examples(offered))


def examples(tools: list[str]) -> tuple[Suggestion, ...]:
    firsts = [catalogue()[name].examples.splitlines()[0] for name in dict.fromkeys(tools)]
    return tuple(Suggestion(label=text, text=text) for text in firsts[:MOST_SUGGESTIONS])


def has_a_plan() -> Answer:
    return Answer(text=wording.HAS_A_PLAN, suggestions=(Suggestion(label=wording.GO_TO_LESSON, page="/study"),))


def _said(step: Step) -> str:
    return _templates().get_template(step.call.name).render(step.output).strip()


def _links(step: Step) -> tuple[Suggestion, ...]:
    if "searched_for" in step.output:
        return tuple(Suggestion(label=source["title"], page=source["url"]) for source in step.output["results"])
    for name in DOWNLOADS:
        if name in step.output:
            return (Suggestion(label=wording.DOWNLOAD, page=step.output[name]),)
    words = catalogue().get(step.call.name)
    return (Suggestion(label=wording.OPEN_PAGE, page=words.page),) if words and words.page else ()


def _one_line(text: str) -> str:
    """Markup does not span lines, and a text's own bold would close ours."""
    lines = (line.strip() for line in re.sub(r"\n- ", "\n", text).replace("**", "").splitlines())
    return " / ".join(filter(None, lines))


def _english(text: str) -> str:
    """Text with Persian in it marks its own English runs."""
    line = _one_line(text)
    return line if re.search(lexicon.PERSIAN_LETTER, line) else f"`{line.replace('`', '')}`"


@cache
def _templates() -> Environment:
    # These make plain text, which the page escapes when it shows a message.
    sources = DictLoader({name: words.says for name, words in catalogue().items()})
    templates = Environment(loader=sources, trim_blocks=True, lstrip_blocks=True)
    templates.filters |= {
        "fa": persian_digits,
        "one_line": _one_line,
        "english": _english,
        "day": lambda moment: jalali(datetime.fromisoformat(moment).astimezone(CLASS_ZONE).date()),
        "moment": lambda moment: jalali_moment(datetime.fromisoformat(moment)),
    }
    templates.globals |= {
        "names": names,
        "label": lambda field, value: rule_for("", field).choices[value][0],
        "title_of": lambda tool: catalogue()[tool].title,
    }
    return templates
