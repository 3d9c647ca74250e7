"""`pelleh audit verify` and `pelleh audit bundle`."""

import json
from collections.abc import AsyncIterator, Callable
from pathlib import Path

import typer
from rich.console import Console as Terminal

from pelleh.audit.console import Console, console_of
from pelleh.launcher.installation import LaunchError
from pelleh.terminal import written_whole
from pelleh_audit.verification import live
from pelleh_audit.verification.bundles import verify_bundle
from pelleh_shared.bundle import bundle
from pelleh_shared.contracts.audit import Checkpoint, SignCheckpoint, Verification
from pelleh_shared.messages import ServiceName
from pelleh_shared.store.commit import Commit


async def verify(data_dir: Path, bundle_file: Path | None, checkpoint_file: Path | None) -> bool:
    kept = _read_checkpoint(checkpoint_file) if checkpoint_file else None
    report = _verify_file(bundle_file, kept) if bundle_file else await _verify_folder(data_dir, kept)
    for finding in report.findings:
        typer.echo(f"{finding.code}\t{finding.place}\t{finding.message}")
    waiting = f", {report.waiting:,} commits waiting for the next start" if report.waiting else ""
    typer.echo(
        f"{report.entries:,} ledger entries, {report.commits:,} logged commits, {report.effects:,} effects of cards"
        f"{waiting}: {report.finding_count or 'no'} findings."
    )
    return report.status == "sound"


async def verify_servers(
    console: Console, progress: Callable[[Verification], None], kept: Checkpoint | None = None
) -> Verification:
    async def read_log(service: ServiceName) -> AsyncIterator[list[Commit]]:
        async for page in console.storage(service).log.scan({}):
            yield page

    return await live.verify(console.storage("audit"), read_log, progress, kept, relaying=bool(console.addresses.web))


async def write_bundle(data_dir: Path, file: Path) -> None:
    async with console_of(data_dir) as console:
        checkpoint = await console.run(SignCheckpoint())
        with written_whole(file) as output:
            async for chunk in bundle(checkpoint, console.run):
                output.write(chunk)
    typer.echo(f"Wrote {checkpoint.number:,} ledger entries to {file}, signed by {checkpoint.public_key}.")


async def _verify_folder(data_dir: Path, kept: Checkpoint | None) -> Verification:
    async with console_of(data_dir) as console:
        with Terminal(stderr=True).status("Verifying") as status:
            return await verify_servers(
                console, lambda seen: status.update(f"{seen.entries:,} entries, {seen.commits:,} commits"), kept
            )


def _verify_file(file: Path, kept: Checkpoint | None) -> Verification:
    try:
        report, own = verify_bundle(file, kept)
    except ValueError:
        raise LaunchError(f"{file} is not a bundle written by `pelleh audit bundle`.") from None
    if kept is None:
        typer.echo(f"The bundle names its signer as {own.public_key}. Give --checkpoint to check who that is.")
    return report


def _read_checkpoint(file: Path) -> Checkpoint:
    try:
        # `json` reads the UTF-16 and the byte-order mark that PowerShell and Notepad save.
        return Checkpoint.model_validate(json.loads(file.read_bytes()))
    except ValueError:
        raise LaunchError(f"{file} is not a checkpoint printed by `pelleh audit checkpoint`.") from None
