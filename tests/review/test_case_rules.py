import pytest

from pelleh_grading.attempts.marking import mark
from pelleh_grading.reviews.rules import CASE, Appeal, CaseDecided, CaseOpened, Decide, Flag, Ruling, Subject
from pelleh_grading.reviews.variants import KEY, Accept, Variant, VariantAccepted, Withdraw
from pelleh_shared.course.question import Question
from pelleh_shared.text.masking import MASK
from tests.support.deciders import given

SENTENCE = Question(type="translation", prompt="پنجره", accepted=("I opened the window.",), why="گذشته")
ABOUT_ONESELF = Question(type="short_answer", prompt="کار", accepted=("I work.",), needs=(("work", "کار"),), why="حال")


def opened(answer, question=SENTENCE):
    lasting, remark = mark("q", question, answer, "american")
    subject = Subject(source="exam", attempt_id="a", question=question, dialect="american", mark=lasting, class_ids=())
    return CaseOpened(case_id="c", private=subject, private_raw=remark)


def ruled(status, *key_scopes):
    return Decide(Ruling(question_id="q", status=status, key_scopes=key_scopes), "چون")


def test_a_case_is_decided_once_and_may_then_be_appealed_once():
    decided = given(CASE).after(Flag(opened("banana")), ruled("incorrect"))
    decided.when(Flag(opened("banana"))).then()
    decided.when(ruled("correct")).refused("CASE_CLOSED")
    appealed = decided.after(Appeal(opened("banana"), None))
    appealed.when(ruled("correct")).then(CaseDecided)
    appealed.when(Appeal(opened("banana"), None)).refused("ALREADY_APPEALED")


def test_a_review_cannot_lower_a_mark():
    given(CASE, opened("I opened the window.")).when(ruled("partially_correct")).refused("CANNOT_LOWER")


def test_an_expired_answer_can_be_neither_appealed_nor_decided():
    expired = opened("banana").but(private_raw=None)
    given(CASE).when(Appeal(expired, None)).refused("ANSWER_EXPIRED")
    given(CASE, expired).when(ruled("correct")).refused("ANSWER_EXPIRED")


@pytest.mark.parametrize(
    ("case", "status"),
    [
        (opened("banana"), "partially_correct"),
        (opened(""), "correct"),
        (opened("?!"), "correct"),
        (opened(f"Call {MASK}"), "correct"),
        (opened("Mina Karimi from Yazd", ABOUT_ONESELF), "correct"),
    ],
)
def test_only_a_right_and_impersonal_answer_joins_a_key(case, status):
    given(CASE, case).when(ruled(status, None)).refused("CANNOT_JOIN_KEY")


def test_each_change_of_a_key_is_a_new_version_and_a_repeat_is_none():
    def accept(id_, class_id):
        return Accept("q", id_, Variant(prompt="پنجره", text="I opened it.", class_id=class_id))

    for_class = given(KEY).after(accept("1", "class"))
    for_class.when(accept("2", "class")).then()
    for_class.when(accept("2", None)).then(VariantAccepted)
    for_class.after(accept("2", None)).when(accept("3", "other")).then()
    assert for_class.after(accept("2", None), Withdraw("1")).state.version == 3
