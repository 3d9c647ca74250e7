"""Signing up, in and out, one's own account, and the operator's list of accounts."""

from collections.abc import Awaitable, Callable
from typing import Annotated, Any

from fastapi import APIRouter, Form, Query, Request, Response

from pelleh_gateway.accounts import api
from pelleh_gateway.accounts.directory import Named
from pelleh_gateway.accounts.tokens import SESSION_LIFETIME
from pelleh_gateway.accounts.user import SESSION_COOKIE, Gateway, SignedIn, User
from pelleh_gateway.accounts.wording import ROLE_NAMES
from pelleh_gateway.web.forms import parse
from pelleh_gateway.web.rendering import render, see
from pelleh_shared.contracts.fields import Id
from pelleh_shared.refusal import Refusal

router = APIRouter()


@router.get("/sign-up")
@router.get("/sign-in")
async def entrance(request: Request) -> Response:
    return render(request, "accounts/entrance.html", name="", error=None)


@router.post("/sign-up")
async def sign_up(request: Request, gateway: Gateway) -> Response:
    return await _enter(request, lambda typed: api.sign_up(parse(api.SignUp, typed), gateway, request))


@router.post("/sign-in")
async def sign_in(request: Request, gateway: Gateway) -> Response:
    return await _enter(request, lambda typed: api.sign_in(parse(api.SignIn, typed), gateway, request))


@router.post("/sign-out")
async def sign_out(user: SignedIn) -> Response:
    await api.revoke_token(user.token.id, user)
    response = see("/sign-in")
    response.delete_cookie(SESSION_COOKIE)
    response.headers["Clear-Site-Data"] = '"storage"'
    return response


@router.get("/account")
async def account(request: Request, _: SignedIn) -> Response:
    return _account_page(request)


@router.post("/account/password")
async def change_password(request: Request, user: SignedIn) -> Response:
    try:
        session = await api.change_password(parse(api.PasswordChange, dict(await request.form())), user, request)
    except Refusal as refusal:
        return _account_page(request, status=refusal.status, error=refusal.message)
    return _with_session(request, see("/account?changed"), session)


@router.post("/account/tokens")
async def issue_token(request: Request, user: SignedIn) -> Response:
    return _account_page(request, new_token=(await api.issue_token(user)).token)


@router.post("/account/tokens/{token_id}/revoke")
async def revoke_token(token_id: Id, user: SignedIn) -> Response:
    await api.revoke_token(token_id, user)
    return see("/account")


@router.get("/accounts")
async def accounts(request: Request, user: SignedIn, page: Annotated[int, Query(ge=1, le=100_000)] = 1) -> Response:
    return await _accounts_page(request, user, page)


@router.post("/accounts/roles")
async def set_roles(body: Annotated[api.AccountRoles, Form()], user: SignedIn) -> Response:
    await api.set_roles(body, user)
    return see("/accounts")


@router.post("/accounts/password-reset")
async def reset_password(body: Annotated[Named, Form()], request: Request, user: SignedIn) -> Response:
    return await _accounts_page(request, user, 1, await api.reset_password(body, user))


async def _enter(request: Request, enter: Callable[[dict[str, Any]], Awaitable[api.Secret]]) -> Response:
    typed = dict(await request.form())
    try:
        return _with_session(request, see("/"), await enter(typed))
    except Refusal as refusal:
        name = typed.get("name", "")
        return render(request, "accounts/entrance.html", status=refusal.status, name=name, error=refusal.message)


def _with_session(request: Request, response: Response, session: api.Secret) -> Response:
    lifetime, secure = int(SESSION_LIFETIME.total_seconds()), request.url.scheme == "https"
    response.set_cookie(SESSION_COOKIE, session.token, lifetime, secure=secure, httponly=True, samesite="lax")
    return response


def _account_page(request: Request, status: int = 200, error: str = "", new_token: str = "") -> Response:
    values = {"error": error, "new_token": new_token, "changed": "changed" in request.query_params}
    return render(request, "accounts/account.html", status=status, role_names=ROLE_NAMES, **values)


async def _accounts_page(request: Request, user: User, page: int, reset: api.NewCredentials | None = None) -> Response:
    listed = await api.list_accounts(user, page)
    values = {"accounts": listed, "page": page, "more": len(listed) == api.PAGE_SIZE, "reset": reset}
    return render(request, "accounts/accounts.html", status=200, role_names=ROLE_NAMES, **values)
