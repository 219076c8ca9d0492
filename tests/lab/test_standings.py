import math
import random

import pytest

from arknova.lab import Standings
from arknova.lab.intervals import wilson
from tests.lab.kit import made_up


def game(seed, bots, scores, winners):
    return {"seed": seed, "bots": bots, "scores": scores, "winners": winners, "turns": [30, 29]}


def test_wins_scores_and_turns_follow_the_bot_from_seat_to_seat():
    a, b = Standings(
        [
            game(1, ["a", "b"], [10, 2], [0]),
            game(1, ["b", "a"], [4, 4], [0, 1]),
            game(2, ["a", "b"], [1, 9], [1]),
            game(2, ["b", "a"], [-3, 5], [1]),
        ]
    ).rows()
    assert (a.bot, a.seats, a.win_rate.value, a.score.value, a.turns) == ("a", 4, 0.625, 5, 29.5)
    assert (b.bot, b.win_rate.value, b.score.value) == ("b", 0.375, 3)


def test_games_on_one_deal_that_end_alike_count_as_one():
    games = [game(n // 2, ["a", "b"], [0, 0], [int(n >= 12)]) for n in range(20)]
    rate, expected = Standings(games).rows()[0].win_rate, wilson(6, 10)
    assert (rate.low, rate.high) == pytest.approx((expected.low, expected.high))


def test_ratings_rank_the_bots_by_strength_also_when_one_has_two_seats():
    strength = {"best": 16, "middle": 8, "worst": 0}
    records = made_up(
        100, lambda r, s: strength[r["bots"][s]], ("worst", "best", "middle", "worst")
    )
    rows = Standings(records).rows()
    assert [row.bot for row in rows] == ["best", "middle", "worst"]
    assert rows[0].rating.low > rows[1].rating.high > rows[1].rating.value > rows[2].rating.high
    assert rows[2].seats == 800


@pytest.mark.parametrize("deals", [25, 200])
def test_the_interval_of_a_rating_holds_the_true_one_19_times_in_20(deals):
    chance, true, held = random.Random(deals), 25 + 2.95 * math.log(0.7 / 0.3), 0
    for _ in range(300):
        games = []
        for deal in range(deals):
            luck = chance.random()
            for draw in (luck, luck if chance.random() < 0.6 else chance.random()):
                games.append(game(deal, ["a", "b"], [1, 1], [int(draw > 0.7)]))
        [row] = [row for row in Standings(games).rows() if row.bot == "a"]
        held += not row.rating.excludes(true)
    assert 0.92 <= held / 300 <= 0.98


def test_a_bot_that_always_won_has_no_upper_bound():
    best, worst = Standings(game(n, ["a", "b"], [4, 2], [0]) for n in range(10)).rows()
    assert 25 < best.rating.low < best.rating.value < best.rating.high == math.inf
    assert worst.rating.value == pytest.approx(50 - best.rating.value)


def test_the_winner_of_a_tie_is_rated_higher():
    winner, loser = Standings([game(1, ["a", "b"], [4, 4], [1])]).rows()
    assert winner.bot == "b"
    assert winner.rating.value > loser.rating.value


def test_a_bot_without_another_has_no_rating():
    [row] = Standings([game(1, ["a", "a"], [4, 2], [0])]).rows()
    assert row.rating is None
