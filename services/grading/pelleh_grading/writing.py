"""Names the errors in a person's own text, and those that a learner keeps making in quizzes."""

import asyncio

from pelleh_grading.attempts.wording import NOT_ENGLISH, RETYPE
from pelleh_grading.grader import check_writing, describe, typed_in_persian_layout
from pelleh_grading.reviews.access import classes_of, classes_taught
from pelleh_grading.sittings import refuse_during_a_sitting
from pelleh_shared.contracts.writing import (
    CheckWriting,
    CountErrors,
    ListMistakes,
    Mistakes,
    RecurringMistake,
    WritingError,
    WritingFeedback,
)
from pelleh_shared.refusal import FORBIDDEN
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature

feature = Feature()


@feature.answers(CheckWriting)
async def give_feedback(context: Context, request: CheckWriting) -> WritingFeedback:
    await refuse_during_a_sitting(context)
    text = request.text
    words = sum(any(letter.isascii() and letter.isalpha() for letter in word) for word in text.split())
    if not words:
        raise RETYPE() if typed_in_persian_layout(text, expects_persian=False) else NOT_ENGLISH()
    # A long text of unknown words is slow to check, and quizzes must not wait for it.
    findings = await asyncio.to_thread(check_writing, text)
    errors = (WritingError(**dict(found), title=describe(found.code)[0]) for found in findings)
    return WritingFeedback(text=text, words=words, errors=tuple(errors))


@feature.answers(ListMistakes)
async def list_mistakes(context: Context, request: ListMistakes) -> Mistakes:
    await refuse_during_a_sitting(context)
    learner = request.learner_id or context.person
    if learner != context.person:
        taught = await classes_taught(context) if "teacher" in context.caller.roles else frozenset()
        if not taught or taught.isdisjoint(await classes_of(context, learner)):
            raise FORBIDDEN()
    counts = await context.ask(CountErrors(), person=learner)
    mistakes = (
        RecurringMistake(**dict(error), title=describe(error.code)[0], explanation_fa=describe(error.code)[1])
        for error in counts.errors
    )
    return Mistakes(quizzes=counts.quizzes, mistakes=tuple(mistakes))
