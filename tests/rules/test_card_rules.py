from datetime import UTC, datetime, timedelta

import pytest

from pelleh_approval.cards.rules import CARD, ApprovalRejected, ApprovalSettled, Issue, Resolve, Settle
from pelleh_shared.contracts.cards import ApprovalGranted, Proposal
from pelleh_shared.messages import Caller
from tests.support.deciders import given

NOON = datetime(2027, 1, 1, 12, tzinfo=UTC)
FIVE_MINUTES = timedelta(minutes=5)
OWNER = Caller(id="mina", roles=("learner",))
PROPOSAL = Proposal(service="lesson", command="ChangePlan", kind="change_plan", payload={"a": 1}, preview_fa="تغییر")
ISSUE = Issue("c1", "mina", PROPOSAL, "digest", NOON, FIVE_MINUTES)
CONFIRM = Resolve(OWNER, "mina", True, NOON)
GRANTED = ApprovalGranted(
    card_id="c1", service="lesson", command="ChangePlan", digest="digest", caller=OWNER, raw={"a": 1}
)


def test_a_confirmation_carries_the_stored_input():
    given(CARD).after(ISSUE).when(CONFIRM).then(GRANTED)


def test_a_card_can_be_confirmed_until_its_last_millisecond():
    last = NOON + FIVE_MINUTES - timedelta(milliseconds=1)
    given(CARD).after(ISSUE).when(Resolve(OWNER, "mina", True, last)).then(GRANTED)


def test_a_card_can_be_rejected():
    given(CARD).after(ISSUE).when(Resolve(OWNER, "mina", False, NOON)).then(ApprovalRejected())


@pytest.mark.parametrize(
    ("history", "attempt"),
    [
        ([], CONFIRM),
        ([ISSUE, CONFIRM], CONFIRM),
        ([ISSUE, Resolve(OWNER, "mina", False, NOON)], CONFIRM),
        ([ISSUE], Resolve(OWNER, "mina", True, NOON + FIVE_MINUTES)),
        ([ISSUE], Resolve(Caller(id="reza", roles=("operator",), scopes=("confirm",)), "reza", True, NOON)),
    ],
    ids=["unknown", "used", "rejected", "expired", "foreign"],
)
def test_every_invalid_card_gets_the_same_refusal(history, attempt):
    given(CARD).after(*history).when(attempt).refused("APPROVAL_NOT_FOUND")


def test_a_card_is_issued_and_settled_once():
    given(CARD).after(ISSUE).when(ISSUE).then()
    given(CARD).after(ISSUE, CONFIRM).when(Settle(True, None)).then(ApprovalSettled(applied=True))
    given(CARD).after(ISSUE, CONFIRM, Settle(True, None)).when(Settle(False, None)).then()
