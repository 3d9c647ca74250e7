"""Picks the way to teach: the lesson's two written methods in turn, and after those, the learner's own mistakes."""

import re
from collections.abc import Sequence

from pelleh_lesson.course import Lesson, Method, Sentence
from pelleh_lesson.learner.events import Miss
from pelleh_lesson.lessons import wording
from pelleh_lesson.lessons.drills import later_practice
from pelleh_shared.course.terms import BLANK, is_level_test

_PERSIAN_LETTER = re.compile("[\u0621-\u06cc]")


def method_for(
    lesson: Lesson, failures: int, misses: Sequence[Miss], retaught: Sequence[str] = ()
) -> tuple[str, Method]:
    if is_level_test(lesson.id):
        return "level_test", lesson.methods[0]
    if failures < len(lesson.methods):
        return lesson.methods[failures].kind, lesson.methods[failures]
    return "own_mistakes", _from_mistakes(lesson, misses, retaught, failures - len(lesson.methods))


def _from_mistakes(lesson: Lesson, misses: Sequence[Miss], retaught: Sequence[str], later_round: int) -> Method:
    """A miss becomes an example once. One that has been, or has no English sentence, gets its rule restated."""
    fresh = [miss for miss in misses if miss.id not in retaught and not _PERSIAN_LETTER.search(_corrected(miss))]
    topics = dict.fromkeys(lesson.topics.get(miss.topic, lesson.title) for miss in misses)
    rules = dict.fromkeys(_rule(miss) for miss in misses if miss not in fresh)
    paragraphs = [wording.FROM_MISTAKES, _listed(topics)]
    paragraphs += [wording.RULES_AGAIN, _listed(rules)] if rules else []
    paragraphs += [wording.FROM_MISTAKES_HOW] if fresh else []
    return Method(
        kind="task",
        explanation="\n\n".join(paragraphs),
        examples=tuple(Sentence(english=_corrected(miss), persian=_gloss(miss)) for miss in fresh),
        practice=tuple(later_practice(lesson, later_round)),
        summary=" ".join(method.summary for method in lesson.methods),
    )


def _corrected(miss: Miss) -> str:
    """The whole English sentence. A bare option would teach nothing, so it comes with its question."""
    if miss.type in ("translation", "short_answer"):
        return miss.correct_answer
    asked = " ".join(miss.prompt.split())
    return asked.replace(BLANK, miss.correct_answer) if BLANK in asked else f"{asked} → {miss.correct_answer}"


def _gloss(miss: Miss) -> str:
    return f"{miss.prompt} ({miss.why})" if miss.type == "translation" else miss.why


def _rule(miss: Miss) -> str:
    return wording.RULE.format(answer=miss.correct_answer, why=miss.why)


def _listed(lines: dict[str, None]) -> str:
    return "\n".join(f"- {line}" for line in lines)
