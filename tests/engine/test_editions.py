"""Editions: the expansion's set-up, the sets of maps, and a pack from outside."""

import json
import random

import pytest

from arknova import Game, bots
from arknova.drawing.notebook import picture
from arknova.engine.editions import BASE, MAP_SETS, edition_of
from arknova.engine.encoding.numbering import numbering_of
from arknova.engine.encoding.observation import Observer
from arknova.game import state_of
from tests import toy_pack
from tests.engine.kit import decision, finish_set_up, play, play_out, player, seat, table, texts
from tests.engine.make_samples import SAMPLES, playthrough
from tests.engine.rich import eager_move, expanded_position


def offers(game):
    return [game.view(seat)["players"][seat]["draft_offer"] for seat in range(game.players)]


def test_a_pack_from_outside_is_played_saved_and_drawn_while_base_games_stay_as_they_were():
    game = Game.from_position(toy_pack.POSITION)
    play(
        game, "sponsors", "play 902", "end-turn", "x-token build", "end-turn", "animals", "play 901"
    )
    assert player(game)["appeal"] == 3 + 9 + 3
    game = Game.from_json(game.to_json())
    assert "Unicorn" in str(game) and "<svg" in picture(game.view(None))
    play(game, "end-turn", "x-token build", "end-turn", "cards")
    assert (decision(game), len(player(game)["hand"])) == ("clever", 3)

    game, bot = Game.new(2, seed=1, maps="meadow", packs=["toy"], turn_limit=5), bots.make("easy")
    assert {901, 902} <= set(game.edition.cards)
    while not game.over:
        game.play(bot.choose(game))

    assert 901 not in Game.new(2).edition.cards
    stored = (SAMPLES / "playthrough.txt").read_text(encoding="utf-8").splitlines()
    assert playthrough() == stored


def test_a_file_that_names_an_unknown_pack_says_so():
    with pytest.raises(ValueError, match=r"^packs: 'dragons' is not one of"):
        Game.from_position({"players": [{}], "packs": ["dragons"]})


def test_a_base_game_writes_no_new_key():
    game = Game.new(2, seed=1, maps="deal", marine_worlds=False, map_sets=["base"])
    assert game.edition is BASE and game.to_json() == Game.new(2, seed=1, maps="deal").to_json()
    assert not {"marine_worlds", "map_sets", "packs"} & set(json.loads(game.to_json())["new"])


@pytest.mark.parametrize(
    "zoo",
    [
        {"hand": [529]},
        {"final_cards": [12]},
        {"variants": {"build": 4}},
        {"kept_tiles": ["any-icon"]},
        {"universities": ["science-bird"]},
        {"partner_zoos": ["asia", "asia"]},
        {"buildings": [{"type": "small-aquarium", "cells": ["a1", "a2"]}]},
    ],
)
def test_what_belongs_to_the_expansion_is_refused_without_it(zoo):
    assert zoo.keys() <= player(table(zoo, marine_worlds=True)).keys()
    with pytest.raises(ValueError, match=rf"^players\[0\].{next(iter(zoo))}"):
        table(zoo)


@pytest.mark.parametrize(
    "zoo",
    [
        {"stored": [401]},
        {"rescued": [401]},
        {"continents_claimed": ["asia"]},
        {"stored": [401, 402, 403, 404], "map": "11"},
        {"rescued": [519], "map": "10"},
        {"rescued": [201], "map": "10"},
        {"marks": [402]},
        {"marks": [201]},
        {"marks": [405, 405]},
    ],
)
def test_a_holding_that_cannot_be_is_refused_by_its_field(zoo):
    display = [405, 201] if "marks" in zoo else []
    with pytest.raises(ValueError, match=rf"^players\[0\].{next(iter(zoo))}: "):
        table(zoo, display=display, deck=[402] if "marks" in zoo else [])


def test_the_draft_passes_cards_to_the_next_seat_and_comes_before_slots_and_hands():
    game = Game.new(3, seed=2, marine_worlds=True)
    assert all(not zoo["hand"] and not zoo["final_cards"] for zoo in game.position()["players"])
    dealt, picked = offers(game), [[], [], []]
    assert len({card for offer in dealt for card in offer}) == 9
    for _ in range(2):
        before = offers(game)
        for one in range(3):
            picked[one].append(before[one][0])
            game.play(f"draft {before[one][0]}", one)
        passed = [before[one - 1][1:] for one in range(3)]
    assert decision(game) == "keep-action-cards"
    assert [offer[:3] for offer in offers(game)] == [picked[n] + passed[n] for n in range(3)]
    finish_set_up(game)
    zoos = game.position()["players"]
    assert all(len(zoo["variants"]) == 2 and zoo["actions"][0] == "animals" for zoo in zoos)
    assert len({tuple(zoo["actions"]) for zoo in zoos}) > 1
    assert [len(tiles) for tiles in game.position()["bonus_tiles"].values()] == [2, 2, 1]


def test_three_cards_of_one_action_get_a_fourth_of_another():
    sizes = set()
    for seed in range(300):
        (offer,) = offers(Game.new(1, seed=seed, marine_worlds=True))
        actions = [card[:-2] for card in offer]
        sizes.add(len(offer))
        assert len(set(actions)) > 1 and (len(offer) == 4) == (len(set(actions[:3])) == 1)
    assert sizes == {3, 4}


def test_waves_in_the_first_display_do_nothing():
    games = [Game.new(1, seed=seed, marine_worlds=True).position() for seed in range(20)]
    assert any(529 <= card <= 554 for position in games for card in position["display"])
    assert all(position["discard"] == [] for position in games)


def dealt_maps(game):
    return [name for zoo in game.view(None)["players"] for name in zoo["map_offer"]]


def test_a_deal_holds_one_version_of_each_map_and_all_versions_come_up():
    seen = set()
    for seed in range(40):
        maps = dealt_maps(Game.new(4, seed, "deal", map_sets=["alternative", "base"]))
        assert len({name.removesuffix("a") for name in maps}) == 8
        seen.update(maps)
    assert len(seen) == 16


@pytest.mark.parametrize(
    "arguments",
    [
        {"players": 2, "maps": "deal", "map_sets": ["pack-1"]},
        {"players": 4, "maps": "draft", "map_sets": ["pack-2"]},
        {"players": 1, "challenge": True, "map_sets": ["pack-2", "tournament"]},
        {"players": 2, "maps": "deal", "map_sets": []},
        {"players": 2, "map_sets": ["pack-3"]},
        {"players": 2, "map_sets": "base"},
    ],
)
def test_sets_with_too_few_maps_or_no_such_sets_are_refused(arguments):
    with pytest.raises(ValueError, match=r"^map_sets: "):
        Game.new(**arguments)


def test_a_map_can_be_named_without_its_set_and_changes_no_card_of_the_deal():
    plain, named = (
        Game.new(2, seed=3, maps=maps).position() for maps in (["1", "1"], ["1a", "T1"])
    )
    assert (plain["deck"], plain["display"]) == (named["deck"], named["display"])


def test_on_the_lagoon_a_person_is_found_and_four_of_nine_cards_are_kept():
    game = Game.new(2, seed=3, maps=["14", "A"])
    zoo = player(game)
    assert len(zoo["hand"]) == 9 and game.edition.cards[zoo["known"][0]].person
    assert len(player(finish_set_up(game))["hand"]) == 4


def test_a_challenge_with_the_expansion_uses_all_tiles_and_six_maps_through_saved_games():
    game = Game.new(1, seed=4, challenge=True, marine_worlds=True, map_sets=MAP_SETS, turn_limit=2)
    for _ in range(2):
        game = Game.from_json(play_out(game, random.Random(1)).to_json()).next_in_challenge()
    challenge = Game.from_json(game.to_json()).position()["challenge"]
    assert len(set(challenge["tiles"])) == 15
    assert len({name.removesuffix("a") for name in challenge["maps"]}) == 6


@pytest.mark.parametrize("seed", range(12))
def test_every_move_has_a_number_and_an_observation_holds_only_what_the_seat_knows(seed):
    chance = random.Random(seed)
    if seed < 3:
        game = Game.new(seed + 1, seed, "deal", marine_worlds=True, map_sets=MAP_SETS)
    else:
        game = Game.from_position(expanded_position(chance))
    numbering, observer = numbering_of(game.edition), Observer(game.players, game.edition)
    for _ in range(60):
        if game.over:
            break
        viewer = chance.randrange(game.players)
        assert set(edition_of(game.view(viewer)).packs) <= set(game.edition.packs)
        assert sorted(map(str, numbering.numbered_moves(state_of(game)).values())) == sorted(
            texts(game)
        )
        seen = observer.observe(state_of(game), viewer)
        assert seen == observer.observe(state_of(game.redeal(viewer, 1)), viewer)
        game.play(eager_move(chance, game.moves()))


def test_the_mascot_statue_is_scored_last_and_the_sheet_keeps_that_after_loading():
    statue = seat(appeal=50, sponsors=[274])
    overtakes = seat(appeal=48, sponsors=[214], x_tokens=3)
    game = table(statue, overtakes, seat(appeal=51), marine_worlds=True, last_turns=1)
    assert game.view(0)["players"][0]["if_ended"]["appeal"] == 54
    play(game, "x-token build", "end-turn")
    sheet = Game.from_json(game.to_json()).score_sheet()[0]
    assert (sheet["before"]["appeal"], sheet["end_scoring"][0]["amount"], sheet["appeal"]) == (
        50,
        4,
        54,
    )


def test_the_sheet_knows_the_appeal_before_scoring_when_the_track_reaches_its_limit():
    game = table(seat(appeal=112, sponsors=[214], x_tokens=3), last_turns=1)
    play(game, "x-token build", "end-turn")
    for one in (game, Game.from_json(game.to_json())):
        assert (one.score_sheet()[0]["before"]["appeal"], one.score_sheet()[0]["appeal"]) == (
            112,
            113,
        )


def test_if_it_ended_now_counts_the_better_final_card_for_its_owner_alone():
    game = table(seat(reputation=9, final_cards=[1, 7]))
    assert [game.view(n)["players"][0]["if_ended"]["conservation"] for n in (0, 1)] == [2, 0]
