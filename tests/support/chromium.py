"""A Chromium for the browser tests."""

import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

_NAMES = ("chromium", "chromium-browser", "google-chrome")
_ASK_PLAYWRIGHT = (
    "from playwright.sync_api import sync_playwright\n"
    "with sync_playwright() as playwright: print(playwright.chromium.executable_path)"
)


@cache
def chromium() -> Path:
    """The one on PATH; else Debian's, if we may install it; else Playwright's own download."""
    return _on_path() or _from_debian() or _from_playwright()


def _on_path():
    return next((Path(found) for name in _NAMES if (found := shutil.which(name))), None)


def _from_debian():
    if os.geteuid() != 0 or not shutil.which("apt-get"):
        return None
    unattended = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    for step in (["update"], ["install", "-y", "--no-install-recommends", "chromium"]):
        subprocess.run(["apt-get", "-q", "-o", "DPkg::Lock::Timeout=300", *step], env=unattended, check=False)
    return _on_path()


def _from_playwright():
    subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
    # In another process, because Playwright's blocking API refuses to run inside the tests' event loop.
    return Path(subprocess.check_output([sys.executable, "-c", _ASK_PLAYWRIGHT], text=True).strip())
