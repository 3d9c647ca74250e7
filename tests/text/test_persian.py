import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pelleh_shared.text.persian import fold, latin_digits, persian_digits, search_key


@pytest.mark.parametrize(
    "spellings",
    [
        ("یک کتاب", "يك كتاب", " یک  کِتـاب\u200f", "ﯾﮏ ﮐﺘﺎﺏ"),
        ("می‌روم", "میروم", "می روم", "مي روم"),
        ("کتاب‌ها", "کتابها", "کتاب ها"),
        ("خانهٔ ما", "خانۀ ما", "خانه ما"),
        ("30", "۳۰", "٣٠"),
        ("It's Cold", "it’s cold"),
    ],
)
def test_spellings_of_one_text_fold_alike(spellings):
    assert len({fold(text) for text in spellings}) == 1


def test_folding_keeps_words_apart():
    assert fold("کمی آب و Hot Tea") == "کمی اب و hot tea"


def test_search_ignores_how_a_compound_is_spaced():
    assert search_key("دانش آموز") in search_key("یک دانش‌آموز خوب")


@settings(derandomize=True)
@given(st.integers(min_value=0))
def test_digits_convert_both_ways(number):
    assert not persian_digits(number).isascii()
    assert latin_digits(persian_digits(number)) == str(number)
