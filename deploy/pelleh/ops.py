"""`pelleh ops`: the dashboard's figures and buttons, for a running installation."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from pelleh.terminal import DEFAULT_DATA_DIR, DataDir, run

if TYPE_CHECKING:
    from pelleh_shared.messages import Command, Reply, Request
    from pelleh_shared.runtime.context import Context

app = typer.Typer(help="Watch, stop and resume a running installation.", no_args_is_help=True)

ServiceName = Literal["gateway", "lesson", "grading", "approval", "audit"]
Yes = Annotated[bool, typer.Option("--yes", help="Confirm the card without asking.")]


@app.command()
def report(
    day: Annotated[str | None, typer.Option(help="The last day, Jalali or Gregorian.")] = None,
    days: int = 1,
    data_dir: DataDir = DEFAULT_DATA_DIR,
) -> None:
    """Print health, lag, open incidents and the daily report as JSON."""
    from pelleh_gateway.web.forms import parse
    from pelleh_shared.contracts.operations import GetOpsReport

    async def work() -> None:
        await _show(data_dir, parse(GetOpsReport, {"day": day, "days": days}))

    run(work())


@app.command()
def stop(data_dir: DataDir = DEFAULT_DATA_DIR) -> None:
    """Stop teaching, grading, the assistant and outside calls at once."""
    from pelleh_shared.contracts.switch import StopService

    run(_show(data_dir, StopService()))


@app.command()
def resume(supervisor: str, yes: Yes = False, data_dir: DataDir = DEFAULT_DATA_DIR) -> None:
    """Resume by the supervisor's card; on trial, by any operator's."""
    from pelleh_shared.contracts.switch import SetPause

    async def work() -> None:
        async with _acting(data_dir, supervisor) as context:
            await _by_card(context, SetPause(paused=False), yes)

    run(work())


@app.command()
def supervise(
    supervisor: str,
    daily_credit: Annotated[str, typer.Option(help="What everyone together may spend in a day.")],
    requests_per_minute: Annotated[str, typer.Option(help="For one person.")],
    yes: Yes = False,
    data_dir: DataDir = DEFAULT_DATA_DIR,
) -> None:
    """Record an operator as supervisor, with the caps, which ends the trial."""
    from pelleh_gateway.web.forms import parse
    from pelleh_shared.contracts.switch import RecordSupervision

    async def work() -> None:
        async with _acting(data_dir, supervisor) as context:
            caps = {"daily_credit": daily_credit, "requests_per_minute": requests_per_minute}
            await _by_card(context, parse(RecordSupervision, caps | {"supervisor": context.person}), yes)

    run(work())


@app.command()
def parked(service: ServiceName, data_dir: DataDir = DEFAULT_DATA_DIR) -> None:
    """List the commits that keep failing in a service."""
    from pelleh_shared.contracts.upkeep import ListParked

    run(_show(data_dir, ListParked(), service=service))


@app.command()
def retry(service: ServiceName, commit_id: str, data_dir: DataDir = DEFAULT_DATA_DIR) -> None:
    """Try a parked commit again, and list what is still parked."""
    from pelleh_shared.contracts.upkeep import ListParked, RetryParked

    run(_show(data_dir, RetryParked(commit_id=commit_id), ListParked(), service=service))


async def _show(data_dir: Path, *requests: "Request[Any]", service: ServiceName | None = None) -> None:
    async with _acting(data_dir) as context:
        replies = [await context.bus.ask(request, context.call, service=service) for request in requests]
        typer.echo(replies[-1].model_dump_json(indent=2))


async def _by_card(context: "Context", command: "Command[Reply]", confirmed: bool) -> None:
    from pelleh_shared.contracts.cards import RequestApproval, ResolveApproval

    card = await context.ask(RequestApproval(proposal=await context.bus.propose(command, context.call)))
    typer.echo(card.preview_fa, err=True)
    decision = ResolveApproval(approval_id=card.approval_id, approved=confirmed or typer.confirm("Confirm?", err=True))
    typer.echo((await context.step("resolve").ask(decision)).status)


@asynccontextmanager
async def _acting(data_dir: Path, name: str | None = None) -> "AsyncIterator[Context]":
    """As the named account, with its own roles, or else as the console."""
    from pelleh.reaching import gateway_settings
    from pelleh_gateway.accounts import directory
    from pelleh_shared.ids import SYSTEM, new_id
    from pelleh_shared.messages import Call, Caller
    from pelleh_shared.runtime.service import Service

    async with gateway_settings(data_dir, must_be_up=True) as settings:
        gateway = Service("gateway", directory.feature, settings)
        account = await directory.require(gateway.context(), name) if name else None
        caller = Caller(id=account.id, roles=account.roles) if account else Caller(id="console", roles=("operator",))
        await gateway.bus.broker.connect()
        try:
            yield gateway.context(Call(caller=caller, person=account.id if account else SYSTEM, command_id=new_id()))
        finally:
            await gateway.bus.broker.stop()
            gateway.storage.client.close()
