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
    is_own, class_ids = learner_id == context.person, None
    if not set(STAFF).isdisjoint(context.caller.roles):
        await record_read(context, request, learner_id)
    elif not is_own and not (class_ids := await _classes_shared(context, learner_id)):
        raise FORBIDDEN()
    describe = DescribeAttempt(lesson_id=request.lesson_id, is_own=is_own, class_ids=class_ids)
    return await context.ask(describe, person=learner_id)


async def _classes_shared(context: Context, learner_id: str) -> tuple[str, ...]:
    """Those that the caller teaches and the learner is in."""
    if "teacher" not in context.caller.roles:
        return ()
    taught, joined = await context.ask(ListTaughtClasses()), await context.ask(ListJoinedClasses(), person=learner_id)
    return tuple(set(taught.ids) & set(joined.ids))
