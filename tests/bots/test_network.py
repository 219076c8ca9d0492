from statistics import fmean

import pytest

from arknova import Game, bots
from arknova.bots.network import shipped
from arknova.bots.search.lookahead import Lookahead
from arknova.bots.search.turn import Line
from arknova.coach.winning import between_two_turns
from arknova.engine.model.chance import Chance
from arknova.game import state_of


def forecast(game, seat=0):
    end, known = between_two_turns(state_of(game), seat)
    return shipped().judge([end], seat, known)


def opening(seed, maps):
    game, bot = Game.new(len(maps), seed, maps), bots.make("medium")
    while game.turn <= len(maps):
        game.play(bot.choose(game))
    return game


def mean_lead(maps, seats):
    return fmean(forecast(opening(n, maps), seat).margins[0] for n in range(6) for seat in seats)


@pytest.mark.parametrize("maps", [["A", "A"], ["0", "0"], ["A", "4"], ["2", "7"]])
def test_two_rivals_do_not_both_expect_to_lead(maps):
    assert abs(mean_lead(maps, [0, 1])) < 5


def test_the_beginners_map_is_a_head_start():
    assert mean_lead(["A", "4"], [0]) > 10 > -10 > mean_lead(["A", "4"], [1])


def test_rounds_are_counted_only_against_rivals():
    assert 25 < forecast(opening(0, ["1", "2"])).rounds[0] < 40
    assert forecast(opening(0, ["1"])).rounds[0] == 0


def test_lines_of_equal_value_are_not_played_on():
    state = state_of(opening(0, ["1"]))
    lines = [Line([move], state, []) for move in state.legal[:3]]

    def unasked(*_):
        raise AssertionError("a rollout was made")

    lookahead = Lookahead(unasked, positions=1000)
    assert lookahead.rank(state, 0, lines, Chance(0)) == lines
    lines[0].value = 0.5
    with pytest.raises(AssertionError, match="rollout"):
        lookahead.rank(state, 0, lines, Chance(0))
