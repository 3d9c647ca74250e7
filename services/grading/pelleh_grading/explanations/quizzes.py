"""A lesson's quiz, or a level test."""

from pelleh_grading.attempts.rules import ATTEMPT
from pelleh_grading.attempts.state import MarkRevised
from pelleh_grading.attempts.wording import NO_RESULT, STILL_HELD
from pelleh_grading.explanations.marks import explained, explanation, override
from pelleh_shared.contracts.explanations import Explanation
from pelleh_shared.contracts.quizzes import QuizGraded
from pelleh_shared.runtime.context import Context
from pelleh_shared.store.commit import Commit, unseal


async def explain_quiz(context: Context, commits: list[Commit]) -> Explanation:
    attempt, overrides = ATTEMPT.initial, []
    for commit in commits:
        for event in await unseal(context.storage.vault, commit):
            if isinstance(event, MarkRevised) and (after := event.private):
                overrides.append(
                    override(attempt.marks[after.question_id], after, event.raw or event.private_raw, commit)
                )
            attempt = ATTEMPT.evolve(attempt, event)
    quiz, result = attempt.quiz, attempt.result
    if quiz is None or result is None:
        raise STILL_HELD() if attempt.is_held else NO_RESULT()
    marks = []
    for given in (*result.marks, *result.set_aside):
        id_ = given.question_id
        one = explained(given, attempt.remarks.get(id_), attempt.keys[id_], quiz.dialect, attempt.variants.get(id_, ()))
        marks.append(one.but(counted=given in result.marks))
    graded_at = next(commit["at"] for commit in commits if QuizGraded.__name__ in commit["types"])
    return explanation(context.person, result, (graded_at, attempt.first_score), marks, overrides)
