"""The bots with Marine Worlds and on the further maps."""

import random

import pytest

from arknova import Game, bots
from arknova.bots.evaluation.prospects import ALL_KNOWN, card_prospect
from arknova.bots.features.position import layout_of, write_positions
from arknova.bots.learned import Expert, Hard
from arknova.bots.network import shipped
from arknova.bots.search.habits import candidates
from arknova.engine.editions import BASE, FULL, MAP_SETS
from arknova.engine.model.cards import Project
from arknova.engine.rules.effects.gains import Earn
from arknova.game import state_of
from tests.engine.rich import expanded_position

NEW_MAPS = [name for name in FULL.maps if name not in BASE.maps]
QUICK = [Hard(1, positions=100), Expert(1, positions=(200, 50))]
LEVELS = pytest.mark.parametrize("name", ["easy", "medium"])


def row(*last):
    """The action cards, with these in the highest slots."""
    return [one for one in FULL.action_cards if "-" not in one and one not in last] + list(last)


def one_turn(name, player, turn=12, **table):
    """The solo player's zoo after a turn."""
    game = Game.from_position({"marine_worlds": True, "turn": turn, "players": [player], **table})
    while game.turn == turn and not game.over:
        game.play(bots.make(name).choose(game))
    return game.position()["players"][0]


@LEVELS
def test_a_bot_builds_an_aquarium_for_the_sea_animals_in_its_hand(name):
    zoo = one_turn(name, {"hand": [530, 533], "map": "0", "actions": row("build")}, turn=4)
    assert any(building["type"].endswith("-aquarium") for building in zoo["buildings"])


@LEVELS
def test_a_stored_animal_is_taken_back_and_played_in_the_last_turn(name):
    cells = {"type": "enclosure-3", "cells": ["a5", "a6", "b6"]}
    player = {"map": "11", "stored": [428], "buildings": [cells], "actions": row("animals")}
    zoo = one_turn(name, player, turn=27)
    assert zoo["animals"] == [428]


@LEVELS
def test_a_kept_worker_tile_is_spent_on_a_last_project(name):
    player = {"kept_tiles": ["extra-shift"], "workers_out": {"reputation": 1}}
    player |= {"actions": row("association"), "partner_zoos": ["africa"], "animals": [401]}
    assert one_turn(name, player, turn=27)["map_bonuses"]


@LEVELS
def test_a_card_is_discarded_for_the_strength_that_a_last_project_lacks(name):
    player = {"map": "T1", "map_bonuses": [0], "hand": [201], "partner_zoos": ["africa"]}
    player |= {"actions": row("association", "cards"), "animals": [401]}
    assert len(one_turn(name, player, turn=27)["map_bonuses"]) == 2


def test_the_card_that_can_hire_does_not_hide_the_other_tasks():
    player = {"variants": {"association": 2}, "actions": row("association")}
    game = Game.from_position({"marine_worlds": True, "players": [player, {}]})
    game.play("association")
    state = state_of(game)
    assert "hire" in map(str, state.legal)
    assert candidates(state, state.players[0], state.legal, ALL_KNOWN, 0)[0].verb == "university"


def test_a_sea_animal_is_given_up_once_both_aquariums_are_full():
    def missing(filled):
        small = {"type": "small-aquarium", "cells": ["e3", "e4"], "filled": 2}
        large = {
            "type": "large-aquarium",
            "cells": ["c3", "d2", "d3", "d4", "d5"],
            "filled": filled,
        }
        player = {"map": "0", "hand": [530], "buildings": [small, large]}
        state = state_of(Game.from_position({"marine_worlds": True, "players": [player]}))
        zoo = state.players[0]
        return card_prospect(state, zoo, zoo.hand[0], ALL_KNOWN, 20).missing

    assert (missing(0), missing(5)) == (0, 3)


@pytest.mark.parametrize("seeds", [range(6), pytest.param(range(6, 300), marks=pytest.mark.slow)])
def test_any_decision_gets_a_legal_move_that_a_redeal_does_not_change(seeds):
    """Random moves between the bots' lead to decisions that they would not bring about."""
    for seed in seeds:
        chance = random.Random(seed)
        game = Game.from_position(expanded_position(chance, 1 + seed % 3, seed % 4 > 0))
        for count in range(40):
            if game.over:
                break
            bot = QUICK[seed % 2] if count % 20 == 7 else bots.make(("easy", "medium")[count % 2])
            move = bot.choose(game)
            assert bot.choose(game.redeal(game.seat, count)) is move
            game.play(move if chance.random() < 0.4 else chance.choice(game.moves()))


def test_the_draft_and_the_opening_do_not_depend_on_what_others_hold():
    game = Game.new(3, 5, "deal", marine_worlds=True, map_sets=MAP_SETS)
    while not game.turn:
        seat = game.deciding[-1]
        move = bots.make("medium").choose(game, seat)
        assert bots.make("medium").choose(game.redeal(seat, 1), seat) is move
        game.play(move, seat)


@pytest.mark.slow
@pytest.mark.parametrize("marine_worlds", [False, True])
@pytest.mark.parametrize("zoo_map", NEW_MAPS)
def test_a_duel_on_a_new_map_ends_in_good_time(zoo_map, marine_worlds):
    game = Game.new(2, 3, zoo_map, marine_worlds=marine_worlds, turn_limit=48)
    while not game.over:
        game.play(bots.make("medium").choose(game))
    assert game.position()["last_turns"] == 0


def test_no_new_map_throws_the_network():
    def margin(zoo_map):
        state = state_of(Game.from_position({"players": [{"map": zoo_map}, {"map": "3"}]}))
        return shipped().judge([state], 0, ALL_KNOWN).margins[0]

    old = [margin(name) for name in "12345678"]
    assert all(min(old) - 10 < margin(name) < max(old) + 10 for name in NEW_MAPS)


def test_the_shipped_weights_have_every_input_of_every_edition():
    state = state_of(Game.new(2, 0, marine_worlds=True, map_sets=MAP_SETS))
    assert shipped().inputs == layout_of(state).names


def test_cards_are_described_by_what_they_do():
    player = {"hand": [401, 530], "sponsors": [236]}
    state = state_of(Game.from_position({"marine_worlds": True, "players": [player]}))
    data, _ = write_positions([state], 0, ALL_KNOWN)
    found = dict(zip(layout_of(state).names, data, strict=True))
    assert {name for name in found if ".does:" in name and found[name]} == {
        "hand.does:sprint",
        "hand.does:reef-appeal",
        "own.does:when-anyone-plays",
    }


def test_only_sponsors_make_a_rivals_inputs_depend_on_other_zoos():
    """`RecentZoos` looks for such counts nowhere else."""
    counts = [card.count for card in FULL.cards.values() if isinstance(card, Project)]
    for zoo_map in FULL.maps.values():
        incomes = [*zoo_map.income, *(space.bonus for space in zoo_map.left_edge if space.income)]
        counts += [effect.count for effect in incomes if isinstance(effect, Earn)]
    assert len(counts) > 20
    assert not [count for count in counts if count is not None and count.reads_rivals]
