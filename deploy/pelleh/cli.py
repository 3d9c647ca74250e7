"""The `pelleh` command. Each command imports what it needs when it runs, so that starting stays quick."""

import typer

from pelleh import accounts, cluster, ops, up
from pelleh.audit import commands as audit
from pelleh.backup.commands import backup, restore
from pelleh.course import commands as course
from pelleh.descriptions import describe
from pelleh.grade import grade
from pelleh.speech import speech

app = typer.Typer(
    help="Pelleh, a personal English tutor for Persian speakers.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

app.command()(up.up)
app.command()(up.serve)
app.command()(accounts.token)
app.command()(accounts.password)
app.command()(cluster.credentials)
app.command()(cluster.provision)
app.command()(describe)
app.command()(grade)
app.command()(speech)
app.command()(backup)
app.command()(restore)
app.add_typer(audit.app, name="audit")
app.add_typer(ops.app, name="ops")
app.add_typer(course.app, name="course")
