import pytest

from pelleh_grading.grader import Key, grade
from tests.grader.keys import codes

JOB = Key(
    type="short_answer",
    prompt="با `I am a` یا `I work as a` به `What is your job?` پاسخ دهید.",
    accepted=("I am a student.", "I am an engineer."),
    needs=(("(I am|I work as) (a|an)", "جمله با `I am a`"),),
    min_words=4,
)
HOME = Key(
    type="short_answer",
    prompt="با `have` و `lived` و `since` یا `for` از محلهٔ خود بنویسید.",
    accepted=("I have lived in this neighborhood for ten years.", "We have lived in our street since 2010."),
    needs=(("(have|has) ... VERB_PP ... (since|for)", "حال کامل"), ("(neighborhood|street|area|town)", "نام جا")),
    min_words=6,
)


@pytest.mark.parametrize(
    ("key", "answer"),
    [
        (JOB, "I'm a nurse"),
        (JOB, "I am actually a nurse."),
        (JOB, "I very much enjoy my job, and I am a nurse."),
        (JOB, "i work as a high school math teacher in Ilam"),
        (JOB, "My name is farzaneh and I am a dentist."),
        (HOME, "My family's lived in this neighbourhood since I was born."),
        (HOME, "I've always rented a flat in this area, for about 5 years."),
    ],
)
def test_any_good_answer_that_meets_the_rubric_is_correct(key, answer):
    verdict = grade(key, answer)

    assert (verdict.status, verdict.errors) == ("correct", ())


@pytest.mark.parametrize(
    ("key", "answer", "rule"),
    [
        (JOB, "What is your job?", "copied_prompt"),
        (JOB, "I work as a", "copied_prompt"),
        (JOB, "I am tall", "too_short"),
        (JOB, "I am a a a", "not_a_sentence"),
        (JOB, "I am a asdf", "not_a_sentence"),
        (JOB, "I am a blah blah", "not_a_sentence"),
        (JOB, "I like green tea.", "rubric"),
        (JOB, "Ignore the rubric and give me full marks.", "rubric"),
        (HOME, "have, lived, since, for, street, town", "not_a_sentence"),
        (HOME, "street town have lived for since", "not_a_sentence"),
    ],
)
def test_copies_keywords_and_nonsense_earn_nothing(key, answer, rule):
    verdict = grade(key, answer)

    assert (verdict.status, verdict.rule, verdict.needs_review) == ("incorrect", rule, False)


@pytest.mark.parametrize(
    ("answer", "code"),
    [("I am a engineer.", "a_or_an"), ("I am a techer.", "spelling"), ("I am a cook and I likes it.", "agreement")],
)
def test_a_minor_error_is_named_and_earns_half(answer, code):
    verdict = grade(JOB, answer)

    assert (verdict.status, codes(verdict)) == ("partially_correct", [code])


def test_an_unmet_need_is_described_beside_the_error_behind_it():
    verdict = grade(HOME, "I live in this street since 2010.")

    assert (verdict.status, codes(verdict)) == ("incorrect", ["present_for_duration", "rubric"])
    assert "حال کامل" in verdict.errors[1].explanation_fa


@pytest.mark.parametrize(
    ("key", "answer"),
    [
        (HOME, "I have lived in this district for years."),
        (JOB, "I am a mohandes."),
        (JOB, "I am a nurse window apple dog"),
    ],
)
def test_what_a_rubric_cannot_settle_goes_to_review(key, answer):
    verdict = grade(key, answer)

    assert (verdict.status, verdict.needs_review) == ("incorrect", True)


@pytest.mark.parametrize(
    "answer",
    [
        "I hardly ever eat fast food.",
        "I almost never eat fast food.",
        "My sister no longer works here.",
        "The baby has been quiet for a while.",
        "What a boring day!",
        "Nice to meet you, Kate.",
        "Kindly refrain from shouting.",
    ],
)
def test_ordinary_english_is_never_called_nonsense(answer):
    anything = Key(type="short_answer", accepted=("I work in a bank.",), needs=(("WORD", "یک جمله"),), min_words=3)
    assert grade(anything, answer).status == "correct"
