"""One shape for every refusal: JSON for the API, a page for a browser."""

from typing import Any, Literal

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, RedirectResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from pelleh_gateway.web import wording
from pelleh_gateway.web.rendering import render
from pelleh_gateway.web.validation import refusal_for
from pelleh_shared.refusal import PENDING, Refusal

API_PREFIXES = ("/v1/", "/readyz", "/healthz")


class Error(BaseModel):
    code: str
    message: str
    details: dict[str, Any]


class Pending(BaseModel):
    status: Literal["pending"] = "pending"
    message: str
    location: str | None = None


DOCUMENTED: dict[int | str, dict[str, Any]] = {
    202: {"model": Pending, "description": "Stored; repeat the request with its Idempotency-Key for the outcome"},
    "4XX": {"model": Error, "description": "Refused, with the cause in Persian"},
    "5XX": {"model": Error, "description": "Not confirmed as stored"},
}


def install(app: FastAPI) -> None:
    for error_type in (Refusal, RequestValidationError, HTTPException):
        app.add_exception_handler(error_type, _handle)


def respond(request: Request, refusal: Refusal) -> Response:
    request.state.refusal_code = refusal.code
    if not request.url.path.startswith(API_PREFIXES):
        if refusal.status == 401:
            return RedirectResponse("/sign-in", 303)
        return render(request, "web/refusal.html", status=refusal.status, refusal=refusal)
    if refusal.code == PENDING.code:
        return JSONResponse(Pending(message=refusal.message, **refusal.details).model_dump(), 202)
    body = Error(code=refusal.code, message=refusal.message, details=refusal.details)
    headers = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "60"}, 503: {"Retry-After": "2"}}
    return JSONResponse(body.model_dump(), refusal.status, headers.get(refusal.status))


async def _handle(request: Request, error: Exception) -> Response:
    match error:
        case Refusal():
            return respond(request, error)
        case RequestValidationError():
            return respond(request, refusal_for(error.errors()))
        case HTTPException(__cause__=Refusal() as refusal):
            return respond(request, refusal)
        case HTTPException(status_code=404):
            return respond(request, wording.NOT_FOUND())
        case HTTPException(status_code=405):
            response = respond(request, wording.WRONG_METHOD())
            response.headers.update(error.headers or {})
            return response
    return respond(request, wording.UNREADABLE())
