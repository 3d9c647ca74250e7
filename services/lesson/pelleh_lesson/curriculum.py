"""Searches and shows the course, and the open lesson, without changing anything."""

import re
from collections import Counter
from functools import cache, partial
from itertools import pairwise

from pelleh_lesson.classes import open_tries
from pelleh_lesson.course import LESSONS_FOLDER, lesson_ids, load_lesson, outline
from pelleh_lesson.learner.state import Learner
from pelleh_lesson.lessons.rules import LESSON
from pelleh_lesson.lessons.serving import serve
from pelleh_lesson.lessons.teaching import method_for
from pelleh_lesson.lessons.wording import LESSON_NOT_FOUND, NO_LESSON_YET
from pelleh_lesson.sittings import refuse_during_a_sitting
from pelleh_shared.contracts.curriculum import GetOpenLesson, GetUnit, OpenLesson, SearchCourse, Unit, Units, UnitText
from pelleh_shared.contracts.lessons import Example, LessonCard
from pelleh_shared.course.files import files_by_lesson
from pelleh_shared.course.terms import in_dialect
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature
from pelleh_shared.text.naming import words

MOST_UNITS = 30

_PLURAL = re.compile(r"(?<=\w{3})(?:های?|s)$")

feature = Feature.combine(open_tries.feature)


@feature.answers(SearchCourse)
async def search_course(context: Context, search: SearchCourse) -> Units:
    lessons = [lesson for lesson in outline() if search.level in (None, lesson.level)]
    if search.topic:
        scores = _scores(search.topic)
        enough = max((scores[lesson.id] for lesson in lessons), default=0) / 3
        lessons = sorted((one for one in lessons if scores[one.id] > enough), key=lambda one: -scores[one.id])
    spell = partial(in_dialect, dialect=(await context.load(LESSON, context.person)).dialect)
    units = (Unit(id=one.id, title=spell(one.title), objective=spell(one.objective)) for one in lessons[:MOST_UNITS])
    return Units(units=tuple(units))


@feature.answers(GetUnit)
async def get_unit(context: Context, request: GetUnit) -> UnitText:
    learner = await context.load(LESSON, context.person)
    unit_id = request.unit_id.lower() if request.unit_id else learner.lesson_id
    if unit_id is None:
        raise NO_LESSON_YET()
    if unit_id not in (*lesson_ids(), learner.lesson_id):
        raise LESSON_NOT_FOUND()
    await refuse_during_a_sitting(context)
    lesson = load_lesson(unit_id)
    failures = learner.failures if unit_id == learner.lesson_id else 0
    _, method = method_for(lesson, failures, learner.misses, learner.retaught)
    spell = partial(in_dialect, dialect=learner.dialect)
    return UnitText(
        id=unit_id,
        title=spell(lesson.title),
        objective=spell(lesson.objective),
        explanation_fa=spell(method.explanation),
        examples=tuple(Example(english=spell(one.english), persian=spell(one.persian)) for one in method.examples),
        summary_fa=spell(method.summary),
        flashcards=tuple(
            LessonCard(
                front=spell(one.front), back=spell(one.back), example=spell(one.example), tags=(lesson.level, unit_id)
            )
            for one in lesson.flashcards
        ),
    )


@feature.answers(GetOpenLesson)
async def get_open_lesson(context: Context, _: GetOpenLesson) -> OpenLesson:
    found = _open_lesson(await context.load(LESSON, context.person))
    return found.but(doing_homework=await open_tries.is_doing_homework(context))


def _open_lesson(learner: Learner) -> OpenLesson:
    if learner.plan and learner.delivery and learner.delivery.phase == "open":
        return OpenLesson(has_plan=True, lesson=serve(learner, learner.plan, learner.delivery, {}))
    if learner.plan and (held := learner.delivery) and held.hold and held.hold.replacement:
        # A replacement question counts like the quiz, so help is limited in the same way.
        asked = held.but(questions=(held.hold.replacement,), started=True)
        return OpenLesson(has_plan=True, lesson=serve(learner, learner.plan, asked, {}))
    return OpenLesson(has_plan=learner.plan is not None)


def _scores(topic: str) -> dict[str, float]:
    """A term counts for more in a lesson's name, and for less the more lessons have it."""
    scores = dict.fromkeys(lesson_ids(), 0.0)
    for term in _terms(topic):
        weights = _index().get(term, Counter())
        for lesson_id, weight in weights.items():
            scores[lesson_id] += weight * (len(term.split()) ** 2) / len(weights) ** 0.5
    return scores


def _terms(text: str) -> set[str]:
    """Words and pairs of words, in the singular."""
    said = [_PLURAL.sub("", word) for word in words(text)]
    return {*said, *map(" ".join, pairwise(said))}


@cache
def _index() -> dict[str, Counter[str]]:
    index: dict[str, Counter[str]] = {}
    files = files_by_lesson(LESSONS_FOLDER)  # A file's name is its lesson's name in English.
    for lesson in outline():
        name = f"{lesson.title} {files[lesson.id].stem}"
        about = " ".join((name, lesson.objective, *lesson.topics, *lesson.topics.values()))
        for term in (*_terms(name), *_terms(about)):
            index.setdefault(term, Counter())[lesson.id] += 1
    return index
