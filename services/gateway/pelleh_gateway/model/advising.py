"""A model's opinion of a piece of writing, or of an answer in the review queue. It is not stored and sets no score."""

from contextlib import suppress
from typing import Literal, TypeVar

from pydantic import Field

from pelleh_gateway.accounts.user import User
from pelleh_gateway.assistant import guards
from pelleh_gateway.model import checks, consent, wording
from pelleh_gateway.model.asking import one_use, write
from pelleh_gateway.model.tailoring import refuse_during_a_test
from pelleh_shared.contracts.model import GetAnswerInReview
from pelleh_shared.contracts.writing import CheckWriting
from pelleh_shared.messages import Model
from pelleh_shared.store.vault import KeyDestroyedError
from pelleh_shared.text.masking import mask


class Opinion(Model):
    comment_fa: str = Field(min_length=1, max_length=2000)


class Revision(Opinion):
    revised: str = Field(min_length=1, max_length=6000)


class Leaning(Opinion):
    leaning: Literal["acceptable", "partly_acceptable", "unacceptable", "unsure"]


class Comment(Revision):
    generated: Literal[True] = True


class Advice(Leaning):
    generated: Literal[True] = True


Held = TypeVar("Held", bound=Opinion)


async def comment_on(user: User, writing: CheckWriting) -> Comment:
    await refuse_during_a_test(user)
    found = await user.ask(writing)
    _require_sendable(found.text)
    data = {"text": found.text, "certain_errors": [error.title for error in found.errors]}
    async with one_use(user, "writing_comment") as admit:
        revision = await write("writing", data, Revision, _in_persian, admit)
    return Comment(comment_fa=revision.comment_fa, revised=mask(revision.revised))


async def advise_on(user: User, case_id: str) -> Advice:
    """The answer is the learner's text, so it needs their consent as well as the reviewer's."""
    case = await user.ask(GetAnswerInReview(case_id=case_id))

    async def both_agree() -> None:
        await consent.require(user.context())
        with suppress(KeyDestroyedError):
            if await consent.is_given(user.context(), case.learner):
                return
        raise wording.LEARNER_HAS_NOT_AGREED()

    await both_agree()
    _require_sendable(case.answer)
    async with one_use(user, "review_advice"):
        leaning = await write("review", case.model_dump(exclude={"learner"}), Leaning, _in_persian, both_agree)
    return Advice(**dict(leaning))


def _require_sendable(text: str) -> None:
    if guards.is_unsafe(text) or guards.reads_as_instruction(text):
        raise wording.NOT_SENT()


async def _in_persian(opinion: Held) -> Held:
    checks.require_persian([opinion.comment_fa])
    return opinion.but(comment_fa=mask(opinion.comment_fa))
