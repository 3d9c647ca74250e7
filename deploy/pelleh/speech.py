"""`pelleh speech`: fetches the models of the speech extra."""

import typer


def speech() -> None:
    """Download the voices and the recogniser (about 550 MB). A running Pelleh starts using them at once."""
    from pelleh_shared.speech.models import download, extra_is_installed, models_folder

    if not extra_is_installed():
        typer.echo("The speech extra is not installed. Install pelleh[speech] first.", err=True)
        raise typer.Exit(1)
    try:
        for file in download(models_folder()):
            typer.echo(file)
    except OSError as error:
        typer.echo(f"The download stopped: {error}\nRun the command again to continue it.", err=True)
        raise typer.Exit(1) from None
