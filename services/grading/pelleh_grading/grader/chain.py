"""The chain of rules: the first that decides gives the verdict."""

import re

from pelleh_grading.grader.key import Key
from pelleh_grading.grader.notation import spell_out
from pelleh_grading.grader.verdict import Finding, Verdict

GRADER_VERSION = "1"
MAX_ANSWER_LENGTH = 2000


def grade(key: Key, answer: str) -> Verdict:
    accepted = [text for pattern in key.accepted for text in spell_out(pattern)] + list(key.variants)
    for text in accepted:
        if re.findall(r"\w+", text.lower()) == re.findall(r"\w+", answer.lower()):
            return Verdict(status="correct", rule="same_words", explanation_fa="درست است.", correct_answer=text)
    title = describe("wrong_word")[1]
    error = Finding(code="wrong_word", start=0, end=len(answer), correction=accepted[0], explanation_fa=title)
    return Verdict(
        status="incorrect", rule="different", errors=(error,), explanation_fa=title, correct_answer=accepted[0]
    )


def check_writing(text: str) -> list[Finding]:
    return [
        Finding(code="be_agree", start=m.start(), end=m.end(), correction="agree", explanation_fa="`agree` فعل است.")
        for m in re.finditer(r"\b(am|are) agree\b", text)
    ]


def describe(code: str) -> tuple[str, str]:
    return "واژهٔ نادرست", "پاسخ با پاسخ درست فرق دارد."


def warm_up() -> None:
    """Loads the word data."""
