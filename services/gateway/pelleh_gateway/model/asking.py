"""Asks the model on someone's behalf. What fails its check is asked for once more, and then given up."""

import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from pelleh_gateway.accounts.user import User
from pelleh_gateway.assistant import guards
from pelleh_gateway.assistant.loop import paid
from pelleh_gateway.model import checks, consent, wording
from pelleh_gateway.model.protocol import BadOutputError, Completion, complete, schema_of
from pelleh_gateway.model.settings import PRICE, model_settings
from pelleh_gateway.ops.stopping import watch
from pelleh_shared.contracts.switch import STOPPED
from pelleh_shared.course.files import read_file
from pelleh_shared.ids import new_id
from pelleh_shared.messages import Json, M, Model
from pelleh_shared.outside import Admit, OutsideError

logger = logging.getLogger(__name__)

Checked = TypeVar("Checked")


async def ask(asked: Json, read: Callable[[Completion], Awaitable[Checked]], admit: Admit) -> Checked:
    async def may_send() -> None:
        if watch.stopped:
            raise STOPPED()
        await admit()

    for _ in range(2):
        try:
            return await read(await complete(model_settings(), asked, may_send))
        except BadOutputError as fault:
            # The advice joins the system message, since some chat templates allow no two user messages in a row.
            system, *rest = asked["messages"]
            advice = prompt("again").format(fault=fault)
            asked = asked | {"messages": [message("system", f"{system['content']}\n{advice}"), *rest]}
        except OutsideError as error:
            logger.warning("the model's server failed: %s", error.cause)
            raise wording.MODEL_FAILED(cause=error.cause) from error
    raise wording.BAD_OUTPUT()


async def write(
    task: str, data: Json, shape: type[M], check: Callable[[M], Awaitable[Checked]], admit: Admit
) -> Checked:
    """A JSON object of that shape, after the checks on all output and the caller's own."""
    instructions = f"{prompt(task)}\n{prompt('always')}"

    async def read(completion: Completion) -> Checked:
        try:
            written = shape.model_validate_json(completion.text)
        except ValidationError as error:
            faults = (f"{one['loc']}: {one['msg']}" for one in error.errors()[:3])
            raise BadOutputError(f"It was not the JSON asked for. {'; '.join(faults)}") from error
        checks.require_fit("\n".join(checks.texts_in(written.model_dump())), instructions)
        return await check(written)

    messages = [message("system", instructions), message("user", guards.as_data(data))]
    return await ask({"messages": messages, "response_format": json_of(shape)}, read, admit)


@asynccontextmanager
async def one_use(user: User, purpose: str) -> AsyncIterator[Admit]:
    """Takes the price from a user who has agreed, and gives it back if anything inside fails."""
    await consent.require(user.context())
    async with paid(replace(user, idempotency_key=None), new_id(), PRICE, purpose):
        yield lambda: consent.require(user.context())


def json_of(shape: type[Model]) -> Json:
    return {"type": "json_schema", "json_schema": {"name": shape.__name__, "schema": schema_of(shape)}}


def message(role: str, content: str) -> Json:
    return {"role": role, "content": content}


@cache
def prompt(name: str) -> str:
    return str(read_file(Path(__file__).with_name("prompts.yaml"))[name])
