"""Reports where a text breaks the rules of typography."""

from collections.abc import Iterator

from pelleh.course.findings import Finding
from pelleh.course.texts import Text
from pelleh_shared.course.typography import typography_problems


def check_typography(text: Text) -> Iterator[Finding]:
    for problem in dict.fromkeys(typography_problems(text.value, text.kind)):
        yield text.place.finding("typography", problem)
