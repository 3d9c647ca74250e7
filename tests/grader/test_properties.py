import os
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pelleh_grading.grader import MAX_ANSWER_LENGTH, Key, check_writing, grade, spell_out, warm_up
from pelleh_grading.grader.tables import table

seeded = settings(derandomize=True, deadline=None, max_examples=150, database=None)

VOCABULARY = (
    "I he she you they it Ali Ali's he's I'd don't dont isn't can't won't let's a an the that who to of from since for "
    "not no have has had is are was be go goes went gone going goed book books big very although but if when where do "
    "one two hundred 3rd May $5 yesterday always off turn agree freind eschool informations , . ? ' - سلام ۳"
)
words = st.sampled_from(VOCABULARY.split())
sentences = st.lists(words, min_size=1, max_size=9).map(" ".join)
choices = st.lists(sentences, min_size=2, max_size=3).map(lambda options: f"({'|'.join(options)})")
patterns = st.lists(sentences | choices | choices.map("<{}>".format), min_size=1, max_size=3).map(" ".join)
keys = st.builds(
    Key,
    type=st.sampled_from(["multiple_choice", "fill_blank", "translation", "short_answer"]),
    accepted=st.tuples(patterns),
    prompt=st.sampled_from(["", "She ___ here.", "___", "un___"]),
    needs=st.sampled_from([(), (("(have|has) ... VERB_PP", "حال کامل"),)]),
    exact=st.booleans(),
)


@seeded
@given(keys)
def test_an_accepted_answer_is_always_correct(key):
    for answer in key.accepted if key.type == "multiple_choice" else spell_out(key.accepted[0]):
        assert grade(key, answer).status == "correct"


@seeded
@given(sentences.filter(lambda text: any(map(str.isalpha, text))))
def test_case_and_spacing_never_matter(sentence):
    key = Key(type="translation", accepted=(), variants=(sentence,))

    assert grade(key, f" {sentence.upper().replace(' ', '  ')}\n").status == "correct"


@settings(seeded, max_examples=600)
@given(keys, sentences | st.text(st.characters(), max_size=40))
def test_any_input_gets_a_verdict_whose_findings_lie_in_it(key, answer):
    verdict = grade(key, answer)

    assert bool(verdict.errors) == (verdict.status != "correct")
    assert verdict.correct_answer in (*key.accepted, *spell_out(key.accepted[0]))
    for finding in (*verdict.errors, *check_writing(answer)):
        assert 0 <= finding.start <= finding.end <= len(answer)
        assert finding.code in table("catalogue")["codes"]
    assert verdict.model_dump_json()


def calls_made(action):
    count = 0

    def tally(*_):
        nonlocal count
        count += 1

    sys.setprofile(tally)
    try:
        action()
    finally:
        sys.setprofile(None)
    return count


@pytest.mark.parametrize("kind", ["fill_blank", "translation", "short_answer"])
@pytest.mark.parametrize("piece", ["he have a apple and ", "I dont knwo. ", "one hundred ", "he's ", "a", "the lift "])
def test_work_grows_linearly_up_to_the_length_limit(kind, piece):
    needs = (("WORD ... WORD ... VERB_PP ... yet", "ساخت"),) if kind == "short_answer" else ()
    key = Key(type=kind, accepted=("has gone",), prompt="He ___ home.", needs=needs)
    short, long = ((piece * MAX_ANSWER_LENGTH)[:length] for length in (MAX_ANSWER_LENGTH // 4, MAX_ANSWER_LENGTH))
    warm_up()
    grade(key, short), grade(key, long)

    assert calls_made(lambda: grade(key, long)) < 5 * calls_made(lambda: grade(key, short))


def test_another_process_gives_the_same_verdicts():
    script = (
        "from pelleh_grading.grader import Key, grade\n"
        "key = Key(type='translation', accepted=('(He|She) <has> two big books, I think.',))\n"
        "for answer in ('He have two book', 'She has books two large', 'They own a freind', 'He is agree'):\n"
        "    print(grade(key, answer).model_dump_json())"
    )
    first, second = (
        subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in "12"
    )

    assert first == second
    assert first.count(b"\n") == 4
