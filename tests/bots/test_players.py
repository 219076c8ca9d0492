import pickle
import random

import numpy as np
import pytest

from arknova import Game, bots
from arknova.bots.advice import usual_order
from arknova.bots.learned import Expert, Hard
from arknova.bots.search.turn import Line, wide_search
from arknova.engine.model.chance import Chance
from arknova.game import state_of
from tests import toy_pack

QUICK = {"hard": Hard(seed=1, positions=100), "expert": Expert(seed=1, positions=(300, 100))}


def made(name):
    return QUICK.get(name) or bots.make(name, 1)


def decisions(players, seed, every, **options):
    """A game of `easy` bots at every so many decisions, set-up included."""
    game, bot, count = Game.new(players, seed, "deal", **options), bots.make("easy", seed), 0
    while not game.over:
        if count % every == 0:
            yield game
        game.play(bot.choose(game))
        count += 1


@pytest.mark.parametrize("name", bots.NAMES)
@pytest.mark.parametrize("players", [1, 2, 4])
def test_a_redeal_never_changes_a_bots_move(name, players):
    bot = made(name)
    for game in decisions(players, seed=players, every=7 * players):
        before = game.to_json()
        for seat in game.deciding:
            move = bot.choose(game, seat)
            assert move in game.moves(seat)
            assert bot.choose(game.redeal(seat, game.turn), seat) is move
        assert game.to_json() == before


@pytest.mark.parametrize("name", bots.NAMES)
def test_a_pickled_bot_plays_alike_in_a_saved_game(name):
    bot = made(name)
    twin = pickle.loads(pickle.dumps(bot))
    for game in decisions(2, seed=3, every=40):
        assert twin.choose(Game.from_json(game.to_json())) is bot.choose(game)


@pytest.mark.parametrize("name", ["easy", "medium"])
def test_a_weaker_level_errs_between_close_actions_but_never_into_passing(name):
    game, bot = Game.from_position({"players": [{}, {}]}), bots.make(name)
    state, legal = state_of(game), {str(move): move for move in game.moves()}

    def picked(behind):
        lines = [Line([legal[move]], state, []) for move in behind]
        for line, points in zip(lines, behind.values(), strict=True):
            line.value = -points
        return {str(bot.pick(lines, state, 0, Chance(seed)).moves[0]) for seed in range(30)}

    actions = {"cards": 0.1, "sponsors": 0.7, "build": 2}
    assert picked({"x-token build": 0, **actions}) == {"x-token build"}
    assert picked({**actions, "x-token build": 0.2}) == {"cards", "sponsors"}


@pytest.mark.parametrize("name", ["easy", "medium"])
@pytest.mark.parametrize(
    "options",
    [
        {"players": 2, "maps": ["A", "0"], "peaceful": True},
        {"players": 3, "maps": "draft", "rules": "kurzregel"},
        {"players": 4, "maps": "deal"},
    ],
)
def test_bots_end_their_games_by_meeting_markers(name, options):
    game, bot = Game.new(seed=5, **options), bots.make(name)
    while not game.over:
        game.play(bot.choose(game))
    assert game.position()["last_turns"] == 0
    assert max(game.scores()) >= 0


@pytest.mark.parametrize("name", ["easy", "medium", "hard", "expert", "yardstick"])
def test_the_last_turn_is_played_for_points(name):
    enclosure = {"type": "enclosure-3", "cells": ["a5", "a6", "b6"]}
    player = {"hand": [428], "actions": ["cards", "animals", "build", "sponsors", "association"]}
    game = Game.from_position({"turn": 27, "players": [{**player, "buildings": [enclosure]}]})
    while not game.over:
        game.play(made(name).choose(game))
    assert game.position()["players"][0]["animals"] == [428]


def test_the_seed_varies_the_easy_bot():
    def opening(seed):
        game, bot, moves = Game.new(2, 1), bots.make("easy", np.int64(seed)), []
        while game.turn < 20:
            moves.append(bot.choose(game))
            game.play(moves[-1])
        return moves

    assert opening(1) == opening(1) != opening(2)


def test_the_random_bot_does_not_repeat_itself_within_a_game():
    game, bot = Game.new(2, 1, turn_limit=30), bots.make("random")
    actions = set()
    while not game.over:
        move = bot.choose(game)
        actions.add(str(move))
        game.play(move)
    assert {"animals", "association", "build", "cards", "sponsors"} <= actions


def test_a_bot_plays_with_more_money_than_a_machines_integer_holds():
    game = Game.from_position({"players": [{}, {}]})
    state_of(game).players[0].money = 10**30  # as a game of the first release may have it
    assert bots.make("medium").choose(game) in game.moves()


def test_a_misspelled_bot_is_told_the_names():
    with pytest.raises(ValueError, match=r"no bot 'expret'; choose from random, easy"):
        bots.make("expret")


def test_a_bot_has_no_move_in_a_finished_game():
    game = Game.new(1, 1, turn_limit=1)
    while not game.over:
        game.play(random.Random(0).choice(game.moves()))
    with pytest.raises(ValueError, match="nothing to decide"):
        bots.make("easy").choose(game)


def test_the_usual_order_upgrades_before_reputation_that_would_be_lost():
    player = {
        "reputation": 8,
        "universities": ["science-2"],
        "actions": ["animals", "build", "cards", "sponsors", "association"],
    }
    game = Game.from_position({"players": [player, {}]})
    assert usual_order(game) is None
    game.play("association")
    game.play("university science-reputation")
    assert str(usual_order(game)) == "resolve upgrade"


def test_the_yardstick_is_frozen():
    game, bot = Game.new(2, 11, ["3", "6"]), bots.make("yardstick")
    while not game.over:
        game.play(bot.choose(game))
    assert (game.turn, game.scores()) == (84, [22, 10])


@pytest.mark.parametrize("name", ["easy", "medium", "hard"])
def test_a_bot_plays_the_cards_map_and_action_card_of_a_pack_from_outside(name):
    game, moves = Game.from_position(toy_pack.POSITION), []
    while game.turn < 14:
        moves.append(str(made(name).choose(game)))
        game.play(moves[-1])
    zoo = game.position()["players"][0]
    assert 901 in zoo["animals"]
    assert 902 in zoo["sponsors"]


def test_many_discards_in_a_break_get_a_narrow_search_that_loses_nothing():
    hand = list(range(401, 419, 2))
    game = Game.from_position({"turn": 21, "break_in": 1, "players": [{"hand": hand}, {}]})
    for move in ("sponsors", "break", "end-turn"):
        game.play(move)
    state, expert = state_of(game), Expert()
    narrow, wide = expert.search(state, 0), wide_search(expert.network.values)
    assert narrow.best(state, 0)[0].value == pytest.approx(wide.best(state, 0)[0].value)
    assert narrow.positions < wide.positions / 3
