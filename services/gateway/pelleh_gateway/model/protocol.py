"""One streamed chat completion. The stream shows a stall early; nothing is used until all of it has arrived."""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

import httpx
from pydantic import ValidationError

from pelleh_gateway.model.settings import ModelSettings
from pelleh_shared.messages import Json, Model
from pelleh_shared.outside import TRANSIENT, Admit, Patience, fetch


class BadOutputError(Exception):
    """Its text says in English what was wrong, for the model's second try."""


@dataclass
class Called:
    name: str = ""
    arguments: str = ""


@dataclass
class Completion:
    text: str = ""
    calls: dict[int, Called] = field(default_factory=lambda: defaultdict(Called))


class _Function(Model):
    name: str | None = None
    arguments: str | None = None


class _Call(Model):
    index: int = 0
    function: _Function = _Function()


class _Delta(Model):
    content: str | None = None
    tool_calls: list[_Call] | None = None


class _Choice(Model):
    delta: _Delta = _Delta()
    finish_reason: str | None = None


class _Chunk(Model):
    choices: list[_Choice]


async def complete(settings: ModelSettings, asked: Json, admit: Admit | None = None) -> Completion:
    request = httpx.Request(
        "POST",
        f"{str(settings.url).rstrip('/')}/chat/completions",
        json=asked | {"model": settings.name, "stream": True, "max_tokens": settings.max_tokens},
        headers={"Authorization": f"Bearer {settings.key.get_secret_value()}"} if settings.key else {},
    )
    patience = Patience(settings.seconds, settings.silent_seconds, (*TRANSIENT, "RATE_LIMITED"))
    return assembled(await fetch("model", request, patience, admit))


def schema_of(shape: type[Model]) -> Json:
    """llama-server cannot build a grammar for a long `maxLength`. The limit is checked on arrival anyway."""

    def unbounded(part: Json) -> Json:
        return {name: value for name, value in part.items() if name != "maxLength"}

    return dict(json.loads(json.dumps(shape.model_json_schema()), object_hook=unbounded))


def assembled(stream: bytes) -> Completion:
    whole, ending = Completion(), None
    for choice in _choices(stream):
        whole.text += choice.delta.content or ""
        ending = choice.finish_reason or ending
        for call in choice.delta.tool_calls or ():
            whole.calls[call.index].name += call.function.name or ""
            whole.calls[call.index].arguments += call.function.arguments or ""
    if ending in (None, "length", "content_filter"):
        raise BadOutputError("The reply was cut off. Be brief.")
    return whole


def _choices(stream: bytes) -> Iterator[_Choice]:
    for line in stream.splitlines():
        name, _, data = line.partition(b":")
        if name == b"data" and data.strip() not in (b"", b"[DONE]"):
            try:
                yield from _Chunk.model_validate_json(data).choices[:1]
            except ValidationError as error:
                raise BadOutputError("The reply could not be read.") from error
