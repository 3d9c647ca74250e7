"""Checks permission and runs a request's handler: directly, as a rehearsal for a card, or for a confirmed one."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any

from pymongo.errors import PyMongoError

from pelleh_shared.contracts.cards import Preview, Proposal
from pelleh_shared.messages import Command, Model, Request
from pelleh_shared.refusal import CARD_REQUIRED, ERASED, FORBIDDEN, UNAVAILABLE, UNEXPECTED, Refusal
from pelleh_shared.runtime.context import Context, Rehearsed
from pelleh_shared.runtime.feature import Feature
from pelleh_shared.store.vault import KeyDestroyedError

logger = logging.getLogger(__name__)


async def run(features: Feature, context: Context, request: Request[Any]) -> Model:
    _permit(context, request)
    if isinstance(request, Command) and request.gated and not context.card:
        raise CARD_REQUIRED()
    return await features.handlers[type(request)](context, request)


async def propose(features: Feature, context: Context, command: Command[Any]) -> Proposal:
    """What a card for this command would hold. A command that would be refused is refused now."""
    _permit(context, command)
    rehearsal = replace(context, rehearsal=True)
    describe = features.previews.get(type(command))
    preview = await describe(rehearsal, command) if describe else Preview(command, "")
    with suppress(Rehearsed):
        await features.handlers[type(preview.command)](rehearsal, preview.command)
    return preview.proposal()


@contextmanager
def refusing_failures() -> Iterator[None]:
    """Turn whatever goes wrong into a refusal that a person can be shown."""
    try:
        yield
    except Refusal:
        raise
    except KeyDestroyedError as error:
        raise ERASED() from error
    except PyMongoError as error:
        logger.warning("the database did not answer", exc_info=True)
        raise UNAVAILABLE() from error
    except Exception as error:
        logger.exception("a request failed")
        raise UNEXPECTED() from error


def _permit(context: Context, request: Request[Any]) -> None:
    if set(context.caller.roles).isdisjoint(request.roles):
        raise FORBIDDEN()
