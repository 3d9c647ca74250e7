"""Decides who may have an attempt explained. Grading, which holds the verdicts, explains it."""

from pelleh_audit.requests import record_read
from pelleh_shared.contracts.audit import STAFF
from pelleh_shared.contracts.explanations import DescribeAttempt, ExplainAttempt, Explanation
from pelleh_shared.contracts.membership import ListJoinedClasses, ListTaughtClasses
from pelleh_shared.refusal import FORBIDDEN
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature

feature = Feature()


@feature.answers(ExplainAttempt)
async def explain(context: Context, request: ExplainAttempt) -> Explanation:
    learner_id = request.learner_id or context.person
    if not set(STAFF).isdisjoint(context.caller.roles):
        await record_read(context, request, learner_id)
    elif learner_id != context.person and not await _teaches(context, learner_id):
        raise FORBIDDEN()
    return await context.ask(DescribeAttempt(lesson_id=request.lesson_id), person=learner_id)


async def _teaches(context: Context, learner_id: str) -> bool:
    if "teacher" not in context.caller.roles:
        return False
    taught, joined = await context.ask(ListTaughtClasses()), await context.ask(ListJoinedClasses(), person=learner_id)
    return not set(taught.ids).isdisjoint(joined.ids)
