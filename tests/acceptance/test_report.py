from types import SimpleNamespace

import pytest

from tests.acceptance.report import Report


@pytest.mark.parametrize(
    ("phases", "verdict"),
    [
        ([("setup", "passed"), ("call", "passed")], "PASS"),
        ([("call", "failed"), ("call", "passed")], "FAIL"),
        ([("call", "passed"), ("teardown", "failed")], "FAIL"),
        ([("setup", "failed")], "BLOCKED"),
        ([("call", "passed"), ("call", "skipped")], "BLOCKED"),
        ([("setup", "passed")], "BLOCKED"),
    ],
)
def test_a_row_passes_only_if_all_its_tests_ran_and_passed(phases, verdict):
    report = Report()
    for when, outcome in phases:
        told = {"passed": outcome == "passed", "skipped": outcome == "skipped", "longrepr": None, "longreprtext": "why"}
        report.pytest_runtest_logreport(SimpleNamespace(nodeid="a::test_n01_b", when=when, user_properties=[], **told))
    assert str(report).split()[:2] == ["N-01", verdict]
