"""Runs the acceptance tests, and prints each row's verdict with its evidence. Arguments go to pytest."""

import re
import sys
from pathlib import Path

import pytest

GROUPS = {"N": 9, "E": 9, "A": 7, "P": 7, "T": 7, "S": 9}
ROWS = [f"{group}-{number:02}" for group, count in GROUPS.items() for number in range(1, count + 1)]
VERDICTS = ("PASS", "BLOCKED", "FAIL")
"""From best to worst. A row with several tests gets the worst."""


class Report:
    def __init__(self):
        self.verdicts, self.lines = {}, {}

    def pytest_runtest_logreport(self, report):
        named = re.search(r"::test_([a-z])(\d\d)_(.*)", report.nodeid)
        if not named or (report.passed and report.when != "call"):
            return
        row = f"{named[1].upper()}-{named[2]}"
        verdict = "PASS" if report.passed else "BLOCKED" if report.skipped or report.when == "setup" else "FAIL"
        self.verdicts[row] = max(self.verdicts.get(row, "PASS"), verdict, key=VERDICTS.index)
        lines = self.lines.setdefault(row, [])
        lines += [named[3].replace("_", " "), *(f"  {label}: {seen}" for label, seen in report.user_properties)]
        if not report.passed:
            cause = report.longrepr.reprcrash.message if hasattr(report.longrepr, "reprcrash") else report.longreprtext
            lines.append(f"  cause: {cause.splitlines()[0]}")

    def verdict(self, row):
        return self.verdicts.get(row, "BLOCKED")

    def __str__(self):
        rows = (f"{row} {self.verdict(row):8}" + "\n     ".join(self.lines.get(row, ["not run"])) for row in ROWS)
        verdicts = [self.verdict(row) for row in ROWS]
        return "\n".join([*rows, "", ", ".join(f"{verdicts.count(verdict)} {verdict}" for verdict in VERDICTS)])


if __name__ == "__main__":
    report = Report()
    code = pytest.main([str(Path(__file__).parent), "-q", "--tb=short", *sys.argv[1:]], plugins=[report])
    print(report)
    sys.exit(code or any(report.verdict(row) != "PASS" for row in ROWS))
