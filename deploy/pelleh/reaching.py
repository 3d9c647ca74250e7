"""How a command reaches an installation: by a gateway's own variables if it runs beside one, or by its data folder."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from pydantic import ValidationError

from pelleh.launcher.installation import Installation, LaunchError
from pelleh_shared.settings import Settings


@asynccontextmanager
async def gateway_settings(data_dir: Path, *, must_be_up: bool = False) -> AsyncIterator[Settings]:
    if os.environ.get("PELLEH_MONGO_URL"):
        try:
            settings = Settings()
        except ValidationError as error:
            names = ", ".join(f"PELLEH_{str(fault['loc'][0]).upper()}" for fault in error.errors())
            raise LaunchError(f"PELLEH_MONGO_URL is set, so these must be set and valid too: {names}.") from None
        yield settings
        return
    # Imported late: the launcher needs every package, and a gateway's image has only its own.
    from pelleh.launcher.stack import reachable_servers

    installation = Installation(data_dir)
    if must_be_up and not installation.addresses:
        raise LaunchError(f"Pelleh is not running in {installation.folder}. Start it, or use --data-dir.")
    async with reachable_servers(installation) as addresses:
        yield installation.settings("gateway", addresses)
