"""The `pelleh` command, as it is typed."""

import asyncio
import signal
import socket
import sys
from asyncio.subprocess import PIPE
from contextlib import asynccontextmanager

import httpx
import psutil

from tests.support.people import Person
from tests.support.stack import eventually


async def pelleh(*words):
    return await asyncio.create_subprocess_exec(
        sys.executable, "-m", "pelleh", *map(str, words), stdout=PIPE, stderr=PIPE
    )


async def finished(*words):
    process = await pelleh(*words)
    out, err = await process.communicate()
    return process.returncode, out.decode(), err.decode()


@asynccontextmanager
async def up(folder, stop_signal):
    process = await pelleh("up", "--data-dir", folder, "--port", 0)
    try:
        address = (await asyncio.wait_for(process.stdout.readline(), 120)).decode().split()[-1]
        children = psutil.Process(process.pid).children(recursive=True)
        listening = [one.laddr.ip for child in children for one in child.net_connections() if one.status == "LISTEN"]
        assert set(listening) == {"127.0.0.1"}
        async with httpx.AsyncClient(base_url=address, trust_env=False, timeout=30) as http:
            yield http
    finally:
        process.send_signal(stop_signal)
        await process.wait()

    async def no_orphans():
        return not any(child.is_running() and child.status() != "zombie" for child in children)

    await eventually(no_orphans)


async def test_everything_survives_a_restart_however_the_launcher_ended(tmp_path):
    folder = tmp_path / "دادهٔ من"
    status, token, _ = await finished("token", "mina", "--data-dir", folder)
    assert (status, len(token.split())) == (0, 1)
    async with up(folder, signal.SIGKILL) as http:
        lesson = await Person(http, "mina", token.strip()).begin()
        status, _, message = await finished("up", "--data-dir", folder, "--port", 0)
        assert (status, "in use" in message, "Traceback" in message) == (1, True, False)
    async with up(folder, signal.SIGTERM) as http:
        assert await Person(http, "mina", token.strip()).lesson() == lesson
        _, password, _ = await finished("password", "boss", "--role", "operator", "--data-dir", folder)
        session = await http.post("/v1/sessions", json={"name": "boss", "password": password.strip()})
        assert (await Person(http, "boss", session.json()["token"]).get("/v1/me"))["roles"] == ["operator"]
    assert (folder / "secrets.json").stat().st_mode & 0o077 == 0


async def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        status, _, message = await finished("up", "--data-dir", tmp_path, "--port", port)
    assert status == 1
    assert f"Port {port} is in use" in message
