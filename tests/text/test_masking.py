import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pelleh_shared.text.masking import MASK, is_secret_name, mask

SENSITIVE = [
    "4111111111111111",
    "4111 1111 1111 1111",
    "6037-9912-3456-7890",
    "6037 - 9912 - 3456 - 7890",
    "3782 822463 10005",
    "4222222222222",
    "6011000990139424123",
    "0499370899",
    "049-937089-9",
    "09121234567",
    "0912 123 45 67",
    "0912-123-4567",
    "9121234567",
    "+98 912 123 4567",
    "00989121234567",
    "021-88776655",
    "(021) 8877 6655",
    "+44 20 7946 0958",
    "+1 (202) 555-0143",
    "202-555-0143",
    "IR820540102680020817909002",
    "ir82 0540 1026 8002 0817 9090 02",
    "820540102680020817909002",
    "GB82 WEST 1234 5698 7654 32",
    "DE89370400440532013000",
]


@pytest.mark.parametrize("digits", ["0123456789", "۰۱۲۳۴۵۶۷۸۹", "٠١٢٣٤٥٦٧٨٩"])
@pytest.mark.parametrize("number", SENSITIVE)
def test_a_sensitive_number_is_hidden_in_any_digits(number, digits):
    typed = number.translate(str.maketrans("0123456789", digits))
    assert mask(f"من ۲۵ ساله‌ام: {typed} and more") == f"من ۲۵ ساله‌ام: {MASK} and more"


@pytest.mark.parametrize("label", ["کد ملی من", "کدملي:", "My national ID is", "شماره تلفن"])
def test_a_labelled_number_is_hidden_even_when_mistyped(label):
    assert mask(f"{label} 1234567890.") == f"{label} {MASK}."


@pytest.mark.parametrize(
    "text",
    [
        "I forgot my password and my private key.",
        "I was born in 1990 and moved on 2021-03-15 at 10:30.",
        "۱۴۰۵/۱۰/۱۲ و ۱۴۰۵-۱۰-۱۳",
        "It rained in 1990 1995 2000 2005.",
        "1000 2000 3000 4000",
        "It costs 2,500,000,000 rials, or 2500000000, or 9120000000, or 1 250 000 000.",
        "قیمت ۱۲٬۵۰۰٬۰۰۰ تومان یا ۱۵۰۰۰۰۰۰۰۰۰۰۰ ریال است.",
        "This phone costs 25000000 tomans.",
        "My card came on 2021-03-15.",
        "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20",
        "0 1 2 3 4 5 6 7 8 9 10",
        "10 20 30 40 50 60 70 80 90 100",
        "Pi is 3.1415926535897932.",
        "01-02-2024 100 people came.",
    ],
)
def test_ordinary_text_is_untouched(text):
    assert mask(text) == text


def test_neighbouring_numbers_are_all_hidden():
    assert mask("09121234567,09351234567 4111111111111111") == f"{MASK},{MASK} {MASK}"


@pytest.mark.parametrize("kind", ["", "RSA ", "OPENSSH ", "ENCRYPTED "])
def test_a_private_key_is_hidden_whole_or_cut_short(kind):
    opening = f"-----BEGIN {kind}PRIVATE KEY-----\nbm90IGEga2V5\n"
    assert mask(f"a {opening}-----END {kind}PRIVATE KEY----- b") == f"a {MASK} b"
    assert mask(f"a {opening}") == f"a {MASK}"


@settings(derandomize=True)
@given(st.text("ab من,:\n"), st.sampled_from(SENSITIVE), st.text("من,:\n"))
def test_masking_changes_nothing_around_the_number(before, number, after):
    assert mask(f"{before} {number} {after}") == f"{before} {MASK} {after}"


@pytest.mark.parametrize(
    "name",
    [
        "password",
        "userPasswd",
        "client_secret",
        "access-token",
        "X-API-Key",
        "apikey",
        "credit card",
        "CVV2",
        "privateKey",
        "رمز عبور",
    ],
)
def test_a_credential_is_known_by_its_name(name):
    assert is_secret_name(name)


@pytest.mark.parametrize("name", ["pass_mark", "secretary", "max_tokens", "flashcard_number", "card_id", "key", "قرمز"])
def test_an_ordinary_name_is_no_credential(name):
    assert not is_secret_name(name)
