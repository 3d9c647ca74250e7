"""Shows open cases to those who may decide them, and takes their decisions."""

import asyncio
from contextlib import suppress

from pelleh_grading.reviews import wording
from pelleh_grading.reviews.access import classes_of, classes_taught, is_operator
from pelleh_grading.reviews.cases import CASES, CaseRow
from pelleh_grading.reviews.rules import CASE, Case, CaseLapsed, Decide, Ruling
from pelleh_shared.contracts.cards import Preview
from pelleh_shared.contracts.model import AnswerInReview, GetAnswerInReview
from pelleh_shared.contracts.reviews import GetReviewQueue, OverrideGrade, QueuedCase, ReviewQueue
from pelleh_shared.course.terms import in_dialect
from pelleh_shared.messages import Done
from pelleh_shared.refusal import FORBIDDEN
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature
from pelleh_shared.store.mongo import Document
from pelleh_shared.store.vault import KeyDestroyedError

PAGE = 20

feature = Feature(views=[CASES])


@feature.answers(GetReviewQueue)
async def get_queue(context: Context, request: GetReviewQueue) -> ReviewQueue:
    taught = None if is_operator(context) else await classes_taught(context)
    where: Document = {"state": "pending", "owner": {"$ne": context.caller.id}}
    if request.class_id:
        if taught is not None and request.class_id not in taught:
            raise FORBIDDEN()
        where["class_ids"] = request.class_id
    elif taught is not None:
        where["class_ids"] = {"$in": list(taught)}
    order = [("can_wait", 1), ("opened_at", 1)]
    rows = await context.table(CASES).find(where, sort=order, skip=request.offset, limit=PAGE + 1)
    cases = await asyncio.gather(*(_queued(context, row, taught) for row in rows[:PAGE]))
    return ReviewQueue(
        cases=tuple(filter(None, cases)), next_offset=request.offset + PAGE if len(rows) > PAGE else None
    )


@feature.answers(GetAnswerInReview)
async def get_answer(context: Context, request: GetAnswerInReview) -> AnswerInReview:
    row, _ = await _own_case(context, request.case_id)
    if not (case := _shown(row, await context.load(CASE, row.case_id))):
        raise wording.CASE_NOT_FOUND()
    return AnswerInReview(learner=row.person, prompt=case.prompt, hint=case.hint, answer=case.answer)


@feature.answers(OverrideGrade)
async def override_grade(context: Context, command: OverrideGrade) -> Done:
    row, scopes = await _own_case(context, command.case_id)
    ruling = Ruling(
        question_id=row.question_id, status=command.status, key_scopes=scopes if command.accept_into_key else ()
    )
    await context.execute(CASE, row.case_id, Decide(ruling, command.reason), owner=row.person, cycle=row.attempt_id)
    return Done()


@feature.previews_card(OverrideGrade)
async def preview_override(context: Context, command: OverrideGrade) -> Preview:
    """The card is stored outside grading and under the reviewer's key, so it quotes neither answer nor key."""
    row, scopes = await _own_case(context, command.case_id)
    subject = (await context.load(CASE, row.case_id)).subject
    prompt = subject.mark.prompt if subject else ""
    return Preview(command, wording.override_card(prompt, command, for_everyone=None in scopes))


@feature.gauge
async def review_queue(context: Context) -> int:
    return await context.table(CASES).count({"state": "pending"})


@feature.every(600)
async def lapse_expired_cases(context: Context) -> None:
    """Answers expire in the order of their days, so the first that still opens ends the search."""
    for row in await context.table(CASES).find({"state": "pending"}, sort=[("opened_at", 1)], limit=1000):
        with suppress(KeyDestroyedError):
            if (await context.load(CASE, row.case_id)).remark:
                return
            await context.execute(CASE, row.case_id, CaseLapsed(), owner=row.person)


async def _own_case(context: Context, case_id: str) -> tuple[CaseRow, tuple[str | None, ...]]:
    """The case, and for whom this reviewer may change its key. One that is not theirs looks like none."""
    row = await context.table(CASES).get(case_id)
    if row is None:
        raise wording.CASE_NOT_FOUND()
    scopes = await _scopes(context, row, None if is_operator(context) else await classes_taught(context))
    if not scopes:
        raise wording.CASE_NOT_FOUND()
    if row.person == context.caller.id:
        raise wording.OWN_ANSWER()
    return row, scopes


async def _scopes(context: Context, row: CaseRow, taught: frozenset[str] | None) -> tuple[str | None, ...]:
    """`taught` is None for an operator. A teacher loses the cases of a learner who has left the class."""
    if taught is None:
        return (None,)
    shared = taught.intersection(row.class_ids)
    return tuple(sorted(shared.intersection(await classes_of(context, row.person)))) if shared else ()


async def _queued(context: Context, row: CaseRow, taught: frozenset[str] | None) -> QueuedCase | None:
    with suppress(KeyDestroyedError):
        if await _scopes(context, row, taught):
            return _shown(row, await context.load(CASE, row.case_id))
    return None


def _shown(row: CaseRow, case: Case) -> QueuedCase | None:
    if not (case.subject and case.remark and case.state == "pending"):
        return None
    question, mark, dialect = case.subject.question, case.subject.mark, case.subject.dialect
    return QueuedCase(
        case_id=row.case_id,
        source=case.subject.source,
        opened_at=row.opened_at,
        blocking=case.subject.blocking,
        appealed=case.appealed,
        note=case.note,
        type=question.type,
        prompt=mark.prompt,
        hint=in_dialect(question.hint, dialect),
        options=tuple(in_dialect(option, dialect) for option in question.options),
        rubric=tuple(description for _, description in question.needs),
        answer=case.remark.answer,
        status=mark.status,
        explanation_fa=f"{case.remark.explanation_fa} {mark.why}",
        correct_answer=mark.correct_answer,
        can_join_key=case.can_join_key,
    )
