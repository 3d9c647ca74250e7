import json

import pytest
from typer.testing import CliRunner

from pelleh.cli import app


def run(tmp_path, content):
    file = tmp_path / "answers.jsonl"
    file.write_bytes(content)
    return CliRunner().invoke(app, ["grade", str(file)])


def line(**fields):
    return json.dumps({"id": "a", "accepted": ["She works (here)."], "answer": "She work here"} | fields).encode()


def test_each_line_gets_a_verdict_and_keys_are_plain_sentences(tmp_path):
    slip = line(id=2, type=" Fill_Blank", accepted=["friend"], answer="freind")

    result = run(tmp_path, b"\xef\xbb\xbf" + line(type=None) + b"\r\n\r\n" + slip)

    rows = [json.loads(row) for row in result.stdout.splitlines()]
    assert result.exit_code == 0
    assert [(row["id"], row["status"], row["needs_review"], row["errors"]) for row in rows] == [
        ("a", "partially_correct", False, ["third_person_s"]),
        (2, "partially_correct", False, ["spelling"]),
    ]
    assert "`works`" in rows[0]["explanation_fa"]


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (b"{oops", "JSON"),
        (b"[1]", "JSON"),
        (b'{"id": 1}', "accepted"),
        (line(accepted=[]), "accepted"),
        (line(answer=None), "answer"),
        (line(type="essay"), "type"),
    ],
)
def test_a_bad_line_is_named_with_its_cause_and_the_rest_are_graded(tmp_path, bad, cause):
    result = run(tmp_path, b"\n".join([line(), bad, line()]))

    assert (result.exit_code, len(result.stdout.splitlines())) == (1, 2)
    assert "خط 2" in result.stderr
    assert cause in result.stderr


@pytest.mark.parametrize(("content", "cause"), [(b"", "هیچ پاسخی"), (line().decode().encode("utf-16"), "UTF-8")])
def test_a_file_with_nothing_to_grade_is_refused(tmp_path, content, cause):
    result = run(tmp_path, content)

    assert result.exit_code == 1
    assert cause in result.stderr
