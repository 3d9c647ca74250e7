"""The commands."""

from pathlib import Path
from typing import Annotated

import typer

from pelleh.terminal import DEFAULT_DATA_DIR, DataDir, run

Passphrase = Annotated[
    str, typer.Option(envvar="PELLEH_BACKUP_PASSPHRASE", show_default=False, help="Locks the keys in the file.")
]


def backup(
    file: Annotated[Path, typer.Argument(dir_okay=False)],
    passphrase: Passphrase = "",
    data_dir: DataDir = DEFAULT_DATA_DIR,
) -> None:
    """Write every log, the ledger and the keys, as of one moment, to a file. Pelleh may be running."""
    from pelleh.backup.saving import save

    typer.echo(f"Wrote {run(save(data_dir, file, passphrase)):,} documents to {file}.")
    if not passphrase:
        typer.echo("With no passphrase, whoever can read that file can read everyone's data.", err=True)


def restore(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False)],
    replace: Annotated[
        bool, typer.Option(help="Discard what the data folder holds now, but not its erasures.")
    ] = False,
    passphrase: Passphrase = "",
    data_dir: DataDir = DEFAULT_DATA_DIR,
) -> None:
    """Bring a stopped or a new installation to a backup's moment. Whoever was erased since stays erased."""
    from pelleh.backup import restoring

    restored = run(restoring.restore(data_dir, file, passphrase, replace=replace))
    typer.echo(
        f"Restored to {restored.backup_at:%Y-%m-%d %H:%M:%S} UTC, keeping {restored.erasures_kept} later erasures. "
        "Sessions and pending cards are void."
    )
