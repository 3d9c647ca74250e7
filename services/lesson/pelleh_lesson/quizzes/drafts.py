"""A draft is raw text, which no state may hold, so it is read from the log when it is needed."""

from typing import Any

from pelleh_lesson.learner.events import DraftSaved
from pelleh_lesson.learner.state import Delivery
from pelleh_shared.contracts.quizzes import QuizSubmitted
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.decider import Decider


async def saved_answers(
    context: Context, decider: Decider[Any, Any], key: str, delivery: Delivery | None
) -> dict[str, str]:
    """The answers last sent for the open quiz, less those that have to be typed again."""
    if not (delivery and delivery.has_draft):
        return {}
    match await context.latest(decider, key, DraftSaved, QuizSubmitted):
        case DraftSaved(raw=dict(answers)):
            return answers
        case QuizSubmitted(raw=dict(answers)):
            return {id_: answer for id_, answer in answers.items() if id_ not in delivery.retype}
    return {}
