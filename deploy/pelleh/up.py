"""`pelleh up` and `pelleh serve`."""

import asyncio
from contextlib import suppress
from typing import Annotated, Literal

import typer

from pelleh.terminal import DEFAULT_DATA_DIR, DataDir, run


def up(
    data_dir: DataDir = DEFAULT_DATA_DIR,
    port: Annotated[int, typer.Option(min=0, max=65535, help="The web port; 0 picks a free one.")] = 8400,
) -> None:
    """Start NATS, MongoDB and the five services on this machine."""
    from pelleh.launcher.installation import Installation
    from pelleh.launcher.stack import running_stack

    async def stay_up() -> None:
        installation = Installation(data_dir)
        typer.echo(f"Starting Pelleh with its data in {installation.folder}", err=True)
        with suppress(asyncio.CancelledError):
            async with running_stack(installation, port) as stack:
                typer.echo(f"Pelleh is ready at {stack.addresses.web}")
                await asyncio.Event().wait()

    run(stay_up())


def serve(service: Literal["gateway", "lesson", "grading", "approval", "audit"]) -> None:
    """Run one service, configured by PELLEH_* variables."""
    from pydantic import ValidationError

    from pelleh import serving
    from pelleh_shared.settings import Settings

    try:
        settings = Settings()
    except ValidationError as error:
        for fault in error.errors():
            typer.echo(f"PELLEH_{str(fault['loc'][0]).upper()}: {fault['msg']}", err=True)
        raise typer.Exit(2) from None
    serving.serve(service, settings)
