"""`pelleh grade`: grades a file of answers, with no servers."""

import json
from pathlib import Path
from typing import Annotated, Any, Literal, NoReturn

import typer

_PROBLEMS = {
    "unreadable": "پروندهٔ {file} خوانده نشد: {cause}",
    "encoding": "پروندهٔ {file} با کدگذاری UTF-8 ذخیره نشده است.",
    "empty": "پروندهٔ {file} هیچ پاسخی ندارد.",
    "json": "خط {line}: یک شیء JSON درست نیست.",
    "missing": "خط {line}: فیلد {field} را ندارد.",
    "id": "خط {line}: فیلد id باید متن یا عدد صحیح باشد.",
    "accepted": "خط {line}: فیلد accepted باید فهرستی از یک یا چند جمله باشد، هر یک از ۱ تا {limit} نویسه.",
    "answer": "خط {line}: فیلد answer باید متن باشد.",
    "type": "خط {line}: فیلد type باید multiple_choice، fill_blank، translation یا short_answer باشد.",
}


def grade(file: Annotated[Path, typer.Argument(help="JSON Lines of {id, accepted, answer}, type optional.")]) -> None:
    """Grade a file of answers, and print one JSON verdict a line."""
    from pydantic import BaseModel, Field, StringConstraints, ValidationError, field_validator

    from pelleh_grading import grader

    class Case(BaseModel):
        id: str | int
        accepted: tuple[
            Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=grader.MAX_ANSWER_LENGTH)],
            ...,
        ] = Field(min_length=1)
        answer: str
        type: Literal["multiple_choice", "fill_blank", "translation", "short_answer"] = "translation"

        @field_validator("type", mode="before")
        @classmethod
        def _as_typed(cls, value: object) -> str:
            return str(value or "").strip().lower() or "translation"

    failed = False
    for number, line in _lines(file):
        try:
            case = Case.model_validate_json(line)
        except ValidationError as refusal:
            typer.echo(_problem(refusal.errors()[0], number, grader.MAX_ANSWER_LENGTH), err=True)
            failed = True
            continue
        verdict = grader.grade(grader.Key(type=case.type, accepted=(), variants=case.accepted), case.answer)
        row = {
            "id": case.id,
            "status": verdict.status,
            "needs_review": verdict.needs_review,
            "errors": [error.code for error in verdict.errors],
            "explanation_fa": verdict.explanation_fa,
        }
        typer.echo(json.dumps(row, ensure_ascii=False))
    if failed:
        raise typer.Exit(1)


def _lines(file: Path) -> list[tuple[int, str]]:
    try:
        text = file.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        _refuse(_PROBLEMS["encoding"].format(file=file))
    except OSError as error:
        _refuse(_PROBLEMS["unreadable"].format(file=file, cause=error.strerror))
    lines = [(number, line) for number, line in enumerate(text.split("\n"), start=1) if line.strip()]
    return lines or _refuse(_PROBLEMS["empty"].format(file=file))


def _problem(error: Any, line: int, limit: int) -> str:
    field = error["loc"][0] if error["loc"] else "json"
    return _PROBLEMS["missing" if error["type"] == "missing" else field].format(line=line, field=field, limit=limit)


def _refuse(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)
