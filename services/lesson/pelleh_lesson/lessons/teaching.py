"""Picks the way to teach: the lesson's two written methods in turn, and after those, the learner's own mistakes."""

from collections.abc import Sequence

from pelleh_lesson.course import Lesson, Method, Sentence
from pelleh_lesson.learner.events import Miss
from pelleh_lesson.lessons import wording
from pelleh_shared.course.question import Question
from pelleh_shared.course.terms import BLANK


def method_for(lesson: Lesson, failures: int, misses: Sequence[Miss]) -> tuple[str, Method]:
    if failures < len(lesson.methods):
        return lesson.methods[failures].kind, lesson.methods[failures]
    return "own_mistakes", _from_mistakes(lesson, misses)


def _from_mistakes(lesson: Lesson, misses: Sequence[Miss]) -> Method:
    topics = dict.fromkeys(lesson.topics.get(miss.topic, lesson.title) for miss in misses)
    weak = "\n".join(f"- {topic}" for topic in topics)
    return Method(
        kind="task",
        explanation=f"{wording.FROM_MISTAKES}\n\n{weak}\n\n{wording.FROM_MISTAKES_HOW}",
        examples=tuple(Sentence(english=_corrected(miss), persian=miss.why) for miss in misses),
        practice=tuple(
            Question(
                type="translation", prompt=one.wrong, hint=wording.CORRECT_THIS, accepted=(one.right,), why=one.why
            )
            for one in lesson.mistakes
            if one.right.isascii() and not {*"()<>|"} & {*one.right}
        ),
        summary=" ".join(method.summary for method in lesson.methods),
    )


def _corrected(miss: Miss) -> str:
    is_english_gap = BLANK in miss.prompt and "`" not in miss.prompt
    return miss.prompt.replace(BLANK, miss.correct_answer) if is_english_gap else miss.correct_answer
