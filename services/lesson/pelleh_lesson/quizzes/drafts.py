"""A draft is raw text, which no state may hold, so it is read from the log when it is needed."""

from pelleh_lesson.learner.events import DraftSaved
from pelleh_lesson.learner.state import Learner
from pelleh_lesson.quizzes.rules import QUIZ
from pelleh_shared.contracts.quizzes import QuizSubmitted
from pelleh_shared.runtime.context import Context


async def saved_answers(context: Context, learner: Learner) -> dict[str, str]:
    """The answers last sent for the open quiz, less those that have to be typed again."""
    if not (learner.delivery and learner.delivery.has_draft):
        return {}
    match await context.latest(QUIZ, context.person, DraftSaved, QuizSubmitted):
        case DraftSaved(raw=dict(answers)):
            return answers
        case QuizSubmitted(raw=dict(answers)):
            return {id_: answer for id_, answer in answers.items() if id_ not in learner.delivery.retype}
    return {}
