"""A backup is gzipped BSON: a header, documents that each name their part, and a last one that counts them."""

import gzip
import hashlib
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Literal

from cryptography.exceptions import InvalidTag
from pydantic import BaseModel

from pelleh.launcher.installation import LaunchError
from pelleh_audit.ledger.chain import LEDGER
from pelleh_audit.verification.bundles import DAMAGE, documents_in
from pelleh_shared.messages import SERVICES
from pelleh_shared.store.log import LOG
from pelleh_shared.store.mongo import Client, Collection, Document, database_name
from pelleh_shared.store.vault import Key

KEYS = "keys"
END = "end"


class Header(BaseModel):
    format: Literal["pelleh-backup-1"]
    at: datetime
    salt: bytes
    proof: bytes
    """Sealed under the passphrase, to tell a wrong one before anything is touched."""


def logs_of(client: Client) -> dict[str, Collection]:
    """By the name of their part."""
    logs: dict[str, Collection] = {service: client[database_name(service)][LOG] for service in SERVICES}
    return {LEDGER: client[database_name("audit")][LEDGER], **logs}


def lock_from(passphrase: str, salt: bytes) -> Key:
    return Key(hashlib.scrypt(passphrase.encode(), salt=salt, n=2**16, r=8, p=2, maxmem=2**27, dklen=32))


def checked(file: Path, passphrase: str) -> tuple[Header, Key]:
    """Reads the whole file, so that a damaged one is refused before a restore begins."""
    try:
        documents = _documents(file)
        header = Header.model_validate(next(documents, {}))
        lock = lock_from(passphrase, header.salt)
        lock.open(header.proof, "proof")
        count, last = 0, Document()
        for last in documents:  # noqa: B007 (only the last is looked at)
            count += 1
    except InvalidTag:
        raise LaunchError(f"{file} has another passphrase. Set PELLEH_BACKUP_PASSPHRASE to it.") from None
    except (*DAMAGE, ValueError):
        raise LaunchError(f"{file} is damaged, or is not a backup of this release. Nothing was changed.") from None
    if last != {"part": END, "count": count - 1}:
        raise LaunchError(f"{file} is not complete. Nothing was changed.")
    return header, lock


def contents(file: Path) -> Iterator[tuple[str, Document]]:
    return ((one["part"], one["document"]) for one in _documents(file) if "document" in one)


def _documents(file: Path) -> Iterator[Document]:
    with gzip.open(file) as packed:
        yield from documents_in(packed)
