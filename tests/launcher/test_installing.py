"""A wheel and a git URL each give a working `pelleh up`, outside the checkout and for a user who is not root."""

import asyncio
import os
import pwd
import shutil
import subprocess
import sys
import tempfile
from asyncio.subprocess import PIPE
from pathlib import Path

import httpx
import pytest

from tests.support.people import PROFILE, Person, ok

CHECKOUT = Path(__file__).parents[2]
UV = CHECKOUT / ".tools" / "bin" / "uv"
AS_ROOT = os.geteuid() == 0
# Root's own Python may sit where nobody else can read it.
PYTHON = shutil.which("python3", path="/usr/bin") if AS_ROOT else sys.executable
STRANGER = {"user": "nobody", "group": pwd.getpwnam("nobody").pw_gid, "extra_groups": []} if AS_ROOT else {}


def from_a_wheel(home):
    subprocess.run([UV, "build", "--quiet", "--wheel", "--out-dir", home], cwd=CHECKOUT, check=True)
    return next(home.glob("*.whl"))


def from_git(_):
    head = subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=CHECKOUT, text=True).strip()
    return f"git+file://{CHECKOUT}@{head}"


@pytest.fixture(scope="module")
def home():
    with tempfile.TemporaryDirectory(prefix="pelleh-home-") as folder:
        if AS_ROOT:
            shutil.chown(folder, "nobody")
        yield Path(folder)


@pytest.fixture(params=[from_a_wheel, from_git])
def installed(request, home):
    environment = home / request.param.__name__
    subprocess.run([UV, "venv", "--quiet", "--python", PYTHON, environment], check=True)
    install = [UV, "pip", "install", "--quiet", "--link-mode", "copy", "--python", environment, request.param(home)]
    subprocess.run(install, cwd=CHECKOUT, check=True)
    return environment / "bin" / "pelleh"


async def test_an_installed_pelleh_runs_a_whole_cycle(home, installed):
    inherited = {
        name: value for name, value in os.environ.items() if not name.startswith(("XDG_", "PYTHON", "PELLEH_"))
    }
    variables = inherited | {"HOME": str(home), "PATH": "/usr/bin:/bin"}
    process = await asyncio.create_subprocess_exec(
        installed, "up", "--port", "0", cwd=home, env=variables, stdout=PIPE, **STRANGER
    )
    try:
        address = (await asyncio.wait_for(process.stdout.readline(), 600)).decode().split()[-1]
        async with httpx.AsyncClient(base_url=address, trust_env=False, timeout=60) as http:
            account = {"name": installed.parts[-3], "password": "a long password"}
            learner = Person(http, account["name"], ok(await http.post("/v1/accounts", json=account))["token"])
            await learner.confirm((await learner.submit(await learner.begin(**PROFILE)))["approval"])
            assert "A1-02" in (await learner.request("GET", "/study")).text
            assert (await http.get("/static/fonts/vazirmatn-arabic.woff2")).status_code == 200
    finally:
        process.terminate()
        await process.wait()
