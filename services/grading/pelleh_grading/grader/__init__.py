"""Grades one answer against its key: offline, deterministic, with each mistake named in Persian."""

from pelleh_grading.grader.chain import GRADER_VERSION, MAX_ANSWER_LENGTH, grade, warm_up
from pelleh_grading.grader.feedback import describe, is_topic
from pelleh_grading.grader.key import Key
from pelleh_grading.grader.layout import typed_in_persian_layout
from pelleh_grading.grader.notation import spell_out
from pelleh_grading.grader.verdict import Finding, Status, Verdict
from pelleh_grading.grader.writing import check_writing

__all__ = [
    "GRADER_VERSION",
    "MAX_ANSWER_LENGTH",
    "Finding",
    "Key",
    "Status",
    "Verdict",
    "check_writing",
    "describe",
    "grade",
    "is_topic",
    "spell_out",
    "typed_in_persian_layout",
    "warm_up",
]
