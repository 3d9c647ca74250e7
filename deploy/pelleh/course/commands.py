"""`pelleh course`."""

import json
from typing import Annotated

import typer

from pelleh_shared.course.terms import LEVELS, Level

app = typer.Typer(help="Check and export the course, with no servers.", no_args_is_help=True)


@app.command()
def check(
    level: Annotated[Level | None, typer.Option(case_sensitive=False, help="Report on this level alone.")] = None,
) -> None:
    """Check the lessons and the question bank against each other. Exits 1 on a finding."""
    from pelleh.course.check import check_course
    from pelleh.course.sources import Folders

    findings = check_course(Folders(), [level] if level else LEVELS)
    for finding in findings:
        typer.echo(finding)
    typer.echo(f"Findings: {len(findings)}")
    if findings:
        raise typer.Exit(1)


@app.command()
def export() -> None:
    """Print one JSON line per lesson, with its questions and every accepted answer."""
    from pelleh.course.export import exported
    from pelleh_grading.bank import lesson_questions
    from pelleh_lesson.course import lesson_ids, load_lesson

    for lesson_id in lesson_ids():
        typer.echo(json.dumps(exported(load_lesson(lesson_id), lesson_questions(lesson_id)), ensure_ascii=False))
