"""Draws practice from the lessons that a learner has reached."""

import re
from random import sample

from pelleh_lesson.course import load_lesson, outline
from pelleh_lesson.lessons.rules import LESSON
from pelleh_lesson.listening.words import compare
from pelleh_lesson.sittings import refuse_during_a_sitting
from pelleh_shared.contracts.lessons import Example
from pelleh_shared.contracts.listening import CompareWords, Comparison, Drills, GetDrills
from pelleh_shared.course.terms import in_dialect
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature

LATEST_LESSONS = 3
ROUND = 10
# A plain sentence that can be held in mind, with no digits or notation that could be read in several ways.
_SAYABLE = re.compile(r"(?:[A-Za-z'’-]+[,.?!]? ){1,15}[A-Za-z'’-]+[.?!]")

feature = Feature()


@feature.answers(GetDrills)
async def get_drills(context: Context, _: GetDrills) -> Drills:
    await refuse_during_a_sitting(context)
    learner = await context.load(LESSON, context.person)
    dialect = learner.plan.dialect if learner.plan else "either"
    course = [lesson.id for lesson in outline()]
    reached = [id_ for id_ in (*learner.completed, learner.lesson_id) if id_ in course][-LATEST_LESSONS:]
    sentences: set[Example] = set()
    # The first lessons teach letters and single words, so the next ones lend their sentences.
    for number, id_ in enumerate((*reached, *course)):
        if number >= len(reached) and len(sentences) >= ROUND:
            break
        examples = (example for method in load_lesson(str(id_)).methods for example in method.examples)
        spelt = (
            Example(english=in_dialect(one.english, dialect), persian=in_dialect(one.persian, dialect))
            for one in examples
        )
        sentences |= {one for one in spelt if _SAYABLE.fullmatch(one.english)}
    level = learner.lesson_id[:2].upper() if learner.lesson_id else "C2" if learner.plan else "A1"
    spoken = (load_lesson(one.id) for one in outline() if "pronunciation" in one.skills and one.level <= level)
    pairs = [(in_dialect(one, dialect), in_dialect(other, dialect)) for lesson in spoken for one, other in lesson.pairs]
    return Drills(sentences=tuple(sample(list(sentences), ROUND)), pairs=tuple(sample(pairs, min(ROUND, len(pairs)))))


@feature.answers(CompareWords)
async def compare_words(_: Context, request: CompareWords) -> Comparison:
    return compare(request.sentence, request.answer)
