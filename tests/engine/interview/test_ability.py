import pytest

from engine.interview.ability import Observation, estimate, expected_performance, next_level


@pytest.mark.parametrize("truth", [15, 50, 85])
def test_the_estimate_closes_in_on_the_truth(truth):
    seen = [Observation(d, expected_performance(truth, d), 4) for d in range(1, 6)]
    few, many = estimate(seen), estimate(seen * 10)
    assert abs(many.value - truth) < 2
    assert many.uncertainty < few.uncertainty < estimate([]).uncertainty


def test_a_hard_question_is_worth_more_than_an_easy_one():
    assert estimate([Observation(5, 0.9, 4)]).value > estimate([Observation(1, 0.9, 4)]).value


def test_a_doubtful_grade_moves_it_less():
    assert estimate([Observation(3, 1, 4)]).value > estimate([Observation(3, 1, 1)]).value


@pytest.mark.parametrize(
    ("level", "performance", "then"),
    [(3, 0.81, 4), (3, 0.8, 3), (3, 0.4, 3), (3, 0.39, 2), (5, 1, 5), (1, 0, 1), (3, None, 3)],
)
def test_the_next_level(level, performance, then):
    assert next_level(level, performance) == then
