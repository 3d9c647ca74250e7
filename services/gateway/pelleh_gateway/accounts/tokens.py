"""Bearer tokens and session cookies are the same thing: `<person>.<secret>`, of which only a hash is kept."""

import hashlib
import secrets
from contextlib import suppress
from datetime import timedelta
from typing import Literal

from pelleh_gateway.accounts import directory
from pelleh_gateway.accounts.rules import ACCOUNT, Account, Issue, SetRoles, Token
from pelleh_gateway.accounts.wording import NOT_SIGNED_IN
from pelleh_shared.ids import new_id
from pelleh_shared.messages import Role
from pelleh_shared.runtime.context import Context
from pelleh_shared.store.vault import KeyDestroyedError

SESSION_LIFETIME = timedelta(days=30)


async def issue(context: Context, person: str, kind: Literal["session", "api"], scopes: tuple[str, ...] = ()) -> str:
    secret = secrets.token_urlsafe(32)
    expires_at = context.at + SESSION_LIFETIME if kind == "session" else None
    token = Token(id=new_id(), kind=kind, issued_at=context.at, expires_at=expires_at, scopes=scopes)
    await context.execute(ACCOUNT, person, Issue(token, _hash(secret)), owner=person)
    return f"{person}.{secret}"


async def authenticate(context: Context, presented: str) -> tuple[str, Account, Token]:
    """Reads the account's stream every time, so a revoked token or role stops working at once on every replica."""
    person, _, secret = presented.partition(".")
    if person.isascii() and person.isalnum() and len(presented) < 200:
        with suppress(KeyDestroyedError):
            account = await context.load(ACCOUNT, person)
            token = account.tokens.get(_hash(secret))
            if token and (token.expires_at is None or context.at < token.expires_at):
                return person, account, token
    raise NOT_SIGNED_IN()


async def ensure_account(context: Context, name: str, role: Role | None) -> str:
    """For the command line: the named account, made if it is new, and given the role if it lacks it."""
    listing = await directory.find(context, name)
    if listing is None:
        return await directory.open_account(context, name, (role or "learner",))
    if role and role not in listing.roles:
        await context.execute(ACCOUNT, listing.id, SetRoles((*listing.roles, role)), owner=listing.id)
    return listing.id


def _hash(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
