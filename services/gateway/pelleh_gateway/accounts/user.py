"""The signed-in user, and the one way in which pages, API calls and tools ask the services on their behalf."""

import hashlib
import hmac
from dataclasses import dataclass, replace
from typing import Annotated, Any, cast
from urllib.parse import unquote

from fastapi import Depends, Request
from fastapi.security import HTTPBearer
from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from pelleh_gateway.accounts import directory, tokens
from pelleh_gateway.accounts.rules import Account, Token
from pelleh_gateway.accounts.wording import NOT_ONLY_A_LEARNER, NOT_SIGNED_IN, NOT_YOUR_ID
from pelleh_gateway.ops.stopping import watch
from pelleh_gateway.web.door import SAFE_METHODS
from pelleh_gateway.web.forms import parse
from pelleh_gateway.web.settings import web_settings
from pelleh_gateway.web.wording import FOREIGN_SITE, TOO_FAST
from pelleh_shared import messages
from pelleh_shared.contracts.cards import Approval, Proposal, RequestApproval
from pelleh_shared.ids import derive_id, new_id
from pelleh_shared.messages import Call, Caller, Command, Reply, Role, ServiceName
from pelleh_shared.refusal import FORBIDDEN
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.service import Service
from pelleh_shared.text.persian import fold

SESSION_COOKIE = "pelleh_session"
ACTING_FOR = "x-pelleh-user"

_limiter = FixedWindowRateLimiter(MemoryStorage())


@dataclass(frozen=True)
class User:
    gateway: Service
    account: Account
    token: Token
    caller: Caller
    person: str
    csrf: str
    idempotency_key: str | None = None

    def has(self, *roles: Role) -> bool:
        return not set(roles).isdisjoint(self.caller.roles)

    def require(self, *roles: Role) -> None:
        if not self.has(*roles):
            raise FORBIDDEN()

    def context(self) -> Context:
        """For what the gateway keeps itself."""
        return self.gateway.context(Call(caller=self.caller, person=self.person, command_id=new_id()))

    async def ask(self, request: messages.Request[Reply], *, service: ServiceName | None = None) -> Reply:
        bus, call = self.gateway.bus, self._call(request)
        await watch.admit(bus, request, call, service or request.service)
        reply = await bus.ask(request, call, service=service)
        await watch.notice(bus, request)
        return reply

    async def propose(self, command: Command[Any], *, tool: str | None = None) -> Approval:
        """Put a command on a card. Its service checks it and explains its effect first."""
        bus, call = self.gateway.bus, self._call(command)
        await watch.admit(bus, command, call, command.service)
        proposal = await bus.propose(command, call)
        return await self.ask(RequestApproval(proposal=proposal, tool=tool))

    async def offer(self, proposal: Proposal, cycle: str | None = None) -> Approval:
        return await self.ask(RequestApproval(proposal=proposal, cycle=cycle))

    async def acting_for(self, name: str, *, create: bool = False) -> "User":
        """Oneself, or for a service token any learner, with a learner's rights and no more."""
        if self.person != self.caller.id:
            if (await directory.require(self.context(), name)).id != self.person:
                raise NOT_YOUR_ID()
            return self
        if not self.has("service"):
            if fold(name) != fold(self.account.name):
                raise NOT_YOUR_ID()
            return self
        context = self.context()
        if create and not await directory.find(context, name):
            await directory.open_account(context, name, ("learner",))
        learner = await directory.require(context, name)
        if "learner" not in learner.roles:
            raise FORBIDDEN()
        # Their chats, cards and export tell of other people, and their erasure ends more than a learner's account.
        if not {"teacher", "operator", "auditor"}.isdisjoint(learner.roles):
            raise NOT_ONLY_A_LEARNER()
        _count_request(learner.id)
        return replace(self, person=learner.id, caller=self.caller.but(roles=("learner",)))

    def _call(self, request: messages.Request[Any]) -> Call:
        if self.idempotency_key is None:
            return Call(caller=self.caller, person=self.person, command_id=new_id())
        command_id = derive_id(self.caller.id, self.person, type(request).__name__, self.idempotency_key)
        fingerprint = derive_id(request.model_dump_json())
        return Call(caller=self.caller, person=self.person, command_id=command_id, fingerprint=fingerprint)


async def _gateway(request: Request) -> Service:
    return cast(Service, request.app.state.gateway)


class _Authenticate(HTTPBearer):
    """A bearer token, or else the session cookie with its CSRF token."""

    async def __call__(self, request: Request) -> User:  # type: ignore[override]
        bearer = await super().__call__(request)
        presented = bearer.credentials if bearer else request.cookies.get(SESSION_COOKIE)
        if not presented:
            raise NOT_SIGNED_IN()
        gateway = await _gateway(request)
        person, account, token = await tokens.authenticate(gateway.context(), presented)
        csrf = hashlib.sha256(f"csrf:{presented}".encode()).hexdigest()
        caller = Caller(id=person, roles=account.roles, scopes=token.scopes)
        user = User(gateway, account, token, caller, person, csrf, request.headers.get("idempotency-key") or None)
        request.state.user = user
        if not user.has("service"):
            _count_request(person)
        if not bearer and request.method not in SAFE_METHODS:
            sent = request.headers.get("x-csrf-token") or (await request.form()).get("csrf")
            if not hmac.compare_digest(str(sent).encode(), csrf.encode()):
                raise FOREIGN_SITE()
        if bearer and (name := request.headers.get(ACTING_FOR)):
            # Were it to reach the learner's tokens or password, a service could confirm cards without the scope.
            route = request.scope["route"]
            if not request.url.path.startswith("/v1/") or "accounts" in route.tags:
                raise FORBIDDEN()
            return await user.acting_for(parse(directory.Named, {"name": unquote(name)}).name)
        return user


def _count_request(person: str) -> None:
    limit = web_settings().requests_per_minute
    if watch.seen and watch.seen.supervision:
        limit = min(limit, watch.seen.supervision.requests_per_minute)
    if not _limiter.hit(RateLimitItemPerMinute(limit), person):
        raise TOO_FAST()


def address_of(request: Request) -> str:
    return request.client.host if request.client else ""


authenticate = _Authenticate(auto_error=False, scheme_name="Bearer")
Gateway = Annotated[Service, Depends(_gateway)]
SignedIn = Annotated[User, Depends(authenticate)]
