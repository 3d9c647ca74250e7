import re

import pytest

from pelleh_grading.grader import check_writing, describe
from pelleh_grading.grader.mistake import MINOR
from pelleh_grading.grader.tables import table
from tests.grader.keys import codes, corrected, translate

SURE = [
    ("missing_article", "He is engineer.", "He is an engineer."),
    ("third_person_s", "She live near us.", "She lives near us."),
    ("third_person_s", "He dont smoke.", "He doesn't smoke."),
    ("plural_after_number", "I have three sister.", "I have three sisters."),
    ("uncountable", "He gave me many advices.", "He gave me a lot of advice."),
    ("dropped_subject", "Is hot outside.", "It is hot outside."),
    ("adjective_after_noun", "I have a bag black.", "I have a black bag."),
    ("verb_last", "I tea drink.", "I drink tea."),
    ("question_without_do", "Where she works?", "Where does she work?"),
    ("double_negative", "We didn't buy nothing.", "We didn't buy anything."),
    ("repeated_pronoun", "The girl that I met her is kind.", "The girl that I met is kind."),
    ("present_for_duration", "We work here since 2015.", "We have worked here since 2015."),
    ("be_agree", "I'm agree with you.", "I agree with you."),
    ("age_with_have", "She has 12 years.", "She is 12 years old."),
    ("although_but", "Although he was ill, but he came.", "Although he was ill, he came."),
    ("preposition_from", "She is afraid from cats.", "She is afraid of cats."),
    ("preposition_with", "He married with Mina.", "He married Mina."),
    ("extra_preposition", "I enjoyed from the trip.", "I enjoyed the trip."),
    ("than_as_from", "She is older from him.", "She is older than him."),
    ("clause_for_infinitive", "We want that we stay.", "We want to stay."),
    ("to_after_modal", "You should to rest.", "You should rest."),
    ("light_verb", "He did a mistake.", "He made a mistake."),
    ("light_verb", "She ate a cold.", "She caught a cold."),
    ("very_with_verb", "We very love her.", "We really love her."),
    ("s_cluster", "This is my estreet.", "This is my street."),
    ("w_and_th", "I want someting.", "I want something."),
    ("open_for_turn_on", "Please open the TV.", "Please turn on the TV."),
    ("say_tell", "She said me a story.", "She told me a story."),
    ("borrow_lend", "Borrow me your pen.", "Lend me your pen."),
    ("agreement", "My books is here.", "My books are here."),
    ("participle", "I have never eat fish.", "I have never eaten fish."),
    ("verb_pattern", "I enjoy play football.", "I enjoy playing football."),
    ("tense", "I visit my aunt yesterday.", "I visited my aunt yesterday."),
    ("a_or_an", "It took a hour.", "It took an hour."),
]
NEED_A_KEY = [
    ("extra_the", "The love is blind.", "Love is blind."),
    ("missing_the", "Sun is hot.", "The sun is hot."),
    ("he_she", "My aunt is here. He is tired.", "My aunt is here. She is tired."),
    ("perfect_with_finished_time", "We have met her last week.", "We met her last week."),
    ("simple_for_continuous", "Listen, the baby cries.", "Listen, the baby is crying."),
    ("give_exam", "I gave my math exam.", "I took my math exam."),
    ("very_with_verb", "I very like tea.", "I like tea very much."),
    ("w_and_th", "The grass is vet.", "The grass is wet."),
    ("vowel_length", "Please seat down.", "Please sit down."),
    ("participle_adjective", "I am boring in class.", "I am bored in class."),
    ("will_after_if", "If he will come, I will go.", "If he comes, I will go."),
    ("loanword", "I need a new classor.", "I need a new binder."),
]


@pytest.mark.parametrize(("code", "wrong", "right"), SURE + NEED_A_KEY)
def test_a_typical_error_is_named_and_its_correction_is_right(code, wrong, right):
    verdict = translate(right, wrong)

    assert (codes(verdict), verdict.needs_review) == ([code], False)
    assert translate(right, corrected(wrong, verdict.errors)).status == "correct"
    assert describe(code)[1] in verdict.explanation_fa


@pytest.mark.parametrize(("code", "wrong", "right"), SURE)
def test_free_writing_finds_what_is_wrong_in_any_context(code, wrong, right):
    findings = check_writing(f"Hello, Sara. {wrong}")

    assert [finding.code for finding in findings] == [code]
    assert corrected(f"Hello, Sara. {wrong}", findings) == f"Hello, Sara. {right}"


@pytest.mark.parametrize(
    "text",
    [
        *(right for _, _, right in SURE + NEED_A_KEY),
        "My aunt is here. He is tired.",
        "I gave my math exam.",
        "Does he work here? I insist that he work harder.",
        "I have five years of experience and a two-year plan.",
        "If they had stayed, she would have learned more.",
        "my name is negar and i live in ilam.",
        "Vitamin A is good for an hour at a university.",
        "It is further from the city.",
    ],
)
def test_free_writing_leaves_alone_what_could_be_right(text):
    assert check_writing(text) == []


def test_every_code_has_its_own_persian_wording_with_english_isolated():
    catalogue = table("catalogue")["codes"]

    assert {*MINOR, *table("mistakes")["sure"], *table("mistakes")["likely"]} <= catalogue.keys()
    assert len({title for title, _ in catalogue.values()}) == len(catalogue)
    for text in (text for wording in catalogue.values() for text in wording):
        assert not re.search("[A-Za-z`]", re.sub("`[^`]+`", "", text)), text


def test_an_extra_the_and_a_missing_one_are_two_mistakes():
    assert codes(translate("Tea is cheap in the north.", "The tea is cheap in north.")) == ["extra_the", "missing_the"]
