"""Keeps named child processes running, and leaves none behind."""

import asyncio
import os
import shutil
import signal
import sys
import time
from asyncio.subprocess import DEVNULL, STDOUT, Process
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from pelleh.launcher import watchdog

_FIRST_BACK_OFF = 0.1
_LONGEST_BACK_OFF = 2.0
_STEADY_SECONDS = 10.0

# The child names itself to the watchdog before it becomes the program, so it is never unwatched.
# The subshell takes the SIGPIPE if someone has killed the watchdog.
_REGISTER_AND_RUN = ("/bin/sh", "-c", '(echo "+$$" >&0); exec "$@" </dev/null', "sh")


@dataclass
class _Child:
    name: str
    argv: list[str]
    env: dict[str, str]
    process: Process | None = None
    keeper: asyncio.Task[None] | None = None
    stopping: asyncio.Event = field(default_factory=asyncio.Event)
    restarts: int = 0


class Supervisor:
    """Use as `async with Supervisor(logs) as supervisor`. Leaving stops the children, the last started first."""

    def __init__(self, logs: Path, *, grace_seconds: float = 10.0) -> None:
        self._logs = logs
        self._grace_seconds = grace_seconds
        self._children: dict[str, _Child] = {}

    async def __aenter__(self) -> Self:
        self._logs.mkdir(mode=0o700, parents=True, exist_ok=True)
        reading, self._to_watchdog = os.pipe()
        self._watchdog = await asyncio.create_subprocess_exec(
            sys.executable,
            "-I",
            watchdog.__file__,
            stdin=reading,
            stdout=DEVNULL,
            stderr=DEVNULL,
            start_new_session=True,
        )
        os.close(reading)
        return self

    async def __aexit__(self, *_: object) -> None:
        try:
            for name in reversed(self._children):
                await self.stop(name)
        finally:
            # If stopping was itself interrupted, the watchdog finishes the job.
            for child in self._children.values():
                if child.keeper:
                    child.keeper.cancel()
            os.close(self._to_watchdog)
        await self._watchdog.wait()

    async def start(self, name: str, argv: Sequence[str | Path], env: Mapping[str, str] | None = None) -> None:
        """Runs `argv` with `env` added to this process's environment, and again whenever it ends."""
        if name in self._children:
            raise ValueError(f"{name} has been started already")
        environment = {**os.environ, **(env or {})}
        if not shutil.which(argv[0], path=environment.get("PATH")):
            raise FileNotFoundError(argv[0])
        self._children[name] = _Child(name, [str(part) for part in argv], environment)
        await self.resume(name)

    async def stop(self, name: str) -> None:
        """Returns once the child has ended. It stays stopped until `resume`."""
        child = self._children[name]
        child.stopping.set()
        if child.keeper:
            await asyncio.shield(child.keeper)
            child.keeper = None

    async def resume(self, name: str) -> None:
        child = self._children[name]
        if child.keeper is None:
            child.stopping.clear()
            child.keeper = asyncio.create_task(self._keep(child, await self._spawn(child)))

    def pid(self, name: str) -> int:
        """The child's newest process, which may have ended."""
        process = self._children[name].process
        assert process
        return process.pid

    def restarts(self, name: str) -> int:
        return self._children[name].restarts

    def log_file(self, name: str) -> Path:
        return self._logs / f"{name}.log"

    async def _spawn(self, child: _Child) -> Process:
        with self.log_file(child.name).open("ab") as log:
            # In a session of its own, Ctrl-C does not reach it, and the children can be stopped in order.
            child.process = await asyncio.create_subprocess_exec(
                *_REGISTER_AND_RUN,
                *child.argv,
                env=child.env,
                stdin=self._to_watchdog,
                stdout=log,
                stderr=STDOUT,
                start_new_session=True,
            )
        return child.process

    async def _keep(self, child: _Child, process: Process) -> None:
        back_off = _FIRST_BACK_OFF
        while True:
            started = time.monotonic()
            await self._see_out(process, child.stopping)
            if time.monotonic() - started > _STEADY_SECONDS:
                back_off = _FIRST_BACK_OFF
            with suppress(TimeoutError):
                await asyncio.wait_for(child.stopping.wait(), back_off)
            if child.stopping.is_set():
                return
            back_off = min(2 * back_off, _LONGEST_BACK_OFF)
            process = await self._spawn(child)
            child.restarts += 1

    async def _see_out(self, process: Process, stopping: asyncio.Event) -> None:
        """Waits until the process ends or is told to, then clears away whatever it started."""
        ended, told = asyncio.create_task(process.wait()), asyncio.create_task(stopping.wait())
        try:
            await asyncio.wait([ended, told], return_when=asyncio.FIRST_COMPLETED)
        finally:
            told.cancel()
        if not ended.done():
            watchdog.signal_group(process.pid, signal.SIGTERM)
            await asyncio.wait([ended], timeout=self._grace_seconds)
        watchdog.signal_group(process.pid, signal.SIGKILL)
        await ended
        with suppress(BrokenPipeError):
            os.write(self._to_watchdog, f"-{process.pid}\n".encode())
