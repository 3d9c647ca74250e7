"""Finds the MongoDB and NATS servers: on PATH, or else downloaded once into the user's cache."""

import asyncio
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path
from rich.console import Console
from rich.progress import Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

Source = Callable[[Path], Path]
"""Installs a program under the given empty folder, and returns where it is."""

_DOWNLOADING = "دریافت {program} (فقط بار اول)…"
_UNAVAILABLE = (
    "برنامهٔ {program} پیدا نشد و دریافت آن هم نشد. اتصال اینترنت را بررسی کنید، "
    "یا خودتان آن را نصب کنید و در PATH بگذارید.\n{causes}"
)
_STEP_SECONDS = 600


class UnavailableError(RuntimeError):
    """A server could be neither found nor downloaded. The message is for the user."""


def mongod() -> Path:
    return obtain("mongod", [lambda folder: from_conda_forge("mongodb 8.0.*", folder) / "mongod"])


def nats_server() -> Path:
    return obtain(
        "nats-server",
        [
            lambda folder: from_conda_forge("nats-server >=2.9", folder) / "nats-server",
            lambda folder: _from_debian("nats-server", folder) / "usr/sbin/nats-server",
        ],
    )


def prometheus() -> Path:
    """For tests of the alert rules and the Grafana dashboard."""
    return obtain(
        "prometheus",
        [
            lambda folder: _from_debian("prometheus", folder) / "usr/bin/prometheus",
            lambda folder: from_conda_forge("prometheus", folder) / "prometheus",
        ],
    )


def obtain(program: str, sources: Sequence[Source]) -> Path:
    if on_path := shutil.which(program):
        return Path(on_path)
    cache = user_cache_path("pelleh", ensure_exists=True)
    # The link is made last, so an interrupted download is never mistaken for a whole one.
    link = cache / program
    if not link.exists():
        with _progress(program), FileLock(cache / f"{program}.lock"):
            if not link.exists():
                installed = _download(program, sources, cache / f"{program}-files")
                link.unlink(missing_ok=True)
                link.symlink_to(installed)
    return link.resolve()


def _progress(program: str) -> Progress:
    console = Console(stderr=True)
    console.print(_DOWNLOADING.format(program=program))
    progress = Progress(
        SpinnerColumn(),
        TextColumn("{task.description}"),
        TimeElapsedColumn(),
        console=console,
        transient=True,
        disable=not console.is_terminal,
    )
    progress.add_task(program, total=None)
    return progress


def _download(program: str, sources: Sequence[Source], folder: Path) -> Path:
    causes = []
    for source in sources:
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        try:
            installed = source(folder)
            _run([str(installed), "--version"], folder)
        except Exception as error:  # rattler's errors share no base class.
            causes.append(f"- {str(error).strip()}")
        else:
            return installed
    shutil.rmtree(folder, ignore_errors=True)
    raise UnavailableError(_UNAVAILABLE.format(program=program, causes="\n".join(causes)))


def from_conda_forge(spec: str, prefix: Path) -> Path:
    import rattler

    async def install() -> None:
        records = await rattler.solve(["conda-forge"], [spec], virtual_packages=rattler.VirtualPackage.detect())
        await rattler.install(records, prefix, show_progress=False)

    # In a thread of its own, because the caller may be inside an event loop already.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, install()).result()
    return prefix / "bin"


def _from_debian(package: str, root: Path) -> Path:
    """With private state folders apt needs no root, and still checks the archive's signatures."""
    with tempfile.TemporaryDirectory() as scratch:
        state = Path(scratch)
        (state / "lists/partial").mkdir(parents=True)
        apt = ["apt-get", "-q", "-o", f"Dir::State::Lists={state / 'lists'}", "-o", f"Dir::Cache={state}"]
        _run([*apt, "update"], state)
        _run([*apt, "download", package], state)
        _run(["dpkg", "-x", str(next(state.glob("*.deb"))), str(root)], state)
    return root


def _run(argv: list[str], folder: Path) -> None:
    result = subprocess.run(argv, cwd=folder, capture_output=True, text=True, timeout=_STEP_SECONDS)
    if result.returncode:
        raise UnavailableError(f"{argv[0]}: {result.stderr.strip() or result.returncode}")
