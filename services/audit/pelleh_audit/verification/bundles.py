"""Verifies a bundle with no servers and no keys."""

import gzip
import zlib
from collections.abc import Iterator
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from typing import Any, BinaryIO, cast

import bson
from bson.errors import BSONError

from pelleh_audit.verification.checkpoints import hold_to
from pelleh_audit.verification.verifier import Verifier
from pelleh_shared.contracts.audit import Checkpoint, Verification
from pelleh_shared.store.mongo import CODEC

# An effect can reach the ledger just before its card does, so the very newest are left to the next bundle.
BUNDLE_LAG = timedelta(seconds=2)
DAMAGE = (BSONError, EOFError, gzip.BadGzipFile, zlib.error)


def documents_in(file: gzip.GzipFile) -> Iterator[Any]:
    return bson.decode_file_iter(cast(BinaryIO, file), CODEC)


def verify_bundle(path: Path, kept: Checkpoint | None = None) -> tuple[Verification, Checkpoint]:
    """Also returns the bundle's own checkpoint. A `kept` one says whose signature that must carry.

    Raises ValueError if the file does not begin as a bundle.
    """
    with gzip.open(path) as file:
        documents = documents_in(file)
        try:
            own = Checkpoint.model_validate(next(documents, {}))
        except DAMAGE as error:
            raise ValueError("no bundle") from error
        with closing(Verifier(own.at - BUNDLE_LAG)) as verifier:
            for checkpoint in filter(None, (own, kept)):
                hold_to(verifier, checkpoint, (kept or own).public_key)
            try:
                verifier.see_ledger(documents)
            except DAMAGE:
                verifier.find("unreadable", f"after ledger #{verifier.number}")
            if verifier.number > own.number:
                verifier.find("bad_signature", f"after ledger #{own.number}")
            return verifier.conclude(), own
