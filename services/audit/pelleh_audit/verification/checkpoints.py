"""A signed statement of the ledger's head. Kept elsewhere, it shows a rewritten chain or a cut-off tail."""

import hashlib
from datetime import datetime

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

from pelleh_audit.ledger.epochs import head_of
from pelleh_audit.verification.verifier import Verifier
from pelleh_shared.contracts.audit import Checkpoint
from pelleh_shared.ids import now
from pelleh_shared.runtime.storage import Storage

SIGNER = "ledger-signer"


async def public_key(storage: Storage) -> str:
    return (await _signer(storage)).public_key().public_bytes_raw().hex()


async def sign(storage: Storage) -> Checkpoint:
    at, head = now(), await head_of(storage)
    signature = (await _signer(storage)).sign(_statement(head.number, head.hash, at))
    return Checkpoint(**dict(head), at=at, public_key=await public_key(storage), signature=signature.hex())


def hold_to(verifier: Verifier, checkpoint: Checkpoint, trusted_key: str) -> None:
    statement = _statement(checkpoint.number, checkpoint.hash, checkpoint.at)
    try:
        Ed25519PublicKey.from_public_bytes(bytes.fromhex(trusted_key)).verify(
            bytes.fromhex(checkpoint.signature), statement
        )
    except InvalidSignature:
        verifier.find("bad_signature", f"checkpoint #{checkpoint.number}")
    else:
        verifier.expect(checkpoint.number, bytes.fromhex(checkpoint.hash))


def _statement(number: int, hashed: str, at: datetime) -> bytes:
    return f"pelleh ledger {number} {hashed} {round(at.timestamp() * 1000)}".encode()


async def _signer(storage: Storage) -> Ed25519PrivateKey:
    """Made from a key in the vault, so that it comes back with a backup."""
    seed = (await storage.vault.key(SIGNER, create=True)).blind("ed25519")
    return Ed25519PrivateKey.from_private_bytes(hashlib.sha256(seed.encode()).digest())
