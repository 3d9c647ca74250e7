"""What the commands that work on a data folder share."""

import asyncio
import os
import signal
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import IO, Annotated, Any, TypeVar

import typer

T = TypeVar("T")

DEFAULT_DATA_DIR = Path("~/.local/share/pelleh")
DataDir = Annotated[Path, typer.Option(envvar="PELLEH_DATA_DIR", help="Where the data, secrets and logs are kept.")]


def run(work: Coroutine[Any, Any, T]) -> T:
    """Run until done or told to stop. What the user can put right is one line, not a traceback."""
    from pelleh.launcher.binaries import UnavailableError
    from pelleh.launcher.installation import LaunchError
    from pelleh_shared.refusal import Refusal

    async def stoppable() -> T:
        task = asyncio.ensure_future(work)
        for stop_signal in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            asyncio.get_running_loop().add_signal_handler(stop_signal, task.cancel)
        return await task

    try:
        return asyncio.run(stoppable())
    except asyncio.CancelledError:
        raise typer.Exit(130) from None
    except (LaunchError, UnavailableError, Refusal) as error:
        typer.echo(error.message if isinstance(error, Refusal) else str(error), err=True)
        raise typer.Exit(1) from None


@contextmanager
def written_whole(file: Path) -> Iterator[IO[bytes]]:
    """The file appears only once it is complete and on disk, readable by its owner alone."""
    from pelleh.launcher.installation import LaunchError

    try:
        with NamedTemporaryFile(dir=file.parent, prefix=f".{file.name}.") as draft:
            yield draft
            draft.flush()
            os.fsync(draft.fileno())
            Path(draft.name).replace(file)
            Path(draft.name).touch()  # For the clean-up to remove.
    except OSError as error:
        raise LaunchError(f"Cannot write {file}: {error.strerror}.") from None
