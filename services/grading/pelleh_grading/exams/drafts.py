"""A teacher's own questions, each in the private part of a stream of its own."""

from collections.abc import Sequence
from datetime import datetime

from pelleh_grading.exams import wording
from pelleh_grading.exams.written import question_of
from pelleh_shared.contracts.cards import Preview
from pelleh_shared.contracts.draft_questions import (
    AcceptDraftQuestions,
    AddDraftQuestions,
    DeleteDraftQuestions,
    DraftQuestion,
    DraftQuestions,
    EditDraftQuestion,
    ListDraftQuestions,
    SavedQuestions,
    WrittenQuestion,
)
from pelleh_shared.messages import Done, Event
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.decider import journal
from pelleh_shared.runtime.feature import Feature
from pelleh_shared.store.commit import Commit
from pelleh_shared.store.views import View

MAX_DRAFTS = 2000


class QuestionDrafted(Event):
    question_id: str
    generated: bool
    private: WrittenQuestion | None = None


class DraftQuestionEdited(Event):
    private: WrittenQuestion | None = None


class DraftQuestionAccepted(Event):
    pass


class DraftQuestionDeleted(Event):
    pass


class DraftRow(DraftQuestion):
    drafted_at: datetime


def _evolve(row: DraftRow | None, event: Event, commit: Commit, _: str) -> DraftRow | None:
    match event:
        case QuestionDrafted(question_id=id_, generated=generated, private=WrittenQuestion() as question):
            at = commit["at"]
            return DraftRow(
                question_id=id_, question=question, generated=generated, accepted=not generated, drafted_at=at
            )
        case DraftQuestionEdited():
            return row and row.but(question=event.private, accepted=True)
        case DraftQuestionAccepted():
            return row and row.but(accepted=True)
    return None


DRAFT = journal("draft_question")
DRAFTS = View(
    name="draft_questions",
    category=DRAFT.category,
    events=(QuestionDrafted, DraftQuestionEdited, DraftQuestionAccepted, DraftQuestionDeleted),
    row=DraftRow,
    evolve=_evolve,
    clear=lambda row: {"question_id": row.question_id, "drafted_at": row.drafted_at},
    indexes=(("owner", "drafted_at"),),
    eager=True,
)

feature = Feature(views=[DRAFTS])


@feature.answers(ListDraftQuestions)
async def list_drafts(context: Context, request: ListDraftQuestions) -> DraftQuestions:
    table, own = context.table(DRAFTS), {"owner": context.caller.id}
    if request.question_ids:
        rows = await drafts_by_id(context, request.question_ids)
        return DraftQuestions(total=len(rows), questions=tuple(rows))
    rows = await table.find(own, sort=[("drafted_at", -1), ("_id", 1)], skip=request.offset, limit=request.limit)
    return DraftQuestions(total=await table.count(own), questions=tuple(rows))


@feature.answers(AddDraftQuestions)
async def add_drafts(context: Context, command: AddDraftQuestions) -> SavedQuestions:
    for written in command.questions:
        question_of(written)
    if await context.table(DRAFTS).count({"owner": context.caller.id}) + len(command.questions) > MAX_DRAFTS:
        raise wording.TOO_MANY_DRAFTS()
    by_id = {context.new_id(f"draft {place}"): written for place, written in enumerate(command.questions)}
    for id_, written in by_id.items():
        await _record(context, id_, QuestionDrafted(question_id=id_, generated=command.generated, private=written))
    return SavedQuestions(question_ids=tuple(by_id))


@feature.answers(EditDraftQuestion)
async def edit_draft(context: Context, command: EditDraftQuestion) -> Done:
    await drafts_by_id(context, [command.question_id])
    question_of(command.question)
    await _record(context, command.question_id, DraftQuestionEdited(private=command.question))
    return Done()


@feature.previews_card(AddDraftQuestions)
@feature.previews_card(EditDraftQuestion)
async def refuse_card(_: Context, __: AddDraftQuestions | EditDraftQuestion) -> Preview:
    raise wording.NO_CARD_FOR_KEYS()


@feature.answers(AcceptDraftQuestions)
@feature.answers(DeleteDraftQuestions)
async def accept_or_delete(context: Context, command: AcceptDraftQuestions | DeleteDraftQuestions) -> Done:
    event = DraftQuestionAccepted() if isinstance(command, AcceptDraftQuestions) else DraftQuestionDeleted()
    for row in await drafts_by_id(context, command.question_ids):
        await _record(context, row.question_id, event)
    return Done()


@feature.previews_card(AcceptDraftQuestions)
@feature.previews_card(DeleteDraftQuestions)
async def preview_drafts(_: Context, command: AcceptDraftQuestions | DeleteDraftQuestions) -> Preview:
    accepting = isinstance(command, AcceptDraftQuestions)
    return Preview(command, wording.drafts_card(len(set(command.question_ids)), accepting=accepting))


async def drafts_by_id(context: Context, ids: Sequence[str]) -> list[DraftRow]:
    rows = await context.table(DRAFTS).find({"owner": context.caller.id, "question_id": {"$in": list(ids)}})
    if len(rows) != len(set(ids)):
        raise wording.DRAFT_NOT_FOUND()
    return rows


async def _record(context: Context, question_id: str, event: Event) -> None:
    await context.step(question_id).execute(DRAFT, question_id, event, owner=context.caller.id)
