import pytest

from pelleh_grading.grader import spell_out
from pelleh_grading.grader.notation import spellings


def test_the_first_spelling_is_the_model():
    assert spell_out("(He|She) <is> (very|) tall (now|).") == [
        f"{who} is {very}tall{now}." for who in ("He", "She") for very in ("very ", "") for now in (" now", "")
    ]


def test_dialects_may_be_mixed_and_stand_inside_alternatives():
    assert spell_out("~gray/grey~ (~color/colour~|hue)") == [
        f"{shade} {noun}" for shade in ("gray", "grey") for noun in ("color", "colour", "hue")
    ]


def test_the_tested_span_follows_its_words():
    marked = [
        spelling.text[slice(*spelling.tested[0])].strip() for spelling in spellings("(Now|) I <(have to|must)> go.")
    ]

    assert marked == ["have to", "must"] * 2


@pytest.mark.parametrize("pattern", ["(a|b", "a|b", "((a|b)|c)", "<a", "a>", "<<a>>", "~a~", "", "(|)", "(a|b) " * 20])
def test_bad_notation_is_refused(pattern):
    with pytest.raises(ValueError, match=r"brackets|< >|dialect|no answer|spellings"):
        spell_out(pattern)
