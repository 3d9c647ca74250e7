import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from pelleh.launcher import binaries
from pelleh.launcher.binaries import UnavailableError, mongod, nats_server, obtain


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(binaries, "user_cache_path", lambda *_, **__: tmp_path)


def program_in(folder, status=0):
    path = folder / "pelleh-test-server"
    path.write_text(f"#!/bin/sh\nexit {status}\n")
    path.chmod(0o755)
    return path


def offline(_folder):
    raise OSError("no route to the archive")


@pytest.mark.parametrize(("find", "banner"), [(mongod, "db version"), (nats_server, "nats-server")])
def test_each_real_server_is_found_and_runs(find, banner):
    assert banner in subprocess.check_output([find(), "--version"], text=True)


def test_a_program_on_path_needs_no_download(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert program_in(tmp_path) == obtain("pelleh-test-server", [offline])


@pytest.mark.usefixtures("empty_cache")
def test_two_launchers_at_once_download_once():
    downloads = []

    def slowly(folder):
        downloads.append(folder)
        time.sleep(0.2)
        return program_in(folder)

    with ThreadPoolExecutor(2) as threads:
        one, other = threads.map(lambda _: obtain("pelleh-test-server", [slowly]), range(2))
    assert one == other
    assert len(downloads) == 1


@pytest.mark.usefixtures("empty_cache")
def test_a_source_that_fails_or_gives_a_broken_program_yields_to_the_next():
    found = obtain("pelleh-test-server", [offline, lambda folder: program_in(folder, status=1), program_in])
    assert subprocess.call([found]) == 0


@pytest.mark.usefixtures("empty_cache")
def test_a_failed_download_names_its_cause_and_is_tried_again_next_time():
    with pytest.raises(UnavailableError, match=r"(?s)pelleh-test-server.*PATH.*no route to the archive"):
        obtain("pelleh-test-server", [offline])
    assert obtain("pelleh-test-server", [program_in]).exists()
