"""How much a lesson, its quiz and a level's pools must hold."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sized

from pelleh.course.findings import Finding, Place
from pelleh.course.sources import LessonFiles, LevelFiles, QuestionFile
from pelleh_grading.bank import Pool
from pelleh_lesson.course import Lesson

_POOL_SIZES: dict[Pool, int] = {"placement": 24, "level-test": 40, "exam": 30}
_FILE_NAME = re.compile(r"\d\d-[a-z0-9-]+\.yaml")


def check_shape(level: LevelFiles) -> Iterator[Finding]:
    ids = Counter(files.id for files in level.lessons)
    for files in level.lessons:
        if ids[files.id] > 1 or not _FILE_NAME.fullmatch(files.place.file.name):
            yield files.place.finding("file", "name it like `03-i-am-you-are.yaml`, with a number of its own")
        if files.lesson:
            yield from _lesson(files.lesson, files.place)
        yield from _quiz(files)
    for name, pool in level.pools.items():
        yield from _pool(name, pool, ids)


def _lesson(lesson: Lesson, place: Place) -> Iterator[Finding]:
    yield from _count(place, "topics", lesson.topics, 2, 4)
    yield from _count(place, "mistakes", lesson.mistakes, 3)
    yield from _count(place, "flashcards", lesson.flashcards, 10, 20)
    if len(lesson.methods) != 2 or lesson.methods[0].kind == lesson.methods[1].kind:
        yield place.finding("shape", "needs exactly two methods, of different kinds")
    for number, method in enumerate(lesson.methods, start=1):
        at = place.at(f"method {number}")
        yield from _count(at, "examples", method.examples, 6)
        yield from _count(at, "practice items", method.practice, 4)
        if any(question.type == "short_answer" for question in method.practice):
            yield at.finding("shape", "practice is checked on the spot, so it has no `write`")


def _quiz(files: LessonFiles) -> Iterator[Finding]:
    quiz, lesson = files.quiz, files.lesson
    if lesson:
        yield from _topics(quiz, lesson.topics, all_covered=True)
    if not quiz.whole:
        return
    silent = [item.question for item in quiz.items if not item.question.audio]
    yield from _count(quiz.place, "questions without audio", silent, 30)
    yield from _count(quiz.place, "types of question", {question.type for question in silent}, 4)
    if lesson and {"listening", "pronunciation"} & set(lesson.skills):
        yield from _count(quiz.place, "questions with audio", [item for item in quiz.items if item.question.audio], 3)


def _pool(name: Pool, pool: QuestionFile, lesson_ids: Collection[str]) -> Iterator[Finding]:
    yield from _topics(pool, lesson_ids, all_covered=name == "level-test")
    if pool.whole:
        yield from _count(pool.place, "questions", pool.items, _POOL_SIZES[name])
    for item in pool.items:
        if item.question.type == "short_answer" or item.question.audio:
            yield item.place.finding("shape", "a pool has no `write` and no `audio`")
        elif name == "placement" and len(item.question.options) != 4:
            yield item.place.finding("shape", "placement asks only `choose`, with 4 options")


def _topics(file: QuestionFile, topics: Collection[str], *, all_covered: bool) -> Iterator[Finding]:
    for item in file.items:
        if item.question.topic not in topics:
            yield item.place.finding("topic", f"topic `{item.question.topic}` is not one of {', '.join(topics)}")
    asked = {item.question.topic for item in file.items}
    if all_covered and file.whole and (missed := [topic for topic in topics if topic not in asked]):
        yield file.place.finding("topic", f"no question on {', '.join(missed)}")


def _count(place: Place, what: str, found: Sized, least: int, most: int | None = None) -> Iterator[Finding]:
    if len(found) < least or (most and len(found) > most):
        wanted = f"{least} to {most}" if most else f"at least {least}"
        yield place.finding("shape", f"needs {wanted} {what}, has {len(found)}")
