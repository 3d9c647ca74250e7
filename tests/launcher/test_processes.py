import asyncio
import os
import signal
import subprocess
import sys

import pytest

from pelleh.launcher.processes import Supervisor

SLEEPER = ["sh", "-c", "echo up; exec sleep 600"]
STUBBORN = ["sh", "-c", "trap '' TERM; echo up; exec sleep 600"]
PARENT = ["sh", "-c", "sleep 600 & echo $!; wait"]
LAUNCHER = f"""
import asyncio, pathlib, sys
from pelleh.launcher.processes import Supervisor

async def main():
    async with Supervisor(pathlib.Path(sys.argv[1])) as supervisor:
        await supervisor.start("parent", {PARENT})
        print(supervisor.pid("parent"), flush=True)
        await asyncio.sleep(600)

asyncio.run(main())
"""


def running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout.strip()
    return bool(state) and not state.startswith("Z")


async def until(condition):
    for _ in range(1000):
        if outcome := condition():
            return outcome
        await asyncio.sleep(0.02)
    pytest.fail("it never happened")


async def test_a_child_that_dies_is_restarted_and_its_log_goes_on(tmp_path):
    async with Supervisor(tmp_path) as supervisor:
        await supervisor.start("a", ["sh", "-c", 'echo "$WORD" >&2; exec sleep 600'], {"WORD": "up"})
        await until(lambda: (tmp_path / "a.log").read_text())
        first = supervisor.pid("a")
        os.kill(first, signal.SIGKILL)
        await until(lambda: (tmp_path / "a.log").read_text() == "up\nup\n" and supervisor.restarts("a") == 1)
        assert supervisor.pid("a") != first
        assert running(supervisor.pid("a"))


async def test_a_stopped_child_stays_stopped_until_resumed(tmp_path):
    async with Supervisor(tmp_path) as supervisor:
        await supervisor.start("a", SLEEPER)
        await supervisor.stop("a")
        await asyncio.sleep(0.3)
        assert not running(supervisor.pid("a"))
        await supervisor.resume("a")
        assert running(supervisor.pid("a"))
    assert not running(supervisor.pid("a"))


async def test_children_stop_in_reverse_order(tmp_path):
    order = tmp_path / "order"
    script = 'trap \'echo "$0" >> "$1"; exit\' TERM; sleep 600 & echo up; wait'
    async with Supervisor(tmp_path) as supervisor:
        for name in "abc":
            await supervisor.start(name, ["sh", "-c", script, name, order])
            await until(supervisor.log_file(name).read_text)
    assert order.read_text().split() == ["c", "b", "a"]


async def test_a_child_that_will_not_stop_is_killed(tmp_path):
    async with Supervisor(tmp_path, grace_seconds=0.1) as supervisor:
        await supervisor.start("a", STUBBORN)
        await until(supervisor.log_file("a").read_text)
    assert not running(supervisor.pid("a"))


async def test_a_missing_program_is_refused_at_once(tmp_path):
    async with Supervisor(tmp_path) as supervisor:
        with pytest.raises(FileNotFoundError):
            await supervisor.start("a", [tmp_path / "nothing"])


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGHUP, signal.SIGTERM])
async def test_no_child_or_grandchild_outlives_the_launcher(tmp_path, ending):
    launcher = await asyncio.create_subprocess_exec(
        sys.executable, "-c", LAUNCHER, tmp_path, stdout=subprocess.PIPE, start_new_session=True
    )
    child = int(await launcher.stdout.readline())
    grandchild = int(await until((tmp_path / "parent.log").read_text))
    assert running(child)
    assert running(grandchild)
    os.killpg(launcher.pid, ending)
    await launcher.wait()
    await until(lambda: not running(child) and not running(grandchild))
