"""`pelleh token` and `pelleh password`: the only way to the first operator."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from pelleh.terminal import DEFAULT_DATA_DIR, DataDir, run

if TYPE_CHECKING:
    from pelleh_shared.runtime.context import Context

Role = Literal["learner", "teacher", "operator", "auditor", "service"]
RoleOption = Annotated[Role | None, typer.Option(help="Added to the account's roles. A new account is a learner.")]


def token(
    user_id: str,
    role: RoleOption = None,
    can_confirm: Annotated[bool, typer.Option(help="Let a service token confirm learners' cards.")] = False,
    data_dir: DataDir = DEFAULT_DATA_DIR,
) -> None:
    """Print an API token, making the account if it is new."""
    from pelleh_gateway.accounts import tokens
    from pelleh_shared.contracts.cards import CONFIRM_SCOPE

    scopes = (CONFIRM_SCOPE,) if can_confirm else ()
    _print_for_account(data_dir, user_id, role, lambda context, person: tokens.issue(context, person, "api", scopes))


def password(user_id: str, role: RoleOption = None, data_dir: DataDir = DEFAULT_DATA_DIR) -> None:
    """Print a new random password for the pages, making the account if it is new. Revokes its tokens."""
    from pelleh_gateway.accounts import passwords

    _print_for_account(data_dir, user_id, role, passwords.reset_password)


def _print_for_account(
    data_dir: Path, name: str, role: Role | None, make_secret: "Callable[[Context, str], Awaitable[str]]"
) -> None:
    from pelleh.reaching import gateway_settings
    from pelleh_gateway.accounts import directory, tokens
    from pelleh_gateway.web.forms import parse
    from pelleh_shared.runtime.service import Service

    async def work() -> None:
        valid = parse(directory.Named, {"name": name})
        async with gateway_settings(data_dir) as settings:
            context = Service("gateway", directory.feature, settings).context()
            await directory.list_every_account(context)
            typer.echo(await make_secret(context, await tokens.ensure_account(context, valid.name, role)))

    run(work())
