from contextlib import closing
from types import SimpleNamespace

import pytest

from pelleh.audit.console import Console
from pelleh.launcher.stack import running_servers
from tests.support.command import pelleh
from tests.support.people import People, ok
from tests.support.stack import eventually, started


@pytest.fixture(scope="session")
async def past(tmp_path_factory):
    """A stopped installation. It was backed up while running, and afterwards `leaver` was erased."""
    folder, files = tmp_path_factory.mktemp("past"), tmp_path_factory.mktemp("files")
    async with started(folder) as stack, People(stack) as people:
        stayer, leaver, auditor = await people(), await people(), await people("auditor")
        await leaver.begin()
        lesson = await stayer.begin()
        await stayer.confirm((await stayer.submit(lesson, wrong=1))["approval"])
        await stayer.lesson()
        session = ok(await people.http.post("/v1/accounts", json={"name": "browser", "password": "a long passphrase"}))
        pending = await stayer.post("/v1/plan/changes", {"changes": {"daily_minutes": 45}})
        progress = await stayer.progress()
        backup = await pelleh("backup", files / "backup", "--passphrase", "sesame", "--data-dir", folder)
        assert backup.code == 0, backup
        await stayer.confirm(await stayer.post("/v1/plan/changes", {"changes": {"daily_minutes": 60}}))
        receipt = (await leaver.confirm((await leaver.act("delete_data"))["approval"]))["result"]
        await eventually(lambda: _has(auditor, "person_erased"))
        assert (await auditor.post("/v1/audit/verification", {}))["status"] == "sound"
        (files / "checkpoint").write_bytes((await auditor.request("GET", "/v1/audit/checkpoint")).content)
        (files / "bundle").write_bytes((await auditor.request("GET", "/v1/audit/bundle")).content)
    return SimpleNamespace(
        installation=stack.installation,
        files=files,
        stayer=stayer,
        leaver=leaver,
        lesson=lesson,
        session=session["token"],
        pending=pending,
        progress=progress,
        receipt=receipt,
    )


async def _has(auditor, event_type):
    return (await auditor.get("/v1/audit/events", type=event_type))["events"]


@pytest.fixture(scope="module")
async def console(past):
    async with running_servers(past.installation) as stack:
        with closing(Console(past.installation, stack.addresses)) as opened:
            yield opened
