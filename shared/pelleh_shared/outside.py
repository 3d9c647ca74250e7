"""Calls to a server that the operator has named: bounded in time and size, with one retry for a passing fault."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import cache
from ssl import SSLContext
from typing import Literal

import httpx

from pelleh_shared.runtime.notes import notes

RETRY_AFTER_SECONDS = 1
MOST_BYTES = 4_000_000

Cause = Literal["TIMEOUT", "NETWORK_ERROR", "SERVER_ERROR", "RATE_LIMITED", "REFUSED", "INVALID_OUTPUT"]
TRANSIENT: tuple[Cause, ...] = ("TIMEOUT", "NETWORK_ERROR", "SERVER_ERROR")

Admit = Callable[[], Awaitable[None]]
"""Runs before each request, and raises if nothing may be sent any more."""


class OutsideError(Exception):
    def __init__(self, cause: Cause) -> None:
        super().__init__(cause)
        self.cause = cause


@dataclass(frozen=True)
class Patience:
    seconds: float
    silent_seconds: float
    retries: tuple[Cause, ...] = TRANSIENT


async def fetch(tool: str, request: httpx.Request, patience: Patience, admit: Admit | None = None) -> bytes:
    async def attempt() -> bytes:
        if admit:
            await admit()
        return await _body(request, patience)

    try:
        return await attempt()
    except OutsideError as error:
        if error.cause not in patience.retries:
            raise
        notes.retried(tool, error.cause)
    await asyncio.sleep(RETRY_AFTER_SECONDS)
    return await attempt()


async def _body(request: httpx.Request, patience: Patience) -> bytes:
    # Redirects are not followed, so nothing goes to a host that the operator did not name.
    client, body = httpx.AsyncClient(timeout=patience.silent_seconds, verify=_certificates()), bytearray()
    try:
        async with asyncio.timeout(patience.seconds), client:
            response = await client.send(request, stream=True)
            if not response.is_success:
                raise OutsideError(_cause_of(response))
            async for piece in response.aiter_bytes():
                body += piece
                if len(body) > MOST_BYTES:
                    raise OutsideError("INVALID_OUTPUT")
    except (TimeoutError, httpx.TimeoutException) as error:
        raise OutsideError("TIMEOUT") from error
    except httpx.HTTPError as error:
        raise OutsideError("NETWORK_ERROR") from error
    return bytes(body)


def _cause_of(response: httpx.Response) -> Cause:
    if response.is_server_error:
        return "SERVER_ERROR"
    return "RATE_LIMITED" if response.status_code == httpx.codes.TOO_MANY_REQUESTS else "REFUSED"


@cache
def _certificates() -> SSLContext:
    return httpx.create_ssl_context()
