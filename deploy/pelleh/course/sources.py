"""Reads a level's files as far as they can be read, so that one fault does not hide the others."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import yaml
from pydantic import ValidationError

from pelleh.course.findings import Finding, Place
from pelleh_grading.bank import POOLS, POOLS_FOLDER, QUESTIONS_FOLDER, Pool
from pelleh_lesson.course import LESSONS_FOLDER, Lesson
from pelleh_shared.course.files import lesson_id_of, level_files, read_file
from pelleh_shared.course.question import Question
from pelleh_shared.course.terms import Level


@dataclass(frozen=True)
class Folders:
    lessons: Path = LESSONS_FOLDER
    questions: Path = QUESTIONS_FOLDER
    pools: Path = POOLS_FOLDER


@dataclass(frozen=True)
class Item:
    place: Place
    question: Question


@dataclass(frozen=True)
class QuestionFile:
    place: Place
    items: tuple[Item, ...] = ()
    whole: bool = False
    """Whether every question could be read. Counting the rest would only raise false alarms."""


@dataclass(frozen=True)
class LessonFiles:
    id: str
    place: Place
    lesson: Lesson | None
    quiz: QuestionFile

    @property
    def practice(self) -> list[Item]:
        methods = self.lesson.methods if self.lesson else ()
        return [
            Item(self.place.at(f"method {m}, practice {p}"), question)
            for m, method in enumerate(methods, start=1)
            for p, question in enumerate(method.practice, start=1)
        ]


@dataclass
class LevelFiles:
    level: Level
    lessons: list[LessonFiles] = field(default_factory=list)
    pools: dict[Pool, QuestionFile] = field(default_factory=dict)
    faults: list[Finding] = field(default_factory=list)

    @property
    def pool_items(self) -> list[Item]:
        return [item for pool in self.pools.values() for item in pool.items]

    @property
    def bank_items(self) -> list[Item]:
        return [item for files in self.lessons for item in files.quiz.items] + self.pool_items


def read_level(folders: Folders, level: Level) -> LevelFiles:
    read = LevelFiles(level)
    names = {path.name for folder in (folders.lessons, folders.questions) for path in level_files(folder, level)}
    for name in sorted(names):
        path = folders.lessons / level.lower() / name
        lesson = _read_lesson(path, read.faults)
        quiz = _read_questions(folders.questions / level.lower() / name, read.faults)
        read.lessons.append(LessonFiles(lesson_id_of(path), Place(path), lesson, quiz))
    for pool in POOLS if names else ():
        read.pools[pool] = _read_questions(folders.pools / level.lower() / f"{pool}.yaml", read.faults)
    return read


def _read_lesson(path: Path, faults: list[Finding]) -> Lesson | None:
    try:
        return Lesson.read(path)
    except (OSError, yaml.YAMLError) as error:
        faults.append(_unreadable(path, error))
    except ValidationError as refusal:
        faults.extend(_refusals(Place(path), refusal))
    return None


def _read_questions(path: Path, faults: list[Finding]) -> QuestionFile:
    place = Place(path)
    try:
        content = read_file(path)
    except (OSError, yaml.YAMLError) as error:
        faults.append(_unreadable(path, error))
        return QuestionFile(place)
    if list(content) != ["questions"] or not isinstance(content["questions"], list):
        faults.append(place.finding("schema", "the file must hold one list, `questions`"))
        return QuestionFile(place)
    items = []
    for number, written in enumerate(content["questions"], start=1):
        at = place.at(f"question {number}{_opening(written)}")
        try:
            items.append(Item(at, Question.model_validate(written)))
        except ValidationError as refusal:
            faults.extend(_refusals(at, refusal))
    return QuestionFile(place, tuple(items), whole=len(items) == len(content["questions"]))


def _opening(written: object) -> str:
    """The prompt's first words, which an author can search for."""
    fields = written if isinstance(written, dict) else {}
    prompts = [str(fields[verb]) for verb in ("choose", "fill", "translate", "write") if verb in fields]
    return f" ({' '.join(prompts[0].split()[:7])})" if prompts else ""


def _unreadable(path: Path, error: OSError | yaml.YAMLError) -> Finding:
    if isinstance(error, OSError):
        return Place(path).finding("file", str(error.strerror))
    if isinstance(error, yaml.MarkedYAMLError) and error.problem_mark:
        return Place(path, f"line {error.problem_mark.line + 1}").finding("yaml", str(error.problem))
    return Place(path).finding("yaml", str(error))


def _refusals(place: Place, refusal: ValidationError) -> Iterator[Finding]:
    for error in refusal.errors():
        at = place.at(_field_name(error["loc"])) if error["loc"] else place
        yield at.finding("schema", error["msg"].removeprefix("Value error, "))


def _field_name(path: Sequence[int | str]) -> str:
    return " ".join(str(step + 1) if isinstance(step, int) else step for step in path)
