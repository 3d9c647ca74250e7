"""The course that ships."""

from collections import Counter

from typer.testing import CliRunner

from pelleh.cli import app
from pelleh_lesson.course import outline


def test_the_course_passes_its_own_check():
    result = CliRunner().invoke(app, ["course", "check"], catch_exceptions=False)
    assert (result.stdout, result.exit_code) == ("Findings: 0\n", 0)


def test_every_level_has_its_lessons():
    promised = Counter(A1=24, A2=24, B1=24, B2=20, C1=16, C2=12)
    assert promised - Counter(entry.level for entry in outline()) == Counter()
