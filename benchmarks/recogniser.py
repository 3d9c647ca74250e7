"""How often the recogniser picks the right tool, and how often it picks none for an off-topic request."""

import csv
from pathlib import Path
from typing import Annotated, cast

import typer

from pelleh_gateway.assistant.offline.recogniser import recognise
from pelleh_shared.messages import Role
from pelleh_shared.text.naming import words
from pelleh_shared.tools.registry import TOOLS
from pelleh_shared.tools.wording import catalogue

REQUESTS = Path(__file__).parent.parent / "tests" / "assistant" / "held_out.tsv"
ROLES: tuple[Role, ...] = ("learner", "teacher", "operator", "auditor")


def main(
    requests: Annotated[Path, typer.Option(help="Tab-separated role, tool and request")] = REQUESTS,
    off_topic: Annotated[Path | None, typer.Option(help="One off-topic request a line")] = None,
    misses: Annotated[bool, typer.Option(help="Print each miss")] = False,
) -> None:
    rows = list(csv.DictReader(requests.read_text(encoding="utf-8").splitlines(), delimiter="\t"))
    examples = {tuple(words(line)) for entry in catalogue().values() for line in entry.examples.splitlines()}
    rows = [row for row in rows if tuple(words(row["request"])) not in examples]
    picked = [(row, recognise(row["request"], (cast(Role, row["role"]),)).name) for row in rows]
    wrong = [f"{row['request']}: {name}, not {row['tool']}" for row, name in picked if name != row["tool"]]
    _report("right tool", wrong, len(rows), misses)
    if off_topic:
        lines = [line for line in off_topic.read_text(encoding="utf-8").splitlines() if line.strip()]
        for role in ROLES:
            names = ((line, recognise(line, (role,)).name) for line in lines)
            called = [f"{line}: {name}" for line, name in names if name in TOOLS and role in TOOLS[name].roles]
            _report(f"no tool for off-topic, as {role}", called, len(lines), misses)


def _report(title: str, wrong: list[str], total: int, misses: bool) -> None:
    print(f"{title}: {total - len(wrong)} of {total} ({1 - len(wrong) / total:.1%})")
    for miss in wrong if misses else ():
        print(f"  {miss}")


if __name__ == "__main__":
    typer.run(main)
