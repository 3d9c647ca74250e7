"""An account: a chosen name, roles, a password and tokens. Secrets are kept as hashes, and never leave the gateway."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from pelleh_gateway.accounts.wording import NO_SUCH_ACCOUNT, TOO_MANY_TOKENS
from pelleh_shared.messages import Event, Model, Role
from pelleh_shared.runtime.decider import Decider

MAX_API_TOKENS = 100
MAX_SESSIONS = 20


class Token(Model):
    id: str
    kind: Literal["session", "api"]
    issued_at: datetime
    expires_at: datetime | None = None
    scopes: tuple[str, ...] = ()


class AccountOpened(Event):
    name: str
    name_hash: str
    roles: tuple[Role, ...]
    private: str | None = None
    """The password's hash. An account made for a token has none."""


class RolesSet(Event):
    roles: tuple[Role, ...]


class PasswordSet(Event):
    private: str | None = None


class TokenIssued(Event):
    token: Token
    private: str | None = None


class TokensRevoked(Event):
    token_ids: tuple[str, ...]


class Account(Model):
    name: str = ""
    roles: tuple[Role, ...] = ()
    password_hash: str | None = None
    tokens: dict[str, Token] = {}
    """By the hash of their secret, oldest first."""


@dataclass(frozen=True)
class SetPassword:
    password_hash: str


@dataclass(frozen=True)
class SetRoles:
    roles: tuple[Role, ...]


@dataclass(frozen=True)
class Issue:
    token: Token
    secret_hash: str


@dataclass(frozen=True)
class Revoke:
    token_id: str


@dataclass(frozen=True)
class Open:
    name: str
    name_hash: str
    roles: tuple[Role, ...]
    password_hash: str | None


def decide(account: Account, order: Open | SetPassword | SetRoles | Issue | Revoke) -> list[Event]:
    match order:
        case Open(name, name_hash, roles, password_hash) if not account.name:
            return [AccountOpened(name=name, name_hash=name_hash, roles=roles, private=password_hash)]
        case _ if not account.name:
            raise NO_SUCH_ACCOUNT()
        case SetPassword(password_hash):
            # Whoever knew the old password may have signed in or made a token with it.
            everything = tuple(token.id for token in account.tokens.values())
            return [PasswordSet(private=password_hash), TokensRevoked(token_ids=everything)]
        case SetRoles(roles) if set(roles) != set(account.roles):
            return [RolesSet(roles=roles)]
        case Issue(token, secret_hash):
            return [*_making_room(account, token.kind), TokenIssued(token=token, private=secret_hash)]
        case Revoke(token_id) if any(token.id == token_id for token in account.tokens.values()):
            return [TokensRevoked(token_ids=(token_id,))]
    return []


def evolve(account: Account, event: Event) -> Account:
    match event:
        case AccountOpened():
            return Account(name=event.name, roles=event.roles, password_hash=event.private)
        case RolesSet():
            return account.but(roles=event.roles)
        case PasswordSet():
            return account.but(password_hash=event.private)
        case TokenIssued(private=str(secret_hash)):
            return account.but(tokens=account.tokens | {secret_hash: event.token})
        case TokensRevoked():
            return account.but(
                tokens={key: one for key, one in account.tokens.items() if one.id not in event.token_ids}
            )
    return account


def _making_room(account: Account, kind: str) -> list[Event]:
    held = [token.id for token in account.tokens.values() if token.kind == kind]
    if kind == "api" and len(held) >= MAX_API_TOKENS:
        raise TOO_MANY_TOKENS()
    return [TokensRevoked(token_ids=(held[0],))] if kind == "session" and len(held) >= MAX_SESSIONS else []


ACCOUNT = Decider("account", Account(), decide, evolve)
