"""A data folder: its secrets, its lock, and the addresses of the servers that run on it."""

import fcntl
import os
import secrets
import socket
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from pydantic import BaseModel, Field

from pelleh_shared.messages import SERVICES, ServiceName
from pelleh_shared.settings import Settings
from pelleh_shared.store.mongo import database_name

LOOPBACK = "127.0.0.1"
ADMIN = "admin"


class LaunchError(Exception):
    """Something that the person at the terminal can put right."""


class FolderInUseError(LaunchError):
    pass


def _passwords() -> dict[str, str]:
    return {user: secrets.token_hex(24) for user in (ADMIN, *SERVICES)}


class Secrets(BaseModel):
    vault: str = Field(default_factory=lambda: secrets.token_hex(32))
    replica_set_key: str = Field(default_factory=lambda: secrets.token_hex(32))
    mongo: dict[str, str] = Field(default_factory=_passwords)
    nats: dict[str, str] = Field(default_factory=_passwords)


class Addresses(BaseModel):
    """The administrator's URL for each server, from which the services' own are made."""

    mongo: str
    nats: str
    web: str = ""
    own_mongo: bool = False
    """The launcher runs MongoDB itself, as a replica set of one."""


class Installation:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.expanduser().resolve()
        self.logs = self.folder / "logs"
        self.unfinished_restore = self.folder / "restoring"
        self._secrets_file = self.folder / "secrets.json"
        self._addresses_file = self.folder / "addresses.json"

    @property
    def exists(self) -> bool:
        return self._secrets_file.exists()

    @property
    def secrets(self) -> Secrets:
        return Secrets.model_validate_json(self._secrets_file.read_bytes())

    @property
    def addresses(self) -> Addresses | None:
        """Present while the servers are running, and after a stop that was not clean."""
        exists = self._addresses_file.exists()
        return Addresses.model_validate_json(self._addresses_file.read_bytes()) if exists else None

    @addresses.setter
    def addresses(self, addresses: Addresses | None) -> None:
        if addresses:
            write_private(self._addresses_file, addresses.model_dump_json())
        else:
            self._addresses_file.unlink(missing_ok=True)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Claim the folder, making it on first use. The system releases the lock however this process ends."""
        with ExitStack() as stack:
            try:
                self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                lock = stack.enter_context((self.folder / "lock").open("w"))
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise FolderInUseError(
                    f"{self.folder} is in use by another Pelleh. Stop it, or use --data-dir."
                ) from None
            except OSError as error:
                raise LaunchError(f"Cannot use {self.folder} as the data folder: {error.strerror}.") from None
            if not self.exists:
                if (self.folder / "mongo").exists():
                    raise LaunchError(f"{self._secrets_file} is missing, and the data cannot be opened without it.")
                write_private(self._secrets_file, Secrets().model_dump_json(indent=2))
            yield

    def environment(self, service: ServiceName, addresses: Addresses) -> dict[str, str]:
        """A service is given its own credentials and nobody else's."""
        known = self.secrets
        nats = (with_login(url, service, known.nats[service]) for url in addresses.nats.split(","))
        return {
            "PELLEH_MONGO_URL": with_login(addresses.mongo, database_name(service), known.mongo[service]),
            "PELLEH_NATS_URL": ",".join(nats),
            "PELLEH_VAULT_SECRET": known.vault,
            "PELLEH_SPLIT_KEYS": str(addresses.own_mongo),
        }

    def settings(self, service: ServiceName, addresses: Addresses) -> Settings:
        variables = self.environment(service, addresses)
        return Settings(**{name.removeprefix("PELLEH_").lower(): value for name, value in variables.items()})  # type: ignore[arg-type]


def with_login(url: str, user: str, password: str) -> str:
    parts = urlsplit(url)
    return parts._replace(netloc=f"{user}:{password}@{parts.netloc.rpartition('@')[2]}").geturl()


def write_private(path: Path, text: str) -> None:
    """Whole or not at all, and readable by its owner alone."""
    draft = path.with_name(f"{path.name}.new")
    with os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w") as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


def free_port(wanted: int = 0) -> int:
    with socket.socket() as probe:
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind((LOOPBACK, wanted))
        except (OSError, OverflowError) as error:
            raise LaunchError(
                f"Port {wanted} is in use or not allowed ({error}). Choose another with --port."
            ) from None
        return int(probe.getsockname()[1])
