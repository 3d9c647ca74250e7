"""Routes that do nothing but carry one contract: its fields come from the path, and from the query, body or form."""

import re
from inspect import Parameter, Signature
from typing import Annotated, Any, get_origin

from fastapi import APIRouter, Body, Query, Request, Response
from pydantic import BaseModel, create_model
from pydantic.alias_generators import to_snake

from pelleh_gateway.accounts.user import SignedIn
from pelleh_gateway.web.forms import parse
from pelleh_gateway.web.rendering import see
from pelleh_shared import messages
from pelleh_shared.contracts.cards import Approval
from pelleh_shared.contracts.fields import Id
from pelleh_shared.messages import Command, Json

Contract = type[messages.Request[Any]]


def expose(router: APIRouter, method: str, path: str, contract: Contract) -> None:
    """A gated command answers with its card."""
    in_path, gated = re.findall(r"{(\w+)}", path), issubclass(contract, Command) and contract.gated
    rest: Json = {
        name: (field.annotation, field) for name, field in contract.model_fields.items() if name not in in_path
    }

    async def endpoint(user: SignedIn, given: BaseModel | None = None, **ids: str) -> Any:
        request = parse(contract, dict(given or {}) | ids)
        return await (user.propose(request) if gated and isinstance(request, Command) else user.ask(request))

    annotations: Json = {"user": SignedIn} | dict.fromkeys(in_path, Id)
    if rest:
        fields = create_model(f"{contract.__name__}Fields", **rest)
        annotations["given"] = Annotated[fields, Query() if method == "GET" else Body()]
    parameters = [Parameter(name, Parameter.KEYWORD_ONLY, annotation=kind) for name, kind in annotations.items()]
    endpoint.__dict__["__signature__"] = Signature(parameters)
    router.add_api_route(
        path,
        endpoint,
        methods=[method],
        name=to_snake(contract.__name__),
        description=contract.__doc__ or "",
        response_model=Approval if gated else contract.reply_type(),
    )


def accept(router: APIRouter, path: str, command: type[Command[Any]], then: str | None) -> None:
    """A form's target. `then` is the next page, with blanks for the path's ids and the reply; None asks by a card."""

    async def endpoint(request: Request, user: SignedIn) -> Response:
        parsed = parse(command, await form_fields(request, command) | request.path_params)
        if then is None:
            return see(f"/cards/{(await user.propose(parsed)).approval_id}")
        return see(then.format_map(request.path_params | dict(await user.ask(parsed))))

    router.add_api_route(path, endpoint, methods=["POST"])


async def form_fields(request: Request, model: type[BaseModel]) -> Json:
    """A field that was left empty counts as not given."""
    form, found = await request.form(), dict[str, Any]()
    for name, field in model.model_fields.items():
        if typed := [value for value in form.getlist(name) if isinstance(value, str) and value.strip()]:
            found[name] = typed if get_origin(field.annotation) is tuple else typed[-1]
    return found


def asked(request: Request, contract: type[BaseModel], **fixed: Any) -> Any:
    """A page's request, from its path and the filled-in part of its query."""
    query = {name: value for name, value in request.query_params.items() if value.strip() and name != "limit"}
    return parse(contract, query | request.path_params | fixed)
