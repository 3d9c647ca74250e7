"""A throwaway PostgreSQL with its default, durable settings."""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pelleh.launcher.binaries import from_conda_forge
from pelleh.launcher.installation import LOOPBACK, free_port


@contextmanager
def postgres() -> Iterator[dict[str, str]]:
    """Yields the `eventsourcing` library's settings for it."""
    user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root.
    with tempfile.TemporaryDirectory(prefix="pelleh-postgres-") as name:
        folder, port = Path(name), str(free_port())
        programs, data = from_conda_forge("postgresql", folder / "programs"), folder / "data"
        folder.chmod(0o777)

        def run(program: str, *arguments: str) -> None:
            argv = [str(programs / program), "-D", str(data), *arguments]
            subprocess.run(argv, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        run("initdb", "--username=bench", "--auth=trust")
        run("pg_ctl", "start", "-o", f"-p {port} -h {LOOPBACK} -k ''")
        try:
            yield {
                "PERSISTENCE_MODULE": "eventsourcing.postgres",
                "POSTGRES_DBNAME": "postgres",
                "POSTGRES_HOST": LOOPBACK,
                "POSTGRES_PORT": port,
                "POSTGRES_USER": "bench",
                "POSTGRES_PASSWORD": "unused",
                "POSTGRES_POOL_SIZE": "16",
            }
        finally:
            run("pg_ctl", "stop")
