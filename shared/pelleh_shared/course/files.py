"""Finding and reading the YAML files of the course."""

from functools import partial
from pathlib import Path
from typing import Annotated, Any

import yaml
from pydantic import BeforeValidator, StringConstraints

from pelleh_shared.course.terms import LEVELS, Level

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class _Loader(yaml.CBaseLoader):
    """Reads every scalar as a string, so that the answers `no` and `007` stay as they were typed."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        # YAML keeps the last of two equal keys, so a forgotten dash would silently swallow a question.
        seen = set()
        for key, _ in node.value:
            if (name := str(key.value)) in seen:
                raise yaml.MarkedYAMLError(problem=f"`{name}` is given twice", problem_mark=key.start_mark)
            seen.add(name)
        return super().construct_mapping(node, deep)


def read_file(path: Path) -> dict[str, Any]:
    content = yaml.load(path.read_bytes(), Loader=_Loader)
    if not isinstance(content, dict):
        raise yaml.YAMLError("the file must hold `name: value` entries")
    return content


def level_files(folder: Path, level: Level) -> list[Path]:
    return sorted((folder / level.lower()).glob("[!.]*.yaml"))


def lesson_id_of(path: Path) -> str:
    """`a1/03-i-am-you-are.yaml` is lesson `a1-03`."""
    return f"{path.parent.name}-{path.stem.partition('-')[0]}"


def files_by_lesson(folder: Path) -> dict[str, Path]:
    """Each lesson's file under `folder`, in course order."""
    return {lesson_id_of(path): path for level in LEVELS for path in level_files(folder, level)}


def lines_of(*columns: str) -> BeforeValidator:
    """Lets a field be written as a block of `a = b` lines."""
    return BeforeValidator(partial(_split_lines, columns))


def _split_lines(columns: tuple[str, ...], block: object) -> object:
    if not isinstance(block, str):
        return block
    lines = [line for line in block.splitlines() if line.strip()]
    if malformed := [line for line in lines if line.count(" = ") != len(columns) - 1]:
        raise ValueError(f"expected `{' = '.join(columns)}`, found: {' // '.join(malformed)}")
    return [line.split(" = ") for line in lines]
