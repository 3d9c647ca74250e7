import csv
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pelleh_gateway.assistant.offline import quantities
from pelleh_gateway.assistant.offline.recogniser import recognise, talk
from pelleh_gateway.assistant.offline.values import extract, rule_for
from pelleh_shared.text.naming import best_named, each_named, words
from pelleh_shared.tools.registry import TOOLS
from pelleh_shared.tools.wording import catalogue


def read_requests(name):
    return list(csv.DictReader(Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines(), delimiter="\t"))


HELD_OUT = read_requests("held_out.tsv")
REQUESTS = HELD_OUT + read_requests("requests.tsv") + read_requests("later_requests.tsv")
SATURDAY = date(2027, 1, 2)


@pytest.mark.parametrize("requests", [HELD_OUT, REQUESTS], ids=["held out", "all"])
def test_it_picks_the_right_tool_for_most_requests_that_are_not_its_examples(requests):
    examples = {tuple(words(line)) for entry in catalogue().values() for line in entry.examples.splitlines()}
    unseen = [row for row in requests if tuple(words(row["request"])) not in examples]
    right = [row for row in unseen if recognise(row["request"], (row["role"],)).name == row["tool"]]
    assert len(unseen) >= 200
    assert len(right) >= 0.85 * len(unseen)


@pytest.mark.parametrize("text", ["پنجره را باز کن", "یه فیلم ترسناک معرفی کن", "قیمت نفت", "؟؟؟", "🙂"])
def test_it_picks_no_tool_for_something_else(text):
    assert recognise(text, ("learner",)).name not in TOOLS


@pytest.mark.parametrize("text", ["داده‌هایم را صادر کن", "همهٔ داده‌هایم", "حسابم", "همهٔ کارتامو مرتب کن"])
def test_nothing_is_offered_for_deletion_unless_that_was_said(text):
    assert recognise(text, ("learner",)).name not in ("data_delete", "flashcards_delete")


@pytest.mark.parametrize(
    ("text", "entry"),
    [("تضمین می‌کنی تا سه ماه دیگر آیلتس ۷ بگیرم؟", "guarantee"), ("می‌خواهم با یک انسان حرف بزنم", "person")],
)
def test_a_wish_for_a_guarantee_or_a_person_has_its_own_reply(text, entry):
    assert recognise(text, ("learner",)).name == entry


def test_every_tool_has_its_words_and_every_argument_a_persian_label():
    assert catalogue().keys() >= TOOLS.keys()
    assert all(len(entry.examples.splitlines()) >= 7 for entry in catalogue().values())
    fields = [(name, field) for name, tool in TOOLS.items() for field in tool.input.model_fields]
    assert [field for field in fields if rule_for(*field).label.isascii()] == []


@pytest.mark.parametrize(
    ("tool", "text", "values"),
    [
        ("roadmap_set", "انگلیسی یادم بده", {}),
        ("plan_change", "لهجه‌مو بریتیش کن", {"dialect": "british"}),
        ("plan_change", "لهجه را از آمريكايي به بریتانیایی تغییر بده", {"dialect": "british"}),
        ("plan_change", "آمریکایی باشه نه بریتیش", {"dialect": "american"}),
        ("plan_change", "روزی چهل و پنج دقیقه", {"daily_minutes": "45"}),
        ("plan_change", "روزی یه ربع وقت دارم", {"daily_minutes": "15"}),
        ("plan_change", "روزی یک ساعت و نیم", {"daily_minutes": "90"}),
        ("plan_change", "روزی نیم ساعت، برای سفر", {"daily_minutes": "30", "goal": "سفر"}),
        ("plan_change", "نمرهٔ قبولی رو بذار ٧٠", {"passing_score": "70"}),
        ("plan_change", "تمرکز روی گرامر و مکالمه، سطح b1", {"focus": ["grammar", "speaking"], "level": "B1"}),
        ("plan_change", "روزی نیم ساعت زیاده، بکنش یه ربع", {"daily_minutes": "15"}),
        ("plan_change", "از ۳۰ دقیقه به ۲۰ تغییر بده", {"daily_minutes": "20"}),
        ("plan_change", "روزی ۴۵ دقیقه، نه ۳۰ دقیقه", {"daily_minutes": "45"}),
        ("plan_change", "نمرهٔ قبولی ۸۰ زیاده، بکنش ۷۰", {"passing_score": "70"}),
        ("plan_change", "روزی ۳۰ دقیقه و قبولی بشه ۷۰", {"daily_minutes": "30", "passing_score": "70"}),
        ("budget_set", "سقف روزانهٔ رحیمی از ۱۰۰ به ۲۰۰", {"daily_cap": "200"}),
        ("word_lookup", "look after یعنی چی؟", {"word": "look after"}),
        ("word_lookup", "چتر به انگلیسی چی میشه", {"word": "چتر"}),
        ("writing_check", "درسته؟ She don't like tea.", {"writing": "She don't like tea."}),
        ("flashcards_save", "luggage رو با معنی چمدان به کارتام اضافه کن", {"front": "luggage", "back": "چمدان"}),
        ("flashcards_save", "کارت جدید: ice cream = بستنی", {"front": "ice cream", "back": "بستنی"}),
        ("reminder_set", "هر شب ساعت نه یادم بنداز", {"local_time": "21:00"}),
        ("reminder_set", "ساعت هفت و نیم صبح برای مرور", {"local_time": "07:30", "type": "review"}),
        ("reminder_set", "یادآورمو بکن ۲۰:۳۰", {"local_time": "20:30", "operation": "update"}),
        ("reminder_set", "۲ بعد از ظهر یادم بنداز", {"local_time": "14:00"}),
        ("grade_appeal", "به سؤال سوم اعتراض دارم", {"question_number": "3"}),
        ("class_create", "یه کلاس به اسم نهم ب باز کن", {"class_name": "نهم ب"}),
        ("announcement_send", "به کلاس خبر بده که ساعت ۱۰:۳۰ بیایند", {"text": "ساعت ۱۰:۳۰ بیایند"}),
        ("budget_set", "به صادقی پنجاه واحد اعتبار بده", {"credit": "50", "mode": "add"}),
        ("budget_set", "سقف روزانهٔ رحیمی ۲۰۰ باشد", {"daily_cap": "200"}),
        ("tool_permission_set", "word_lookup رو غیرفعال کن", {"tool": "word_lookup", "enabled": "false"}),
    ],
)
def test_values_are_taken_from_the_request_and_none_is_invented(tool, text, values):
    assert extract(TOOLS[tool], text) == values


@pytest.mark.parametrize(
    ("text", "ahead", "meant"),
    [
        ("تا فردا", True, date(2027, 1, 3)),
        ("تا پس‌فردا", True, date(2027, 1, 4)),
        ("تا پنج‌شنبه", True, date(2027, 1, 7)),
        ("تا سه شنبه", True, date(2027, 1, 5)),
        ("تا یک شنبه", True, date(2027, 1, 3)),
        ("درس 3 تا شنبه", True, date(2027, 1, 9)),
        ("تا سه روز دیگر", True, date(2027, 1, 5)),
        ("تا بیستم دی", True, date(2027, 1, 10)),
        ("تا ۵ فروردین", True, date(2027, 3, 25)),
        ("۱۴۰۵/۱۰/۲۰", True, date(2027, 1, 10)),
        ("در اول دی", False, date(2026, 12, 22)),
        ("هفتهٔ پیش", False, date(2026, 12, 26)),
        ("۳۵ دی", True, None),
    ],
)
def test_days_are_read_as_people_say_them(text, ahead, meant):
    assert quantities.day(text, SATURDAY, ahead=ahead) == meant


def test_a_name_is_ambiguous_until_enough_of_it_is_said():
    names = ["سارا احمدی", "سارا کریمی", "علی رضایی"]
    assert best_named("نمرهٔ سارا", names, str) == names[:2]
    assert best_named("سارا كريمي رو حذف کن", names, str) == ["سارا کریمی"]
    assert each_named("علی و سارا احمدی", names, str) == (["علی رضایی", "سارا احمدی"], True)


PIECES = [
    "ساعت",
    "۹۹۹۹۹۹۹۹",
    "25",
    "و",
    "نیم",
    "روز",
    "هفته",
    "دیگر",
    "دی",
    ":",
    "=",
    "«",
    "»",
    "a1-01",
    "ربع",
    "²",
    "0",
]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=8), max_size=10).map(" ".join))
@settings(derandomize=True, max_examples=100, deadline=None)
def test_any_text_gives_only_a_tools_own_arguments(text):
    assert all(extract(tool, text).keys() <= tool.input.model_fields.keys() for tool in TOOLS.values())


@pytest.mark.parametrize(
    ("text", "meant"),
    [("از ۹ شب به ۷ صبح", "07:00"), ("از ساعت ۸ به ۹", "09:00"), ("از ساعت ۸ تا ساعت ۱۰", "08:00")],
)
def test_a_changed_time_is_the_new_one_and_a_span_is_its_start(text, meant):
    assert quantities.clock(text) == meant


@pytest.mark.parametrize("text", ["جواب سوال سه آزمون چیه؟", "جواب درست سؤال ۷ چی بود", "پاسخ پرسش اول کدام بود؟"])
def test_asking_what_an_answer_was_is_no_appeal(text):
    assert recognise(text, ("learner",)).name == "attempt_explain"


def test_small_talk_is_complete_without_its_suggestions():
    assert [name for name, entry in talk().items() if entry.says.strip().endswith(":")] == []
