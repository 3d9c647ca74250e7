import pytest

from pelleh_grading.grader import Key, grade, typed_in_persian_layout
from tests.grader.keys import codes, fill, translate


@pytest.mark.parametrize("answer", ["is", "Is.", "'s", "Reza is my friend", "Reza's my friend.", "is my friend"])
def test_a_blank_may_be_typed_alone_or_in_its_sentence(answer):
    assert fill("Reza ___ my friend. (be)", "is", answer).status == "correct"


def test_a_whole_prompt_may_be_typed_with_contractions():
    assert fill("I ___ an actor. I am a farmer.", "am not", "I'm not an actor. I'm a farmer.").status == "correct"


@pytest.mark.parametrize("answer", ["are", "iz", "is/are", "Reza", "my friend", "Reza are my friend."])
def test_the_whole_blank_is_under_test(answer):
    assert fill("Reza ___ my friend.", "is", answer).status == "incorrect"


def test_a_slip_outside_the_marked_part_of_a_blank_earns_half():
    assert fill("She ___ music.", "<listens> to", "listens").status == "partially_correct"


def test_a_finding_points_into_what_was_typed():
    (error,) = fill("My sister ___ here.", "still works", "  still work.").errors

    assert (error.code, error.start, error.end, error.correction) == ("third_person_s", 8, 12, "works")


def test_a_blank_may_be_part_of_a_word():
    statuses = [fill("___eza", "R", answer, exact=True).status for answer in ("R", "Reza", "r")]

    assert statuses == ["correct", "correct", "incorrect"]


def test_a_blank_of_punctuation_is_compared_as_written():
    assert [fill("Is it late___", "?", answer).status for answer in "?."] == ["correct", "incorrect"]


def choose(answer, right, *others, prompt=""):
    return grade(Key(type="multiple_choice", prompt=prompt, accepted=(right,), options=(right, *others)), answer)


def test_an_option_is_plain_text_in_either_dialect():
    assert choose("the colour (red)", "the ~color/colour~ (red)", "the size").status == "correct"


def test_options_that_differ_only_in_case_stay_apart():
    assert [choose(text, "REcord", "reCORD").status for text in ("REcord", "reCORD", "record")] == [
        "correct",
        "incorrect",
        "incorrect",
    ]


def test_a_persian_option_may_be_typed_with_arabic_letters():
    assert choose("يك كتاب", "یک کتاب", "دو کتاب").status == "correct"


def test_a_wrong_option_names_its_mistake_and_earns_nothing():
    verdict = choose("work", "works", "work", prompt="She ___ here.")

    assert (verdict.status, verdict.needs_review, codes(verdict)) == ("incorrect", False, ["third_person_s"])


def test_text_that_is_no_option_is_told_so():
    assert codes(choose("wroks", "works", "work")) == ["not_an_option"]


@pytest.mark.parametrize("answer", ["اثممخ", "ه شپ ش سفعیثدف", "ه شئ ش سفعیثدف", "I like زخببثث", "ه یخدگف ندخص", "ث"])
def test_english_in_the_persian_layout_is_sent_back(answer):
    assert typed_in_persian_layout(answer, expects_persian=False)
    assert not typed_in_persian_layout(answer, expects_persian=True)


@pytest.mark.parametrize("answer", ["hello", "I have ۳ books", "", "نمی‌دانم", "من دانشجو هستم", "غلط"])
def test_english_and_real_persian_are_not(answer):
    assert not typed_in_persian_layout(answer, expects_persian=False)


def test_the_wrong_layout_costs_no_mark_and_hints_at_nothing():
    right, wrong = translate("hello", "اثممخ"), translate("goodbye", "اثممخ")

    assert (right.rule, right.needs_review) == ("persian_layout", True)
    assert (right.errors, right.explanation_fa) == (wrong.errors, wrong.explanation_fa)
