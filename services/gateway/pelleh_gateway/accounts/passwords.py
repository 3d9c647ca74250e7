"""Signing up and in with a password, throttled."""

import asyncio
import secrets
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from functools import cache
from typing import Annotated

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from pydantic import AfterValidator, Field

from pelleh_gateway.accounts import directory, tokens
from pelleh_gateway.accounts.rules import ACCOUNT, SetPassword
from pelleh_gateway.accounts.wording import TOO_MANY_TRIES, WRONG_PASSWORD
from pelleh_gateway.web.settings import web_settings
from pelleh_shared.runtime.context import Context
from pelleh_shared.text.persian import latin_digits

WINDOW = timedelta(minutes=15)
FAILURES_FOR_A_NAME_FROM_AN_ADDRESS = 10
FAILURES_FOR_A_NAME = 50
FAILURES_FROM_AN_ADDRESS = 300

# OWASP's smallest argon2id setting, two at a time, so that a crowd signing in cannot exhaust memory.
_hasher = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)
_threads = ThreadPoolExecutor(2)


def _as_any_keyboard_types_it(password: str) -> str:
    return latin_digits(unicodedata.normalize("NFKC", password)).replace("ي", "ی").replace("ك", "ک")


Password = Annotated[str, Field(min_length=1, max_length=200), AfterValidator(_as_any_keyboard_types_it)]
NewPassword = Annotated[str, Field(min_length=8, max_length=200), AfterValidator(_as_any_keyboard_types_it)]


async def sign_up(context: Context, name: str, password: str, address: str) -> str:
    """Returns a session token. Whoever signs up is a learner, even the first."""
    counter = f"sign-up:{await directory.name_hash(context, address)}"
    if await context.storage.counters.add(counter, timedelta(hours=1)) > web_settings().sign_ups_per_hour:
        raise TOO_MANY_TRIES()
    person = await directory.open_account(context, name, ("learner",), await _hashed(password))
    return await tokens.issue(context, person, "session")


async def verify(context: Context, name: str, password: str, address: str) -> str:
    """Returns the person. Each try is counted first and forgiven if right, so parallel guesses gain nothing."""
    who, where = await directory.name_hash(context, name), await directory.name_hash(context, address)
    limits = {
        f"sign-in:{who}:{where}": FAILURES_FOR_A_NAME_FROM_AN_ADDRESS,
        f"sign-in-from:{where}": FAILURES_FROM_AN_ADDRESS,
        f"sign-in:{who}": FAILURES_FOR_A_NAME,
    }
    for counter, limit in limits.items():
        if await context.storage.counters.add(counter, WINDOW) > limit:
            raise TOO_MANY_TRIES()
    listing = await directory.find(context, name)
    stored = (await context.load(ACCOUNT, listing.id)).password_hash if listing else None
    matches = await asyncio.get_running_loop().run_in_executor(_threads, _matches, stored, password)
    if not (listing and matches):
        raise WRONG_PASSWORD()
    for counter in limits:
        await context.storage.counters.add(counter, WINDOW, -1)
    return listing.id


async def set_password(context: Context, person: str, password: str) -> None:
    await context.execute(ACCOUNT, person, SetPassword(await _hashed(password)), owner=person)


async def reset_password(context: Context, person: str) -> str:
    password = secrets.token_urlsafe(9)
    await set_password(context, person, password)
    return password


async def _hashed(password: str) -> str:
    return await asyncio.get_running_loop().run_in_executor(_threads, _hasher.hash, password)


def _matches(stored: str | None, password: str) -> bool:
    try:
        return _hasher.verify(stored or _decoy(), password)
    except VerificationError:
        return False


@cache
def _decoy() -> str:
    """An unknown name takes as long to refuse as a known one."""
    return _hasher.hash(secrets.token_urlsafe())
