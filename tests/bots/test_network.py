from statistics import fmean

import numpy as np
import pytest

from arknova import Game, bots
from arknova.bots.features.position import layout_of, write_positions
from arknova.bots.features.rivals import RecentZoos
from arknova.bots.network import shipped
from arknova.bots.search.rollout import quick_search
from arknova.bots.search.turn import Search, cards_in_sight, wide_search
from arknova.coach.winning import between_two_turns
from arknova.game import state_of
from tests.bots.kit import opening


def forecast(game, seat=0):
    end, known = between_two_turns(state_of(game), seat)
    return shipped().judge([end], seat, known)


def mean_lead(maps, seats):
    games = [opening(len(maps), seed, maps) for seed in range(6)]
    return fmean(forecast(game, seat).margins[0] for game in games for seat in seats)


@pytest.mark.parametrize("maps", [["A", "A"], ["0", "0"], ["A", "4"], ["2", "7"]])
def test_two_rivals_do_not_both_expect_to_lead(maps):
    assert abs(mean_lead(maps, [0, 1])) < 5


def test_the_beginners_map_is_a_head_start():
    assert mean_lead(["A", "4"], [0]) > 10 > -10 > mean_lead(["A", "4"], [1])


def test_rounds_are_counted_only_against_rivals():
    assert 25 < forecast(opening(2, maps=["1", "2"])).rounds[0] < 40
    assert forecast(opening(1, maps=["1"])).rounds[0] == 0


def batches(players, **options):
    """What the searches of a game's every tenth decision ask the network."""
    game, bot, asked = Game.new(players, 4, "deal", **options), bots.make("easy"), []

    def judge(states, seat, known):
        asked.append((states, seat, known))
        return shipped().values(states, seat, known)

    for count in range(150 * players):
        if game.over:
            break
        if count % 10 == 0:
            state = state_of(game).copy()
            search, known = Search(judge, 3, 1, 3.0), cards_in_sight(state, game.seat)
            search.lines(state, game.seat, known, search.options(state, game.seat, known))
        game.play(bot.choose(game))
    assert len(asked) > 10
    return asked


EDITIONS = pytest.mark.parametrize(
    ("players", "marine_worlds"), [(1, False), (2, False), (2, True), (4, True)]
)


@EDITIONS
def test_a_position_has_the_same_inputs_alone_as_after_others(players, marine_worlds):
    asked = batches(players, marine_worlds=marine_worlds)
    written = [write_positions(*batch) for batch in asked]
    for (states, seat, known), (rows, estimates) in zip(asked, written, strict=True):
        alone = []
        for state in states:
            layout_of(state).rivals = RecentZoos()
            alone.append(write_positions([state], seat, known))
        assert rows == b"".join(row for row, _ in alone)
        assert estimates == [estimate for _, (estimate,) in alone]


@EDITIONS
def test_a_position_has_the_same_value_whatever_was_judged_before(players, marine_worlds):
    asked = batches(players, marine_worlds=marine_worlds)
    forwards = [shipped().values(*batch) for batch in asked]
    assert [shipped().values(*batch) for batch in reversed(asked)] == forwards[::-1]


@EDITIONS
def test_the_forecast_is_the_same_with_and_without_the_c_code(players, marine_worlds):
    asked = batches(players, marine_worlds=marine_worlds)
    network = shipped().arranged(layout_of(asked[0][0][0]).names)
    for states, seat, known in asked:
        rows, estimates = write_positions(states, seat, known)
        inputs = np.frombuffer(rows, np.uint8).reshape(len(states), -1)
        given = inputs, np.float32(estimates)
        # The C code rounds the first layer's weights, which moves a margin by about 0.01.
        assert np.allclose(network.predict(*given), network.predict_with_numpy(*given), atol=0.05)


def test_branches_add_the_second_choices_that_come_before_any_draw():
    player = {"map": "0", "actions": ["animals", "sponsors", "association", "cards", "build"]}
    state = state_of(Game.from_position({"players": [player, {}]}))
    search, known = wide_search(shipped().values), cards_in_sight(state, 0)
    given = state, 0, known, search.options(state, 0, known)
    branches = search.branches(*given)
    begun = [tuple(map(str, line.moves[:2])) for line in branches]
    assert len(set(begun)) == len(begun)
    assert {("build", f"building enclosure-{size}") for size in range(1, 6)} < set(begun)
    assert [first for first, *_ in begun].count("cards") == 1
    assert branches[0].moves == search.lines(*given)[0].moves


def test_the_selective_search_misses_less_for_about_as_many_positions():
    judge = shipped().values
    searches = wide_search(judge), Search(judge, 3, 2, 3.0), quick_search(judge)
    values = []
    for seed in range(6):
        game = Game.new(1, seed, "deal")
        while not game.over:
            if str(game.moves()[-1]).startswith("x-token"):
                values.append([one.best(state_of(game), 0)[0].value for one in searches])
            game.play(bots.make("medium").choose(game))
    wide, plain, selective = np.mean(values, 0)
    assert wide - selective < 0.75 * (wide - plain)
    assert searches[2].positions < 1.3 * searches[1].positions
