"""From a question as a teacher writes it to one that the grader can mark."""

import re

from pelleh_grading.bank import key_of
from pelleh_grading.exams import wording
from pelleh_grading.grader import grade
from pelleh_shared.contracts.draft_questions import WrittenQuestion
from pelleh_shared.course.question import Question
from pelleh_shared.course.terms import BLANK
from pelleh_shared.text.persian import fold

_TYPED_BLANK = re.compile(r"_{2,}|\.{3,}|…+|-{3,}")
_NOTATION = re.compile(r"[()|<>~]")


def question_of(written: WrittenQuestion) -> Question:
    options = (*written.answers, *written.distractors) if written.type == "multiple_choice" else ()
    if any(map(_NOTATION.search, (*written.answers, *written.distractors))):
        raise wording.NOT_PLAIN()
    if written.distractors and not options:
        raise wording.STRAY_OPTIONS()
    if options and not (len(written.answers) == 1 and 3 <= len(options) == len(set(map(fold, options)))):
        raise wording.BAD_OPTIONS()
    question = Question(
        type=written.type,
        prompt=_with_blank(written.prompt) if written.type == "fill_blank" else written.prompt,
        hint=written.hint or "",
        options=options,
        accepted=written.answers,
        why=written.why or wording.OWN_QUESTION,
    )
    key = key_of(question)
    if not all(any(map(str.isalnum, one)) and grade(key, one).status == "correct" for one in written.answers):
        raise wording.KEY_FAILS()
    return question


def _with_blank(prompt: str) -> str:
    """Dots and dashes are the blank only where there are no underscores."""
    marked, blanks = re.subn("_{2,}", BLANK, prompt) if "__" in prompt else _TYPED_BLANK.subn(BLANK, prompt)
    if blanks != 1:
        raise wording.NEEDS_ONE_BLANK()
    return marked
