from itertools import product
from typing import get_args

import pytest

from pelleh_lesson.course import outline
from pelleh_lesson.learner.state import Learner
from pelleh_lesson.plans.goals import goals_in
from pelleh_lesson.plans.roadmap import roadmap, weeks_needed
from pelleh_lesson.plans.route import route
from pelleh_shared.contracts.plans import Plan
from pelleh_shared.course.terms import GOALS, LEVELS, Skill

PLAN = Plan(level="B1", goal="سفر", daily_minutes=30, dialect="either", focus=("grammar",))


@pytest.mark.parametrize(
    ("typed", "tags"),
    [
        ("سفر و گفت‌وگوی روزمره", ("everyday", "travel")),
        ("براي كارم", ("work",)),
        ("آیلتس برای مهاجرت", ("study", "emigration")),
        ("Job interviews and TRAVELLING", ("travel", "work")),
        ("دیدن کارتون", ()),
    ],
)
def test_a_goal_is_read_as_tags(typed, tags):
    assert goals_in(typed) == tags


def test_no_plan_loses_a_lesson_or_puts_one_before_what_it_builds_on():
    for level, goal, skill in product(LEVELS, GOALS, get_args(Skill)):
        syllabus = [one.id for one in outline() if one.level == level]
        ordered = route(outline(), level, PLAN.but(goal=goal, focus=(skill,)))
        assert sorted(one.id for one in ordered) == syllabus
        for place, lesson in enumerate(ordered):
            needed = {id_ for id_ in syllabus if id_ < lesson.id and id_ <= (lesson.builds_on or lesson.id)}
            assert needed <= {one.id for one in ordered[:place]}


def test_a_lesson_builds_on_an_earlier_one_of_its_level():
    assert all(one.builds_on < one.id and one.builds_on[:2] == one.id[:2] for one in outline() if one.builds_on)


def test_goal_and_focus_each_bring_their_lessons_forward():
    def place(lesson_id, **changes):
        return [one.id for one in route(outline(), "B1", PLAN.but(**changes))].index(lesson_id)

    assert place("b1-21", goal="کار") < place("b1-21") - 2
    assert place("b1-19", focus=("pronunciation",)) < place("b1-19") - 2


def test_every_level_ends_with_its_test_and_no_stage_is_split():
    ahead = roadmap(outline(), Learner(), PLAN.but(level="A1", goal="کار و تحصیل", focus=("listening", "writing")))
    names = [(stage.level, stage.title) for stage in ahead.stages]
    assert len(set(names)) == len(names)
    last = {stage.level: stage.lessons[-1].kind for stage in ahead.stages}
    assert last == dict.fromkeys(LEVELS, "level_test")


def test_the_estimate_follows_the_daily_time_and_never_counts_on_more_than_a_lesson_a_day():
    assert weeks_needed(24, 5) == (12, 24)
    assert weeks_needed(24, 240) == (4, 8)
