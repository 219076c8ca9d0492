import math
import random

import pytest

from arknova.lab.intervals import Mean, mean, student_quantile, wilson


@pytest.mark.parametrize(
    ("degrees", "expected"),
    [(1, 12.706), (2, 4.303), (3, 3.182), (4, 2.776), (9, 2.262), (100, 1.984), (120, 1.980)],
)
def test_student_quantiles_are_those_of_the_printed_tables(degrees, expected):
    assert student_quantile(degrees) == pytest.approx(expected, abs=0.001)


@pytest.mark.parametrize(
    ("wins", "games", "low", "high"),
    [(81, 263, 0.2553, 0.3662), (0, 20, 0, 0.1611), (1, 29, 0.0061, 0.1718), (20, 20, 0.8389, 1)],
)
def test_wilson_intervals(wins, games, low, high):
    rate = wilson(wins, games)
    assert (rate.low, rate.high) == pytest.approx((low, high), abs=0.0001)


def test_too_small_a_sample_excludes_nothing():
    assert mean([3]).margin == mean([]).margin == math.inf
    assert not wilson(0, 0).excludes(0.5)


def test_an_empty_group_counts_for_nothing():
    running = Mean()
    for total, count in [(1, 1), (0, 0), (2, 1), (6, 1)]:
        running.add(total, count)
    assert running.estimate() == mean([1, 2, 6])


def test_repeating_a_game_does_not_narrow_the_interval():
    outcomes = [1, 0, 0, 1, 1, 1, 0, 1]
    repeated = Mean()
    for outcome in outcomes:
        repeated.add(4 * outcome, 4)
    assert repeated.estimate().margin == pytest.approx(mean(outcomes).margin)
    assert repeated.rate() == wilson(5, 8)


@pytest.mark.parametrize("truth", [0.03, 0.15, 0.5])
def test_the_rate_of_unequal_groups_holds_the_truth_95_times_in_100(truth):
    chance, held = random.Random(1), 0
    for _ in range(1000):
        running = Mean()
        for _ in range(100):
            count = 1 + int(chance.expovariate(1 / 10))
            running.add(count * (chance.random() < truth), count)
        held += not running.rate().excludes(truth)
    assert 930 <= held <= 975


def test_intervals_of_grouped_values_hold_the_truth_95_times_in_100():
    chance, held = random.Random(1), 0
    for _ in range(1000):
        running = Mean()
        for _ in range(30):
            luck, count = chance.gauss(0, 2), chance.randint(1, 3)
            running.add(sum(chance.gauss(luck, 1) for _ in range(count)), count)
        held += not running.estimate().excludes(0)
    assert 925 <= held <= 970
