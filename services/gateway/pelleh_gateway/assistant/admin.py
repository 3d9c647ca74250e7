"""For operators: the tools' switches and caps, wallets, and the log of runs. Every change is a card."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from pydantic import BeforeValidator

from pelleh_gateway.accounts import directory
from pelleh_gateway.accounts.user import SignedIn, User
from pelleh_gateway.web.forms import parse
from pelleh_gateway.web.rendering import render, see
from pelleh_shared.contracts.cards import Approval
from pelleh_shared.contracts.tools import GetToolSettings, ListToolRuns, LoggedRuns, SetToolPermission, ToolKind
from pelleh_shared.contracts.wallets import GetWallet, SetBudget, Wallet
from pelleh_shared.messages import Json, Model, Role
from pelleh_shared.text.moments import jalali_moment
from pelleh_shared.tools.registry import TOOLS
from pelleh_shared.tools.wording import ROLE_NAMES, catalogue

api = APIRouter(prefix="/v1", tags=["assistant"])
pages = APIRouter(prefix="/assistant")


class ToolStatus(Model):
    name: str
    title: str
    kind: ToolKind
    roles: tuple[Role, ...]
    switched_off: tuple[Role, ...]
    hourly_cap: int
    input: Json


def _without_blanks(query: Any) -> Any:
    return {name: value for name, value in query.items() if value != ""}


RunSearch = Annotated[ListToolRuns, BeforeValidator(_without_blanks), Query()]


@api.get("/assistant/tools")
async def list_tools(user: SignedIn) -> list[ToolStatus]:
    """One's own tools; all of them for an operator or an auditor."""
    settings = await user.ask(GetToolSettings())
    return [
        ToolStatus(
            name=tool.name,
            title=catalogue()[tool.name].title,
            kind=tool.kind,
            roles=tool.roles,
            switched_off=settings.switched_off.get(tool.name, ()),
            hourly_cap=tool.hourly_cap(settings),
            input=tool.input.model_json_schema(),
        )
        for tool in TOOLS.values()
        if user.has("operator", "auditor", *tool.roles)
    ]


@api.post("/assistant/tools")
async def propose_permission(command: SetToolPermission, user: SignedIn) -> Approval:
    return await user.propose(command)


@api.get("/assistant/runs")
async def list_runs(search: RunSearch, user: SignedIn) -> LoggedRuns:
    return await user.ask(search)


@api.get("/wallet")
async def get_wallet(asked: Annotated[GetWallet, Query()], user: SignedIn) -> Wallet:
    return await user.ask(asked)


@api.post("/wallet")
async def propose_budget(command: SetBudget, user: SignedIn) -> Approval:
    return await user.propose(command)


@pages.get("/tools")
async def show_tools(request: Request, user: SignedIn) -> Response:
    user.require("operator", "auditor")
    return render(request, "assistant/tools.html", tools=await list_tools(user), role_names=ROLE_NAMES)


@pages.post("/tools")
async def change_tool(request: Request, user: SignedIn) -> Response:
    posted = _without_blanks(await request.form())
    for button, enabled in (("switch_on", True), ("switch_off", False)):
        if button in posted:
            posted = {"tool": posted.get("tool"), "role": posted[button], "enabled": enabled}
    return see(f"/cards/{(await user.propose(parse(SetToolPermission, posted))).approval_id}")


@pages.post("/budget")
async def change_budget(request: Request, user: SignedIn) -> Response:
    user.require("operator")
    posted = _without_blanks(await request.form())
    person = await directory.require(user.context(), parse(directory.Named, posted).name)
    return see(f"/cards/{(await user.propose(parse(SetBudget, posted | {'person': person.id}))).approval_id}")


@pages.get("/log")
async def show_log(search: RunSearch, request: Request, user: SignedIn) -> Response:
    runs = (await user.ask(search)).runs
    values: Json = {"runs": runs, "search": search, "names_of": await _names(user, {run.person for run in runs})}
    return render(request, "assistant/log.html", **values, tools=catalogue(), moment=jalali_moment)


async def _names(user: User, people: set[str]) -> dict[str, str]:
    found = await user.context().table(directory.ACCOUNTS).find({"owner": {"$in": list(people)}})
    return {one.id: one.name for one in found}
