"""The questions and their keys, read from `questions/` and `pools/` on first use."""

from functools import cache
from pathlib import Path
from typing import Literal, get_args

from pelleh_grading.grader import Key
from pelleh_shared.course.files import files_by_lesson, read_file
from pelleh_shared.course.question import Question
from pelleh_shared.course.terms import Level, is_level_test, level_of

Pool = Literal["placement", "level-test", "exam"]
POOLS: tuple[Pool, ...] = get_args(Pool)

QUESTIONS_FOLDER = Path(__file__).parent / "questions"
POOLS_FOLDER = Path(__file__).parent / "pools"


@cache
def lesson_questions(lesson_id: str) -> tuple[Question, ...]:
    """Raises KeyError for an id that the bank lacks."""
    if is_level_test(lesson_id):
        return pool_questions(level_of(lesson_id), "level-test")
    return _read(files_by_lesson(QUESTIONS_FOLDER)[lesson_id])


@cache
def pool_questions(level: Level, pool: Pool) -> tuple[Question, ...]:
    return _read(POOLS_FOLDER / level.lower() / f"{pool}.yaml")


def key_of(question: Question) -> Key:
    return Key(
        type=question.type,
        accepted=question.accepted,
        prompt=question.prompt,
        options=question.options,
        wrong=question.wrong,
        needs=question.needs,
        min_words=question.min_words,
        exact=question.exact,
    )


def _read(path: Path) -> tuple[Question, ...]:
    return tuple(Question.model_validate(written) for written in read_file(path)["questions"])
