"""Finds accounts by name, and keeps names unique."""

import re
from typing import Annotated

from pydantic import AfterValidator, StringConstraints

from pelleh_gateway.accounts.rules import ACCOUNT, AccountOpened, Open, RolesSet
from pelleh_gateway.accounts.wording import NAME_TAKEN, NO_SUCH_ACCOUNT, SENSITIVE_NAME, UNREADABLE_NAME
from pelleh_shared.ids import SYSTEM, new_id
from pelleh_shared.messages import Model, Role
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature
from pelleh_shared.store.commit import Commit
from pelleh_shared.store.views import View
from pelleh_shared.text.masking import mask
from pelleh_shared.text.persian import fold

CLAIM_SECONDS = 15


def _fit_for_a_name(name: str) -> str:
    if mask(name) != name:
        raise ValueError(SENSITIVE_NAME)
    if not (any(map(str.isalnum, name)) and name.replace("\u200c", "").isprintable()):
        raise ValueError(UNREADABLE_NAME)
    return name


Name = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=64), AfterValidator(_fit_for_a_name)
]


class Named(Model):
    name: Name


class Listing(Model):
    id: str
    name: str
    name_hash: str
    roles: tuple[Role, ...]


def _evolve(row: Listing | None, event: AccountOpened | RolesSet, commit: Commit, _: str) -> Listing | None:
    if isinstance(event, AccountOpened):
        return Listing(id=commit["owner"], name=event.name, name_hash=event.name_hash, roles=event.roles)
    return row and row.but(roles=event.roles)


ACCOUNTS = View(
    name="accounts",
    category=ACCOUNT.category,
    events=(AccountOpened, RolesSet),
    row=Listing,
    evolve=_evolve,
    clear=lambda row: {"name_hash": row.name_hash, "roles": row.roles},
    indexes=(("name_hash",), ("roles",)),
    eager=True,
)

feature = Feature(views=[ACCOUNTS])


@feature.at_start
async def list_every_account(context: Context) -> None:
    """Were the view deleted, a name would look free until the projector had rebuilt it."""
    table = context.table(ACCOUNTS)
    if not await table.rows.find_one():
        async for page in context.storage.log.scan({"types": {"$in": list(table.event_names)}}):
            await table.project(page)


async def name_hash(context: Context, name: str) -> str:
    return (await context.storage.vault.key(SYSTEM, create=True)).blind(fold(name))


async def find(context: Context, name: str) -> Listing | None:
    found = await context.table(ACCOUNTS).find({"name_hash": await name_hash(context, name)})
    return found[0] if found else None


async def require(context: Context, name: str) -> Listing:
    if listing := await find(context, name):
        return listing
    raise NO_SUCH_ACCOUNT()


async def person_named(context: Context, name: str) -> str:
    """An erased person has no name, and is found by id alone."""
    if listing := await find(context, name):
        return listing.id
    if re.fullmatch("[0-9a-f]{24}|system", name):
        return name
    raise NO_SUCH_ACCOUNT()


async def open_account(context: Context, name: str, roles: tuple[Role, ...], password_hash: str | None = None) -> str:
    """Returns the person's id: random, and the only name for them in envelopes, subjects, logs and traces."""
    person, hashed, leases = new_id(), await name_hash(context, name), context.storage.leases
    if not await leases.take(f"name:{hashed}", person, CLAIM_SECONDS):
        raise NAME_TAKEN()
    taken = await find(context, name)
    if not taken:
        await context.execute(ACCOUNT, person, Open(name, hashed, roles, password_hash), owner=person)
    # After a failure the claim is left to run out, since the account may be stored but not yet listed.
    await leases.release(f"name:{hashed}", person)
    if taken:
        raise NAME_TAKEN()
    return person
