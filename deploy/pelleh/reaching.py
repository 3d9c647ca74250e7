"""How a command reaches an installation: by a gateway's own variables if it runs beside one, or by its data folder."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from pelleh.launcher.installation import Installation, LaunchError
from pelleh.launcher.stack import reachable_servers
from pelleh_shared.settings import Settings


@asynccontextmanager
async def gateway_settings(data_dir: Path, *, must_be_up: bool = False) -> AsyncIterator[Settings]:
    if os.environ.get("PELLEH_MONGO_URL"):
        yield Settings()
        return
    installation = Installation(data_dir)
    if must_be_up and not installation.addresses:
        raise LaunchError(f"Pelleh is not running in {installation.folder}. Start it, or use --data-dir.")
    async with reachable_servers(installation) as addresses:
        yield installation.settings("gateway", addresses)
