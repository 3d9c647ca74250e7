"""A class's spreadsheets: the gradebook, and the personal codes to hand out."""

import asyncio
from typing import Literal

from fastapi import Response

from pelleh_gateway.accounts.user import User
from pelleh_gateway.classes import wording
from pelleh_shared.contracts.class_reports import GetGradebook, GradebookRow
from pelleh_shared.contracts.classes import Invitation, ListInvitations
from pelleh_shared.contracts.exams import ListExams
from pelleh_shared.spreadsheets import CSV_TYPE, XLSX_TYPE, Cell, to_csv, to_xlsx
from pelleh_shared.text.persian import alphabetical

Format = Literal["xlsx", "csv"]


async def gradebook(user: User, class_id: str) -> list[list[Cell]]:
    user.require("teacher")
    exams = (await user.ask(ListExams(class_id=class_id))).exams[::-1]
    request = GetGradebook(class_id=class_id, exam_ids=tuple(exam.exam_id for exam in exams))
    page, rows = await user.ask(request), list[GradebookRow]()
    header: list[Cell] = [
        *wording.GRADEBOOK_HEADER,
        *page.assignments,
        *(wording.exam_column(one.title) for one in exams),
    ]
    while page.last_id:
        rows += page.rows
        page = await user.ask(request.but(after=page.last_id))
    rows.sort(key=lambda row: alphabetical(row.name))
    return [header, *map(_cells, rows)]


async def personal_codes(user: User, class_id: str) -> list[list[Cell]]:
    found: list[Invitation] = []
    while page := (await user.ask(ListInvitations(class_id=class_id, offset=len(found), limit=500))).invitations:
        found += page
    return [list(row) for row in (wording.CODES_HEADER, *((one.name, one.code) for one in found))]


async def download(name: str, kind: Format, rows: list[list[Cell]]) -> Response:
    content = await asyncio.to_thread(to_xlsx, rows) if kind == "xlsx" else to_csv(rows)
    headers = {"Content-Disposition": f'attachment; filename="{name}.{kind}"'}
    return Response(content, media_type=XLSX_TYPE if kind == "xlsx" else CSV_TYPE, headers=headers)


def _cells(row: GradebookRow) -> list[Cell]:
    return [
        row.name,
        "، ".join(row.groups),
        row.level,
        row.lessons_passed,
        row.done,
        row.late,
        row.overdue,
        *row.scores,
    ]
