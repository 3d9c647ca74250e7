"""Puts a ruling into Persian."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from pelleh_grading.grader.english.tokens import PERSIAN_LETTER
from pelleh_grading.grader.mistake import Mistake
from pelleh_grading.grader.tables import table
from pelleh_grading.grader.verdict import Finding, Status, Verdict

_LONGEST_QUOTE = 80
_MOST_EXPLAINED = 3
# Markup and direction controls in a learner's words must not reach the page as such.
_UNQUOTABLE = re.compile(r"[*~\x00-\x08\x0e-\x1f\x7f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


class Ruling(NamedTuple):
    status: Status
    rule: str
    correct_answer: str
    mistakes: Sequence[Mistake] = ()
    needs_review: bool = False
    remark: str = ""
    """The key's own words on this answer, which take the place of the grader's."""


def is_topic(code: str) -> bool:
    """Whether the code names something that a learner could review."""
    return code not in table("catalogue")["not_topics"].split()


def describe(code: str) -> tuple[str, str]:
    """The title and the explanation of an error code. A code from a later grader gets a general one."""
    codes = table("catalogue")["codes"]
    title, explanation = codes.get(code, codes["other_wording"])
    return title, explanation


def phrase(name: str, **values: object) -> str:
    wording: str = table("catalogue")["phrases"][name]
    return wording.format(**values)


def finding(mistake: Mistake, text: str) -> Finding:
    correction = _in_case(mistake, text)
    typed, right = _quoted(text[mistake.start : mistake.end]), _quoted(correction)
    kind = "replace" if typed and right else "add" if right else "remove"
    advice = phrase(kind, typed=typed, right=right) if mistake.advise and (typed or right) else ""
    explanation = f"{advice} {mistake.note or describe(mistake.code)[1]}".strip()
    return Finding(
        code=mistake.code,
        start=mistake.start,
        end=mistake.end,
        correction=correction,
        explanation_fa=explanation,
    )


def verdict(ruling: Ruling, answer: str) -> Verdict:
    errors = tuple(finding(mistake, answer) for mistake in ruling.mistakes)
    opening = phrase(ruling.rule if ruling.rule in ("unlisted", "tested_form", "persian_layout") else ruling.status)
    # While a person has yet to look, the grader does not claim to know what is wrong.
    details = [] if ruling.needs_review else [error.explanation_fa for error in errors[:_MOST_EXPLAINED]]
    return Verdict(
        status=ruling.status,
        needs_review=ruling.needs_review,
        rule=ruling.rule,
        errors=errors,
        explanation_fa=" ".join([opening, *([ruling.remark] if ruling.remark else dict.fromkeys(details))]),
        correct_answer=ruling.correct_answer,
    )


def _in_case(mistake: Mistake, text: str) -> str:
    """The correction keeps the capital with which the learner opened the sentence."""
    opens = text[max(0, mistake.start - 4) : mistake.start].rstrip()[-1:] in ("", ".", "!", "?")
    if opens and mistake.advise and text[mistake.start : mistake.start + 1].isupper() and mistake.code != "capitals":
        return mistake.correction[:1].upper() + mistake.correction[1:]
    return mistake.correction


def _quoted(text: str) -> str:
    text = " ".join(_UNQUOTABLE.sub("", text).replace("`", "'").split())
    text = text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"
    return text and (f"«{text}»" if PERSIAN_LETTER.search(text) else f"`{text}`")
