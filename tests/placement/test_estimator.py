from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pelleh_grading.placement.ability import likelihood
from pelleh_grading.placement.estimator import FEWEST_QUESTIONS, MOST_QUESTIONS, next_step
from pelleh_shared.course.terms import LEVELS
from tests.support.simulated_learners import POOL, World, guessers_at_a1, learner, simulate, sit


def knows_up_to(level):
    return lambda item: "right" if LEVELS.index(item.level) <= LEVELS.index(level) else "unknown"


def test_simulated_learners_are_placed_as_promised():
    figures = simulate(1200, World(), seed=1)
    assert figures.exact >= 0.75
    assert figures.within_one >= 0.99
    assert 18 <= figures.questions <= 23


def test_guessing_places_almost_everyone_at_a1():
    assert guessers_at_a1(400, seed=1) >= 0.97


@pytest.mark.parametrize("level", LEVELS)
def test_a_learner_who_knows_exactly_up_to_a_level_gets_that_level(level):
    result, _, _ = sit(knows_up_to(level), seed=1)
    assert result.level == level


def test_a_true_beginner_starts_at_a1_and_is_let_go_early():
    result, asks, _ = sit(lambda _item: "unknown", seed=1)
    assert (result.level, len(asks)) == ("A1", FEWEST_QUESTIONS)
    assert {ask.item.level for ask in asks} <= {"A1", "A2"}
    assert asks[0].item.level == "A1"


def test_an_easy_miss_by_a_strong_learner_is_followed_up_and_forgiven():
    slips = iter(["wrong"])
    result, asks, _ = sit(lambda item: next(slips, None) or knows_up_to("C1")(item), seed=1)
    assert [ask.item.level for ask in asks if ask.follow_up] == ["A1"]
    assert result.level == "C1"


def test_consistent_answers_get_no_follow_up():
    _, asks, _ = sit(knows_up_to("B1"), seed=1)
    assert not any(ask.follow_up for ask in asks)


def test_a_test_resumes_from_its_answers_and_seed():
    result, asks, answers = sit(learner(3.4, World(), Random(1)), seed="one")
    assert [next_step(POOL, answers[:count], "one") for count in range(len(answers) + 1)] == [*asks, result]


def test_another_seed_asks_other_questions():
    assert sit(knows_up_to("B1"), seed=1)[1] != sit(knows_up_to("B1"), seed=2)[1]


def test_a_pool_that_runs_out_ends_the_test():
    _, asks, _ = sit(knows_up_to("B1"), seed=1, items=POOL[:5])
    assert len(asks) == 5


def test_the_three_outcomes_are_all_that_can_happen():
    assert sum(likelihood(2.25, outcome) for outcome in ("right", "wrong", "unknown")) == pytest.approx(1)


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.lists(st.sampled_from(["right", "wrong", "unknown"]), min_size=MOST_QUESTIONS, max_size=MOST_QUESTIONS))
def test_any_answers_end_in_time_with_no_question_twice(outcomes):
    _, asks, _ = sit(lambda _item: outcomes.pop(), seed=1)
    assert FEWEST_QUESTIONS <= len({ask.item.id for ask in asks}) == len(asks) <= MOST_QUESTIONS
