import math

import pytest

from sandbox.growth import classify

DOUBLING = [2**power for power in range(3, 16)]


@pytest.mark.parametrize(
    ("sizes", "nanoseconds", "growth"),
    [
        (DOUBLING, lambda n: 900 + 80 * math.log(n), "1"),
        (DOUBLING, lambda n: 900 + 50 * n, "n"),
        (DOUBLING, lambda n: 20 * n * math.log(n), "n"),
        (DOUBLING[:9], lambda n: 900 + 30 * n**2, "n^2"),
        ([8, 16, 32, 48, 64, 96, 128], lambda n: 30 * n**3, "n^3"),
        (range(2, 21), lambda n: 60 * 2**n, "exponential"),
        (DOUBLING, lambda n: 20 * n**1.55, None),
        (DOUBLING, lambda n: 50 * n * (9 if n > 8192 else 1), None),  # a linear one that outgrows a cache
        (range(2, 21), lambda n: 50 * n, None),  # cut short by a crash
        ([2, 3], lambda n: 10**8, None),
    ],
)
def test_timings_are_classified(sizes, nanoseconds, growth):
    assert classify({n: nanoseconds(n) for n in sizes}, "python") == growth


@pytest.mark.parametrize(
    ("language", "nanoseconds_an_item", "growth"),
    [("python", 1.5, None), ("python", 20, "n"), ("javascript", 0.15, None), ("cpp", 0.4, "n")],
)
def test_a_call_too_quick_to_read_its_input_is_not_called_linear(language, nanoseconds_an_item, growth):
    assert classify({n: 300 + nanoseconds_an_item * n for n in DOUBLING}, language) == growth
