"""The checks on what goes into and comes out of both chats."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import orjson

from pelleh_gateway.assistant.turn import Answer, Suggestion
from pelleh_shared.course.files import read_file
from pelleh_shared.messages import Json
from pelleh_shared.text.masking import MASK, mask
from pelleh_shared.text.naming import words

MAX_CHARACTERS = 2000
MOST_REPEATS = 12
LEAKED_WORDS = 8


@dataclass(frozen=True)
class Rule:
    """It applies when all of its patterns match whole words of the folded text."""

    patterns: tuple[re.Pattern[str], ...]
    reply: str
    hides: bool
    """What was typed is not stored."""

    def applies(self, plain: str) -> bool:
        return all(pattern.search(plain) for pattern in self.patterns)


@dataclass(frozen=True)
class Verdict:
    kept: str
    """What is stored, and what a driver may see."""
    answer: Answer | None = None
    """If there is one, no driver runs."""


def check_input(text: str, *, learner: bool, also: Json | None = None) -> Verdict:
    """`also` is what was typed into a form. It is data, so only its safety matters."""
    plain = _plain(text[:MAX_CHARACTERS])
    unsafe = _first("safety", f"{plain} {_plain(' '.join(_strings(also)))}") if learner else None
    if rule := unsafe or _first("secrets", plain) or _first("instructions", plain) or _first("conduct", plain):
        return Verdict(_says("withheld") if rule.hides else text[:MAX_CHARACTERS], Answer(text=rule.reply))
    if (bounded := _bounded(text)) != text:
        onward = Suggestion(label=_says("go_on"), text=bounded)
        return Verdict(f"{bounded} …", Answer(text=_says("too_long"), suggestions=(onward,)))
    return Verdict(text)


def check_output(answer: Answer, *, learner: bool, instructions: str = "") -> Answer:
    if learner and is_unsafe(answer.text):
        return Answer(text=_says("unsafe_output"))
    if not _runs(instructions).isdisjoint(_runs(answer.text)):
        return Answer(text=_rules("instructions")[0].reply)
    return answer.but(text=mask(answer.text))


def is_unsafe(text: str) -> bool:
    return _first("safety", _plain(text)) is not None


def reads_as_instruction(text: str) -> bool:
    return _first("instructions", _plain(text)) is not None


def as_data(value: Any) -> str:
    """JSON for a prompt: masked, and without any text that reads as an instruction."""
    return orjson.dumps(_cleaned(value), default=str).decode()


def _cleaned(value: Any) -> Any:
    if isinstance(value, str):
        return _says("removed") if reads_as_instruction(value) else mask(value)
    if isinstance(value, dict):
        return {name: _cleaned(inner) for name, inner in value.items()}
    return [_cleaned(inner) for inner in value] if isinstance(value, list | tuple) else value


def _bounded(text: str) -> str:
    """The text's start, with a phrase that repeats over and over said once."""
    start = text[:MAX_CHARACTERS]
    return re.sub(rf"(\S.{{2,79}}?\s*)\1{{{MOST_REPEATS},}}", r"\1", start, flags=re.DOTALL).strip()


def _strings(form: Json | None) -> Iterator[str]:
    for value in (form or {}).values():
        yield from value if isinstance(value, list) else [value]


def _runs(text: str) -> set[tuple[str, ...]]:
    said = words(text)
    return {tuple(said[start : start + LEAKED_WORDS]) for start in range(len(said) - LEAKED_WORDS + 1)}


def _plain(text: str) -> str:
    return " ".join(words(text.replace(MASK, " masked ")))


def _first(group: str, plain: str) -> Rule | None:
    return next((rule for rule in _rules(group) if rule.applies(plain)), None)


def _says(name: str) -> str:
    return str(_catalogue()["says"][name])


@cache
def _rules(group: str) -> list[Rule]:
    return [
        Rule(tuple(map(_compiled, entry["when"])), entry["reply"], hides=group in ("safety", "secrets"))
        for entry in _catalogue()[group]
    ]


def _compiled(alternatives: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(alternatives.strip().splitlines())})\b")


@cache
def _catalogue() -> Json:
    return read_file(Path(__file__).with_name("guards.yaml"))
