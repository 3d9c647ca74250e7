import io

import pytest
from fastapi import APIRouter, FastAPI, Request
from httpx import ASGITransport, AsyncClient
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from pelleh_gateway.web.door import Door, UploadRoute
from pelleh_shared.refusal import Refusal
from pelleh_shared.spreadsheets import read_rows, to_csv, to_xlsx

ROWS = [["book", "كتاب"], ["well, then", "خب"], ["pen", "قلم"]]
cells = st.text("ab ,;'\"=+-@#\nیک\u200c", min_size=1, max_size=8).map(str.strip).filter(bool)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1256"])
@pytest.mark.parametrize("separator", ["\t", ",", ";", ", "])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\n\n"])
def test_a_table_reads_the_same_however_it_was_saved(encoding, separator, line_end):
    text = line_end.join(separator.join(f'"{cell}"' if "," in cell else cell for cell in row) for row in ROWS)
    assert read_rows(text.encode(encoding)) == ROWS


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.lists(cells, min_size=2, max_size=2), max_size=4), st.sampled_from([to_csv, to_xlsx]))
def test_what_is_written_reads_back(rows, write):
    assert read_rows(write([["front", "back"], *rows])) == [["front", "back"], *rows]


def test_a_text_is_never_a_formula_in_excel():
    assert to_csv([["=1+1", "سلام", -3]]) == "\ufeff'=1+1,سلام,-3\r\n".encode()
    row = load_workbook(io.BytesIO(to_xlsx([["=1+1", "007", 3]]))).active[1]
    assert [(cell.value, cell.data_type) for cell in row] == [("=1+1", "s"), ("007", "s"), (3, "n")]


@pytest.mark.parametrize("data", [b"PK\x03\x04broken", b"\x89PNG\r\n\x1a\n\0\0", b"\xd0\xcf\x11\xe0", b"%PDF-1.7"])
def test_a_file_that_is_no_table_is_refused(data):
    with pytest.raises(Refusal, match="UNREADABLE_FILE"):
        read_rows(data)


def test_a_stray_quotation_mark_swallows_no_rows():
    assert read_rows(b'"Hi," he said\ta\n"open\tb\nc\td') == [['"Hi," he said', "a"], ['"open', "b"], ["c", "d"]]
    with pytest.raises(Refusal, match="UNREADABLE_FILE"):
        read_rows(b'a,b\n"open,c\nd,e')


async def test_only_an_upload_route_takes_a_large_body():
    async def size(request: Request):
        return len(await request.body())

    app, uploads = FastAPI(), APIRouter(route_class=UploadRoute)
    uploads.post("/v1/upload")(size)
    app.include_router(uploads)
    app.post("/v1/plain")(size)
    app.add_middleware(Door)
    async with AsyncClient(transport=ASGITransport(app), base_url="http://test") as client:
        assert (await client.post("/v1/upload", content=bytes(2**20))).json() == 2**20
        assert (await client.post("/v1/plain", content=bytes(2**20))).status_code == 413
