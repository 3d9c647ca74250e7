"""How text, days and corrections are shown."""

from datetime import date, datetime

import pytest

from pelleh_gateway.today.charts import weeks
from pelleh_gateway.web.corrections import marked
from pelleh_gateway.web.direction import prose
from pelleh_gateway.web.rendering import templates
from pelleh_grading.grader import Key, grade
from pelleh_lesson import activity
from pelleh_shared.contracts.quizzes import QuizSubmitted
from tests.support.browser import page_of

LEFT_TO_RIGHT = """(node) => {
  const walker = document.createTreeWalker(node, NodeFilter.SHOW_TEXT), letters = [];
  for (let text; (text = walker.nextNode()); ) [...text.data].forEach((letter, at) => {
    const range = new Range();
    range.setStart(text, at), range.setEnd(text, at + 1);
    letters.push([range.getBoundingClientRect().left, letter]);
  });
  return letters.sort(([one], [other]) => one - other).map(([, letter]) => letter).join("");
}"""


@pytest.mark.parametrize(
    ("text", "from_the_left"),
    [
        ("می‌گوییم `He works.`", "He works. "),
        ("می‌گوییم He works.", "He works. "),
        ("___ is my friend.", "___ is my friend."),
        # Right-to-left brackets are drawn mirrored, so this order is what shows as «(go)».
        ("رفتن (go)", ")go( "),
    ],
)
@pytest.mark.parametrize("how", ["inline", "prose"])
async def test_english_keeps_its_punctuation_and_blanks_on_a_right_to_left_page(browser, text, from_the_left, how):
    page = await browser.new_page()
    await page.set_content(f'<main dir="rtl">{templates.filters[how](text)}</main>')
    assert (await page.locator("main").evaluate(LEFT_TO_RIGHT)).startswith(from_the_left)
    await page.close()


def test_bold_is_markup_and_a_learners_tags_are_not():
    assert prose("**مهم** <۱>") == '<p dir="rtl"><strong>مهم</strong> &lt;۱&gt;</p>'


@pytest.mark.parametrize(
    ("key", "typed", "shown"),
    [
        ("My brother is tall.", "My brohter is tall.", "My <del>brohter</del> <ins>brother</ins> is tall."),
        ("She works here.", "She work here.", "She <del>work</del> <ins>works</ins> here."),
        ("I am a teacher.", "I am teacher.", "I am <ins>a</ins> teacher."),
    ],
)
def test_corrections_are_marked_inside_the_answer(key, typed, shown):
    html = marked(typed, grade(Key(type="translation", accepted=(key,)), typed).errors)
    assert shown in " ".join(str(html).split())


def test_a_marked_answer_stays_text():
    typed = "She <img src=x> work here."
    assert "<img" not in marked(typed, grade(Key(type="translation", accepted=("She works here.",)), typed).errors)


@pytest.mark.parametrize(("first", "second", "days"), [("01T23:50", "02T00:20", [1]), ("01T22:00", "02T08:00", [1, 2])])
def test_study_days_turn_at_four_in_tehran(first, second, days):
    habits = None
    for moment in (first, second):
        commit = {"at": datetime.fromisoformat(f"2026-07-{moment}+03:30")}
        habits = activity.evolve(habits, QuizSubmitted(delivery_id="d"), commit, "")
    assert [day.day for day in habits.days] == days


@pytest.mark.parametrize(("days", "length"), [([], 0), ([8, 9, 10], 3), ([8, 9], 2), ([7, 8], 0), ([7, 9, 10], 2)])
def test_a_streak_lasts_until_a_whole_day_is_missed(days, length):
    assert activity.streak({date(2026, 7, day) for day in days}, date(2026, 7, 10)) == length


@pytest.mark.parametrize("today", [date(2027, 1, 2), date(2027, 1, 8)])
def test_a_week_runs_from_saturday_to_friday(today):
    (week,) = weeks([], today, 1)
    assert (week[0].name, week[-1].name) == ("۱۲ دی ۱۴۰۵", "۱۸ دی ۱۴۰۵")


@pytest.mark.parametrize("minutes", ["۳۰", "٣٠"])
async def test_minutes_are_read_in_any_digits(learner, minutes):
    await learner.begin(daily_minutes=minutes)
    assert (await learner.progress())["preferences"]["daily_minutes"] == 30


async def test_every_section_is_within_reach_of_the_keyboard(stack, browser, learner):
    async with page_of(browser, stack, learner) as page:
        await page.goto("/today")
        assert await page.locator(".top nav > *").count() == 5
        await page.locator(".more summary").press("Enter")
        await page.keyboard.press("Tab")
        assert await page.evaluate("document.activeElement.matches('.more a')")
        await page.keyboard.press("Escape")
        assert await page.evaluate("document.activeElement.matches('.more:not([open]) summary')")
