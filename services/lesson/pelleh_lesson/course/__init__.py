"""The teaching text of the course, read from `lessons/` on first use."""

from functools import cache
from pathlib import Path

from pelleh_lesson.course.lesson import Flashcard, Lesson, Method, MethodKind, Mistake, Outline, Sentence
from pelleh_lesson.course.level_tests import level_test
from pelleh_shared.course.files import files_by_lesson
from pelleh_shared.course.terms import is_level_test, level_of

__all__ = [
    "LESSONS_FOLDER",
    "Flashcard",
    "Lesson",
    "Method",
    "MethodKind",
    "Mistake",
    "Outline",
    "Sentence",
    "lesson_ids",
    "level_test",
    "load_lesson",
    "outline",
    "subject_of",
]

LESSONS_FOLDER = Path(__file__).parent / "lessons"


@cache
def _files() -> dict[str, Path]:
    return files_by_lesson(LESSONS_FOLDER)


@cache
def lesson_ids() -> tuple[str, ...]:
    """Every lesson's id, in course order."""
    return tuple(_files())


@cache
def load_lesson(lesson_id: str) -> Lesson:
    """Raises KeyError for an id that the course lacks."""
    if is_level_test(lesson_id):
        return level_test(level_of(lesson_id), outline())
    return Lesson.read(_files()[lesson_id])


@cache
def outline() -> tuple[Outline, ...]:
    return tuple(Outline.read(path) for path in _files().values())


def subject_of(lesson_id: str) -> str:
    """What a lesson is about, in the English words of its file's name."""
    return " ".join(_files()[lesson_id].stem.split("-")[1:])
