"""Accounts over REST."""

from typing import Annotated

from fastapi import APIRouter, Query, Request
from pydantic import Field

from pelleh_gateway.accounts import directory, passwords, tokens
from pelleh_gateway.accounts.directory import Name, Named
from pelleh_gateway.accounts.passwords import NewPassword, Password
from pelleh_gateway.accounts.rules import ACCOUNT, Revoke, SetRoles, Token
from pelleh_gateway.accounts.user import Gateway, SignedIn, address_of
from pelleh_gateway.accounts.wording import OWN_OPERATOR_ROLE
from pelleh_shared.contracts.fields import Id
from pelleh_shared.messages import Done, Model, Role

router = APIRouter(prefix="/v1", tags=["accounts"])

PAGE_SIZE = 50


class SignUp(Model):
    name: Name
    password: NewPassword


class SignIn(Model):
    name: Name
    password: Password


class PasswordChange(Model):
    password: Password
    new_password: NewPassword


class AccountRoles(Named):
    roles: tuple[Role, ...] = Field(min_length=1, max_length=5)


class Secret(Model):
    token: str


class NewCredentials(Named):
    password: str


class Me(AccountRoles):
    tokens: tuple[Token, ...]


@router.post("/accounts")
async def sign_up(body: SignUp, gateway: Gateway, request: Request) -> Secret:
    return Secret(token=await passwords.sign_up(gateway.context(), body.name, body.password, address_of(request)))


@router.post("/sessions")
async def sign_in(body: SignIn, gateway: Gateway, request: Request) -> Secret:
    context = gateway.context()
    person = await passwords.verify(context, body.name, body.password, address_of(request))
    return Secret(token=await tokens.issue(context, person, "session"))


@router.get("/me")
async def me(user: SignedIn) -> Me:
    return Me(name=user.account.name, roles=user.account.roles, tokens=tuple(user.account.tokens.values()))


@router.post("/me/password")
async def change_password(body: PasswordChange, user: SignedIn, request: Request) -> Secret:
    """Revokes every token of the account, and returns a new session."""
    context = user.context()
    await passwords.verify(context, user.account.name, body.password, address_of(request))
    await passwords.set_password(context, user.person, body.new_password)
    return Secret(token=await tokens.issue(context, user.person, "session"))


@router.post("/me/tokens")
async def issue_token(user: SignedIn) -> Secret:
    return Secret(token=await tokens.issue(user.context(), user.person, "api"))


@router.delete("/me/tokens/{token_id}")
async def revoke_token(token_id: Id, user: SignedIn) -> Done:
    await user.context().execute(ACCOUNT, user.person, Revoke(token_id))
    return Done()


@router.get("/accounts")
async def list_accounts(user: SignedIn, page: Annotated[int, Query(ge=1, le=100_000)] = 1) -> list[AccountRoles]:
    user.require("operator", "auditor")
    table = user.context().table(directory.ACCOUNTS)
    listings = await table.find({}, sort=[("_id", 1)], skip=(page - 1) * PAGE_SIZE, limit=PAGE_SIZE)
    return [AccountRoles(name=listing.name, roles=listing.roles) for listing in listings]


@router.post("/accounts/roles")
async def set_roles(body: AccountRoles, user: SignedIn) -> Done:
    user.require("operator")
    person = (await directory.require(user.context(), body.name)).id
    if person == user.person and "operator" not in body.roles:
        raise OWN_OPERATOR_ROLE()
    await user.context().execute(ACCOUNT, person, SetRoles(body.roles), owner=person)
    return Done()


@router.post("/accounts/password-reset")
async def reset_password(body: Named, user: SignedIn) -> NewCredentials:
    """Gives the account a random password, shown this once, and revokes its tokens."""
    user.require("operator")
    listing = await directory.require(user.context(), body.name)
    return NewCredentials(name=listing.name, password=await passwords.reset_password(user.context(), listing.id))
