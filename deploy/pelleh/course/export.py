"""A lesson and its questions as plain JSON, in American English, with every key spelt out."""

from collections.abc import Sequence
from random import Random
from typing import Any

from pelleh.course.words import answers_of
from pelleh_lesson.course import Lesson, Method
from pelleh_shared.course.question import Question
from pelleh_shared.course.terms import in_dialect


def exported(lesson: Lesson, questions: Sequence[Question]) -> Any:
    return _in_american(
        {
            "lesson_id": lesson.id,
            **lesson.model_dump(mode="json", exclude={"id", "methods"}),
            "methods": [_method(method) for method in lesson.methods],
            "questions": [_question(question) for question in questions],
        }
    )


def _method(method: Method) -> dict[str, Any]:
    return {
        **method.model_dump(mode="json", include={"kind", "passage", "examples"}),
        "explanation_fa": method.explanation,
        "practice": [_question(question) for question in method.practice],
        "summary_fa": method.summary,
    }


def _question(question: Question) -> dict[str, Any]:
    # Authors tend to write the key first, while learners always meet the options shuffled.
    options = Random(question.prompt + question.audio).sample(question.options, len(question.options))
    answers = answers_of(question)
    return question.model_dump(mode="json") | {"options": options, "accepted": answers[:1] if options else answers}


def _in_american(value: Any) -> Any:
    match value:
        case str():
            return in_dialect(value, "american")
        case list():
            return [_in_american(part) for part in value]
        case dict():
            return {name: _in_american(part) for name, part in value.items()}
    return value
