"""Puts a blank's answer into its sentence, where contractions and grammar can be read."""

import re
from typing import NamedTuple

from pelleh_grading.grader.english.tokens import PERSIAN_LETTER
from pelleh_grading.grader.notation import Spelling

_BLANK = re.compile(r"_{3,}")
_CUE = re.compile(r"\s*\([^()]*\)")
_SENTENCE_BREAK = re.compile(r"(?<!\bMr)(?<!\bMrs)(?<!\bMs)(?<!\bDr)[.!?:][\"”]?\s+|\n")


class Frame(NamedTuple):
    """The text on either side of what was typed."""

    before: str = ""
    after: str = ""

    @classmethod
    def of(cls, prompt: str) -> "Frame":
        sides = _BLANK.split(_CUE.sub("", prompt))
        return cls(*sides) if len(sides) == 2 and not PERSIAN_LETTER.search(prompt) else cls()

    def around(self, text: str) -> str:
        before = self.before.rstrip() if text.startswith(("'", "’")) else self.before
        return before + text + self.after

    def holding(self, spelling: Spelling) -> Spelling:
        text = self.around(spelling.text)
        shift = len(text) - len(self.after) - len(spelling.text)
        return Spelling(text, tuple((start + shift, end + shift) for start, end in spelling.tested))

    def remainders(self) -> list["Frame"]:
        """What is left to supply when the learner types the blank alone, its word, its sentence or the whole prompt."""
        breaks = [match.end() for match in _SENTENCE_BREAK.finditer(self.before)]
        end = _SENTENCE_BREAK.search(self.after)
        befores = [self.before, self.before[: self.before.rfind(" ") + 1], self.before[: max(breaks, default=0)], ""]
        afters = [
            self.after,
            self.after.lstrip("abcdefghijklmnopqrstuvwxyz'"),
            self.after[end.start() :] if end else "",
            "",
        ]
        return list(dict.fromkeys(Frame(before, after) for before in befores for after in afters))
