"""The stored form of events: a clear envelope of ids around sealed parts."""

import hashlib
from collections.abc import Container, Sequence
from contextlib import suppress
from datetime import datetime
from typing import NotRequired, TypedDict, cast

import bson
import orjson

from pelleh_shared.messages import Event, Json
from pelleh_shared.refusal import TOO_LARGE
from pelleh_shared.store.vault import Key, KeyDestroyedError, Vault

MAX_COMMIT_BYTES = 256 * 1024

LASTING = ("private",)
EXPIRING = ("raw", "private_raw")
PRIVATE = ("private", "private_raw")


class Envelope(TypedDict):
    _id: str
    service: str
    stream: str
    version: int
    at: datetime
    owner: str
    """Whose key seals it."""
    actor: str
    trace: str
    cause: NotRequired[str]
    """The commit that this one reacts to."""
    cycle: NotRequired[str]
    card: NotRequired[str]
    """The card whose grant this commit carries out, with the name and digest of the command that ran."""
    card_command: NotRequired[str]
    card_digest: NotRequired[str]
    fingerprint: NotRequired[str]


class Commit(Envelope):
    types: list[str]
    schemas: list[int]
    to: list[str]
    parts: dict[str, bytes]
    private_hash: NotRequired[bytes]
    stamp: NotRequired[Json]


async def seal(vault: Vault, envelope: Envelope, events: Sequence[Event]) -> Commit:
    bodies = [event.model_dump(mode="json") for event in events]
    contents = {part: [body.pop(part, None) for body in bodies] for part in LASTING + EXPIRING}
    contents = {part: values for part, values in contents.items() if any(value is not None for value in values)}
    parts = {}
    for part, values in ({"body": bodies} | contents).items():
        key = await _key(vault, envelope, part, create=True)
        parts[part] = key.seal(orjson.dumps(values), envelope["_id"] + part)
    if sum(map(len, parts.values())) > MAX_COMMIT_BYTES:
        raise TOO_LARGE()
    commit = cast(Commit, dict(envelope))
    commit["types"] = [type(event).__name__ for event in events]
    commit["schemas"] = [len(event.upcasters) + 1 for event in events]
    commit["to"] = sorted({service for event in events for service in event.recipients()})
    commit["parts"] = parts
    if stamp := {name: value for event in events for name, value in event.stamp().items()}:
        commit["stamp"] = stamp
    return commit


async def unseal_json(vault: Vault, commit: Commit, *, raw: bool = True) -> list[Json]:
    """Each event as it was written, less the parts that have expired or stayed with their service."""
    bodies = _lasting(await vault.key(commit["owner"]), commit)
    for part in EXPIRING if raw else ():
        if part in commit["parts"]:
            with suppress(KeyDestroyedError):
                _merge(bodies, await _key(vault, commit, part), commit, part)
    return bodies


async def unseal(vault: Vault, commit: Commit, *, only: Container[str] | None = None) -> list[Event]:
    return _events(commit, await unseal_json(vault, commit), only)


def unseal_lasting(key: Key, commit: Commit, *, only: Container[str] | None = None) -> list[Event]:
    """The events without what expires: all that a fold may see, so that it gives the same state for ever."""
    return _events(commit, _lasting(key, commit), only)


def without_raw(event: Event) -> Event:
    present = [part for part in EXPIRING if part in type(event).model_fields]
    return event.but(**dict.fromkeys(present)) if present else event


def public(commit: Commit) -> Commit:
    """The commit as other services may see it: its private parts give way to their hash."""
    if not commit["parts"].keys() & PRIVATE:
        return commit
    shown = commit.copy()
    shown["parts"] = {part: sealed for part, sealed in commit["parts"].items() if part not in PRIVATE}
    shown["private_hash"] = _private_hash(commit)
    return shown


def digest(commit: Commit) -> bytes:
    """Covers the sealed bytes, so it can still be checked after the keys are gone."""
    return hashlib.sha256(bson.encode(dict(sorted(public(commit).items())))).digest()


def _private_hash(commit: Commit) -> bytes:
    return hashlib.sha256(b"".join(commit["parts"].get(part, b"") for part in PRIVATE)).digest()


async def _key(vault: Vault, envelope: Envelope, part: str, *, create: bool = False) -> Key:
    if part in EXPIRING:
        return await vault.expiring_key(envelope["owner"], envelope["at"].date(), create=create)
    return await vault.key(envelope["owner"], create=create)


def _lasting(key: Key, commit: Commit) -> list[Json]:
    bodies: list[Json] = orjson.loads(key.open(commit["parts"]["body"], commit["_id"] + "body"))
    if "private" in commit["parts"]:
        _merge(bodies, key, commit, "private")
    return bodies


def _merge(bodies: list[Json], key: Key, commit: Commit, part: str) -> None:
    for body, value in zip(bodies, orjson.loads(key.open(commit["parts"][part], commit["_id"] + part)), strict=True):
        if value is not None:
            body[part] = value


def _events(commit: Commit, bodies: list[Json], only: Container[str] | None) -> list[Event]:
    events = []
    for name, schema, body in zip(commit["types"], commit["schemas"], bodies, strict=True):
        if only is None or name in only:
            event_type = Event.by_name[name]
            if schema != len(event_type.upcasters) + 1:
                body = _upcast(event_type, schema, body)
            events.append(event_type.__pydantic_validator__.validate_python(body))
    return events


def _upcast(event_type: type[Event], schema: int, body: Json) -> Json:
    if schema > len(event_type.upcasters):
        raise LookupError(f"{event_type.__name__} schema {schema} was written by a later release")
    for upcast in event_type.upcasters[schema - 1 :]:
        body = upcast(body)
    return body
