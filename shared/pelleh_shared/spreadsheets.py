"""Tables as people save them (CSV, TSV, xlsx), and tables that Excel opens with every text still a text.

Reading takes a while for a large file, so call it off the event loop.
"""

import csv
import io
import re
import zipfile
from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import datetime, time
from itertools import islice
from typing import TYPE_CHECKING

from pelleh_shared.refusal import Problem, Refusal
from pelleh_shared.text.persian import persian_digits

if TYPE_CHECKING:
    from _csv import Reader

CSV_TYPE = "text/csv; charset=utf-8"
XLSX_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
MAX_ROWS = 100_000
MAX_COLUMNS = 64
MAX_UNPACKED_BYTES = 64 * 1024 * 1024
SEPARATORS = "\t;,|،؛"

NOT_A_TABLE = Problem(
    "UNREADABLE_FILE", 422, "این پرونده جدول نیست یا آسیب دیده است. آن را با قالب xlsx یا CSV ذخیره کنید."
)
OLD_EXCEL = Problem(
    "UNREADABLE_FILE", 422, "این پرونده رمز دارد یا با قالب قدیمی xls است. آن را بی‌رمز و xlsx ذخیره کنید."
)
STRAY_QUOTE = Problem("UNREADABLE_FILE", 422, "در سطر {line} یا پیش از آن، یک نشانهٔ نقل‌قول درست بسته نشده است.")
TOO_BIG = Problem("TOO_LARGE", 413, "این جدول بیش از {rows} سطر دارد یا بیش از حد بزرگ است. آن را چند بخش کنید.")

Cell = str | int | float | None
_FORMULA = re.compile(r"'*[=+\-@\t\r]")
_EXCEL_HINT = re.compile(r"sep=([,;|\t])\r?\n")


def read_rows(data: bytes) -> list[list[str]]:
    """The rows that hold anything, trimmed and all of one width. Of a workbook, the first sheet that has any."""
    return [row for _, row in numbered_rows(data)]


def numbered_rows(data: bytes) -> list[tuple[int, list[str]]]:
    """The same rows, each with the number by which its author would find it."""
    if data.startswith(b"PK\x03\x04"):
        return _workbook_rows(data)
    return split_rows(read_text(data))


def read_text(data: bytes) -> str:
    from bs4.dammit import UnicodeDammit

    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise OLD_EXCEL()
    text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1256"]).unicode_markup or ""
    if "\0" in text or text.startswith("%PDF"):
        raise NOT_A_TABLE()
    return text


def split_rows(text: str, separator: str | None = None) -> list[tuple[int, list[str]]]:
    if hint := _EXCEL_HINT.match(text):
        text, separator = text[hint.end() :], hint[1]
    separator = separator or separator_of(text)
    if text.count(separator) > MAX_ROWS * MAX_COLUMNS:
        raise TOO_BIG(rows=persian_digits(MAX_ROWS))
    reader = _split(text, separator, strict=True)
    try:
        rows = _tidy(reader)
    except csv.Error as error:
        if separator != "\t":
            raise STRAY_QUOTE(line=persian_digits(reader.line_num)) from error
        # Many programs quote nothing between tabs, so there a stray quotation mark is only text.
        rows = _tidy(line.split("\t") for line in io.StringIO(text, newline=None))
    return [(number, [_unguarded(cell) for cell in row]) for number, row in rows]


def to_csv(rows: Iterable[Sequence[Cell]]) -> bytes:
    """Excel needs the byte-order mark to see UTF-8, and an apostrophe not to run a text as a formula."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [f"'{c}" if isinstance(c, str) and _FORMULA.match(c) else c for c in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig")


def to_xlsx(rows: Iterable[Sequence[Cell]], *, right_to_left: bool = True) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE, WriteOnlyCell

    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    sheet.sheet_view.rightToLeft = right_to_left

    def written(value: Cell) -> object:
        if not isinstance(value, str):
            return value
        cell = WriteOnlyCell(sheet, ILLEGAL_CHARACTERS_RE.sub("", value))
        cell.data_type, cell.number_format = "s", "@"
        return cell

    for row in rows:
        sheet.append([written(value) for value in row])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _split(text: str, separator: str, *, strict: bool = False) -> "Reader":
    lines = io.StringIO(text, newline=None)
    return csv.reader(lines, delimiter=separator, skipinitialspace=separator != " ", strict=strict)


def separator_of(text: str) -> str:
    """The one that cuts the most rows into the same number of cells. People don't type tabs, so they go first."""

    def agreement(separator: str) -> float:
        widths = Counter(len(row) for row in _split(text[:64_000], separator) if len(row) > 1)
        return widths.total() * 1.5 if separator == "\t" else max(widths.values(), default=0)

    return max(SEPARATORS, key=agreement)


def _workbook_rows(data: bytes) -> list[tuple[int, list[str]]]:
    from openpyxl import load_workbook

    try:
        if sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(data)).infolist()) > MAX_UNPACKED_BYTES:
            raise TOO_BIG(rows=persian_digits(MAX_ROWS))
        for sheet in load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets:
            sheet.reset_dimensions()  # Many programs state a wrong size.
            values = sheet.iter_rows(values_only=True)
            if sheet.sheet_state == "visible" and (rows := _tidy(map(_shown, row) for row in values)):
                return rows
    except Refusal:
        raise
    except Exception as error:  # openpyxl lets through whatever its zip and XML readers raise.
        raise NOT_A_TABLE() from error
    return []


def _shown(value: object) -> str:
    match value:
        case None:
            return ""
        case float():
            return f"{value:.15g}"
        case datetime() if value.time() == time():
            return value.date().isoformat()
    return str(value)


def _tidy(rows: Iterable[Iterable[str]]) -> list[tuple[int, list[str]]]:
    kept, width = [], 0
    for number, row in enumerate(rows, 1):
        cells = [cell.strip() for cell in islice(row, MAX_COLUMNS)]
        if any(cells):
            kept.append((number, cells))
            width = max(width, *(place for place, cell in enumerate(cells, 1) if cell))
        # A sheet that was formatted to its end has a million empty rows.
        if len(kept) > MAX_ROWS or number > 2**20:
            raise TOO_BIG(rows=persian_digits(MAX_ROWS))
    return [(number, (cells + [""] * width)[:width]) for number, cells in kept]


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
