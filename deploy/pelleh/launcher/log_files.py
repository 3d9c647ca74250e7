"""Each day's technical logs move to a folder named after it, which is deleted after thirty days."""

import asyncio
import os
import shutil
from contextlib import suppress
from datetime import date, timedelta
from pathlib import Path

from pelleh_shared.contracts.privacy import TECHNICAL_LOG_DAYS
from pelleh_shared.ids import now

CHECK_SECONDS = 600


def rotate(logs: Path, today: date) -> None:
    """The newest folder is the day on which the open files began."""
    days = sorted(logs.glob("????-??-??"))
    if days and days[-1].name < today.isoformat():
        for file in logs.glob("*.log"):
            # The servers hold their files open for appending, so each is emptied in place.
            shutil.copyfile(file, days[-1] / file.name)
            os.truncate(file, 0)
    (logs / today.isoformat()).mkdir(exist_ok=True)
    for day in days:
        if day.name <= (today - timedelta(days=TECHNICAL_LOG_DAYS)).isoformat():
            shutil.rmtree(day)


async def keep_rotating(logs: Path) -> None:
    while True:
        # A full disk must not end the rotation that would free it.
        with suppress(OSError):
            await asyncio.to_thread(rotate, logs, now().date())
        await asyncio.sleep(CHECK_SECONDS)
