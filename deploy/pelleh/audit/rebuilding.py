"""`pelleh audit rebuild`."""

from pathlib import Path

import typer
from rich.console import Console as Terminal
from rich.progress import Progress

from pelleh.audit.console import console_of
from pelleh.launcher.installation import LaunchError
from pelleh_shared.contracts.upkeep import Rebuild
from pelleh_shared.messages import SERVICES, ServiceName
from pelleh_shared.runtime.inspection import rebuild_view
from pelleh_shared.runtime.storage import Storage


async def rebuild(data_dir: Path, service: ServiceName | None, view: str | None, *, repair: bool) -> bool:
    sound = True
    async with console_of(data_dir) as console:
        for name in (service,) if service else SERVICES:
            storage = console.context(name).storage
            for one in (view,) if view else sorted(storage.tables):
                report = await _with_bar(storage, one, repair=repair)
                typer.echo(f"{name}/{one}: {report.status}, {report.rows:,} rows, {report.differences:,} differences")
                for row_id in report.examples:
                    typer.echo(f"  {row_id}")
                sound &= report.status in ("same", "repaired")
    return sound


async def _with_bar(storage: Storage, view: str, *, repair: bool) -> Rebuild:
    terminal = Terminal(stderr=True)
    with Progress(console=terminal, transient=True, disable=not terminal.is_terminal) as bars:
        bar = bars.add_task(f"{storage.service}/{view}", total=None)

        def show(report: Rebuild) -> None:
            bars.update(bar, completed=report.commits_done, total=report.commits_total)

        report = await rebuild_view(storage, view, repair=repair, patience=None, watch=show)
    if report.status == "running":
        raise LaunchError(f"{storage.service}/{view} is being rebuilt already. Try again when that has finished.")
    return report
