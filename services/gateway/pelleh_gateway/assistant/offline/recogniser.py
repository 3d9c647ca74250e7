"""Says which tool a Persian request asks for, if any."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from pelleh_gateway.assistant.offline.reading import names_a_subject, plain
from pelleh_shared.course.files import read_file
from pelleh_shared.messages import Role
from pelleh_shared.tools.registry import TOOLS
from pelleh_shared.tools.wording import ToolWording, catalogue

if TYPE_CHECKING:
    from pelleh_gateway.assistant.offline.classifier import Classifier

OFF_TOPIC = "off_topic"
ENOUGH = 0.12
ENOUGH_WITHOUT_A_SUBJECT = 0.35
A_SUBJECTS_WEIGHT = 0.3
SURE = 0.5
OTHER_ROLES_LEAD = 0.45
"""By how much a tool of another role must beat the user's own to be taken as what they meant."""


@dataclass(frozen=True)
class Intent:
    name: str
    """A tool, or an entry of `talk`."""
    sure: bool = False
    near: tuple[str, ...] = ()
    """The user's tools that came closest."""


def recognise(text: str, roles: tuple[Role, ...]) -> Intent:
    said = plain(text)
    scores = {name: score for name, score in classifier().scores(said).items() if _may_mean(name, said)}
    others = {name for name, tool in TOOLS.items() if set(roles).isdisjoint(tool.roles)}
    on_topic = names_a_subject(said)
    scores[OFF_TOPIC] -= A_SUBJECTS_WEIGHT * on_topic
    ranked = sorted(scores, key=lambda name: OTHER_ROLES_LEAD * (name in others) - scores[name])
    best = ranked[0]
    near = tuple(name for name in ranked if name in TOOLS and name not in others)[:3] if on_topic else ()
    if scores[best] < (ENOUGH if on_topic else ENOUGH_WITHOUT_A_SUBJECT):
        return Intent(OFF_TOPIC, near=near)
    return Intent(best, scores[best] >= SURE, near)


def _may_mean(name: str, said: str) -> bool:
    return name not in TOOLS or bool(re.search(catalogue()[name].only_if, said))


@cache
def talk() -> dict[str, ToolWording]:
    entries = read_file(Path(__file__).with_name("talk.yaml"))
    return {name: ToolWording(title=name, **words) for name, words in entries.items()}


@cache
def classifier() -> "Classifier":
    from pelleh_gateway.assistant.offline.classifier import Classifier  # NumPy stays out of an idle gateway.

    intents = {name: catalogue()[name] for name in TOOLS} | talk()
    return Classifier({name: words.examples.splitlines() for name, words in intents.items()})
