"""What the check reports, and where."""

import os
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self


@dataclass(frozen=True)
class Place:
    file: Path
    item: str = ""

    def at(self, part: str) -> Self:
        return replace(self, item=f"{self.item}, {part}" if self.item else part)

    def finding(self, rule: str, message: str) -> "Finding":
        return Finding(self, rule, message)

    @property
    def briefly(self) -> str:
        return f"{'/'.join(self.file.parts[-3:])}, {self.item}"


@dataclass(frozen=True)
class Finding:
    place: Place
    rule: str
    message: str

    def __str__(self) -> str:
        parts = (os.path.relpath(self.place.file), self.place.item, " ".join(self.message.split()))
        return f"{': '.join(filter(None, parts))} [{self.rule}]"
