"""The commands. Those that inquire print what the API answers, as JSON."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from pelleh.terminal import DEFAULT_DATA_DIR, DataDir, run

if TYPE_CHECKING:
    from pelleh.audit.console import Console
    from pelleh_shared.messages import Model

app = typer.Typer(
    help="Verify the ledger and look into it. Works whether or not Pelleh is running.", no_args_is_help=True
)

Learner = Annotated[str, typer.Argument(help="An account's name, or an id from the ledger.")]
Day = Annotated[str | None, typer.Option(help="Jalali or Gregorian, in the learner's zone.")]


@app.command()
def verify(
    checkpoint: Annotated[Path | None, typer.Option(exists=True, dir_okay=False, help="One kept earlier.")] = None,
    bundle: Annotated[Path | None, typer.Option(exists=True, dir_okay=False, help="Check this file instead.")] = None,
    data_dir: DataDir = DEFAULT_DATA_DIR,
) -> None:
    """Check the chain, every service's log and every gated effect's card. Exits 1 on a finding."""
    from pelleh.audit import verifying

    if not run(verifying.verify(data_dir, bundle, checkpoint)):
        raise typer.Exit(1)


@app.command()
def checkpoint(data_dir: DataDir = DEFAULT_DATA_DIR) -> None:
    """Print a signed checkpoint, to keep somewhere else."""
    from pelleh_shared.contracts.audit import SignCheckpoint

    _print(data_dir, lambda console: console.run(SignCheckpoint()))


@app.command()
def bundle(file: Annotated[Path, typer.Argument(dir_okay=False)], data_dir: DataDir = DEFAULT_DATA_DIR) -> None:
    """Write the sealed ledger to a file that verifies with no servers."""
    from pelleh.audit import verifying

    run(verifying.write_bundle(data_dir, file))


@app.command()
def search(
    learner: Annotated[str | None, typer.Option(help="An account's name, or an id from the ledger.")] = None,
    event_type: Annotated[str | None, typer.Option("--type", help="Such as quiz_graded or request_failed.")] = None,
    cycle: Annotated[str | None, typer.Option(help="A served lesson's id.")] = None,
    trace: str | None = None,
    day: Day = None,
    before: Annotated[int | None, typer.Option(help="The next_before of the previous page.")] = None,
    limit: int = 50,
    data_dir: DataDir = DEFAULT_DATA_DIR,
) -> None:
    """Search the ledger, newest first."""
    from pelleh_gateway.web.forms import parse
    from pelleh_shared.contracts.audit import SearchLedger

    async def ask(console: "Console") -> "Model":
        typed = {"type": event_type, "cycle": cycle, "trace": trace, "day": day, "before": before, "limit": limit}
        return await console.run(parse(SearchLedger, typed | {"learner_id": learner and await _id(console, learner)}))

    _print(data_dir, ask)


@app.command()
def timeline(cycle: str, data_dir: DataDir = DEFAULT_DATA_DIR) -> None:
    """Show one lesson cycle across the services."""
    from pelleh_gateway.web.forms import parse
    from pelleh_shared.contracts.audit import GetTimeline

    _print(data_dir, lambda console: console.run(parse(GetTimeline, {"cycle": cycle})))


@app.command()
def explain(
    learner: Learner,
    lesson_id: Annotated[str | None, typer.Argument(help="By default the latest that was graded.")] = None,
    data_dir: DataDir = DEFAULT_DATA_DIR,
) -> None:
    """Show why an attempt got its score."""
    from pelleh_gateway.web.forms import parse
    from pelleh_shared.contracts.explanations import ExplainAttempt

    async def ask(console: "Console") -> "Model":
        typed = {"learner_id": await _id(console, learner), "lesson_id": lesson_id}
        return await console.run(parse(ExplainAttempt, typed))

    _print(data_dir, ask)


@app.command()
def replay(
    learner: Learner,
    day: Day = None,
    time: Annotated[str | None, typer.Option(help="On that day; by default its end.")] = None,
    at: Annotated[str | None, typer.Option(help="Instead, an ISO 8601 moment with its offset.")] = None,
    data_dir: DataDir = DEFAULT_DATA_DIR,
) -> None:
    """Show a learner's state at a past moment, or now, compared with the live views."""
    from pelleh_gateway.web.forms import parse
    from pelleh_shared.contracts.audit import ReplayState

    async def ask(console: "Console") -> "Model":
        typed = {"learner_id": await _id(console, learner), "day": day, "time": time, "at": at}
        return await console.run(parse(ReplayState, typed))

    _print(data_dir, ask)


@app.command()
def rebuild(
    service: Annotated[Literal["gateway", "lesson", "grading", "approval", "audit"] | None, typer.Argument()] = None,
    view: Annotated[str | None, typer.Argument()] = None,
    repair: Annotated[bool, typer.Option(help="Replace the live rows that differ.")] = False,
    data_dir: DataDir = DEFAULT_DATA_DIR,
) -> None:
    """Rebuild views from the logs, by default all, and compare them with the live ones. Exits 1 if one differs."""
    from pelleh.audit import rebuilding

    if not run(rebuilding.rebuild(data_dir, service, view, repair=repair)):
        raise typer.Exit(1)


def _print(data_dir: Path, ask: "Callable[[Console], Awaitable[Model]]") -> None:
    from pelleh.audit.console import console_of

    async def work() -> None:
        async with console_of(data_dir) as console:
            typer.echo((await ask(console)).model_dump_json(indent=2))

    run(work())


async def _id(console: "Console", name: str) -> str:
    from pelleh_gateway.accounts import directory

    context = console.context("gateway")
    await directory.list_every_account(context)
    return await directory.person_named(context, name)
