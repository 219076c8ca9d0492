"""What the board's edits do to a position, and what it says of the result."""

import random

import pytest

from arknova import Game
from arknova.engine.editions import BASE, MAP_SETS
from arknova.tables.errors import Invalid
from arknova.web.editor import outcomes, piles
from arknova.web.editor.doubts import doubts
from arknova.web.editor.draft import TABLE, Draft
from arknova.wording import Words
from tests.editor.kit import MID_GAME, after

CHEETAH, LION, MEERKAT_DEN = 401, 402, 243
EMPTY_MAP = ("tab 0", "map 0 0")


def buildings(board):
    return [(b["type"], " ".join(b["cells"]), b["filled"]) for b in board.draft.get(0, "buildings")]


def doubted(board):
    found = doubts(board.draft, Words("en").for_edition(board.draft.edition))
    return [doubt.sentence for doubt in found if doubt.owner != TABLE]


def refusal(*edits):
    with pytest.raises(Invalid) as error:
        after(*edits)
    return error.value.sentence(Words("en"))


def test_a_building_is_placed_once_the_tapped_cells_leave_one_way():
    board = after(*EMPTY_MAP, "tool enclosure-2", "cell e3")
    assert (buildings(board), bool(board.marked)) == ([], True)
    board = after(*EMPTY_MAP, "tool enclosure-2", "cell e3", "cell e4")
    assert (buildings(board), board.marked) == ([("enclosure-2", "e3 e4", 0)], 0)


def test_a_tap_on_an_enclosure_occupies_it_and_the_eraser_removes_it():
    built = (*EMPTY_MAP, "tool enclosure-1", "cell e3")
    assert buildings(after(*built, "cell e3")) == [("enclosure-1", "e3", 1)]
    assert buildings(after(*built, "cell e3", "cell e3")) == [("enclosure-1", "e3", 0)]
    assert buildings(after(*built, "tool erase", "cell e3")) == []


def test_a_new_animal_occupies_an_enclosure_unless_one_waits_for_it():
    zoo = {"buildings": [
        {"type": "enclosure-5", "cells": ["d3", "d4", "e2", "e3", "e4"], "filled": 0},
        {"type": "enclosure-4", "cells": ["a1", "a2", "b3", "b4"], "filled": 0},
    ]}  # fmt: skip
    position = {"players": [zoo, {}]}
    board = after(f"add 0 zoo {LION}", position=position)
    assert [filled for *_, filled in buildings(board)] == [0, 1]
    board = after("tab 0", "cell e3", f"add 0 zoo {LION}", position=position)
    assert [filled for *_, filled in buildings(board)] == [1, 0]


def test_a_card_that_is_named_again_moves_and_takes_its_building_along():
    board = after("tab 0", f"add 0 zoo {MEERKAT_DEN}")
    assert board.tool == "sponsor-243"
    zoo = {"sponsors": [243], "buildings": [{"type": "sponsor-243", "cells": ["e3", "e4", "f3"]}]}
    board = after(f"add 1 hand {MEERKAT_DEN}", position={"players": [zoo, {}]})
    assert (board.draft.get(0, "sponsors"), buildings(board)) == ([], [])
    assert board.draft.get(1, "hand") == [MEERKAT_DEN]


def test_a_card_of_a_replayed_position_is_taken_from_its_deck():
    position = Game.from_position({"players": [{}, {}], "deck": [CHEETAH]}).position()
    draft = after(f"add 0 hand {CHEETAH}", position=position).draft
    assert draft.get(TABLE, "deck") == position["deck"][1:]


def test_another_map_replaces_the_starting_buildings_and_keeps_the_rest():
    assert buildings(after("tab 0", "tool pavilion", "cell e3", "map 0 1")) == [
        ("pavilion", "e3", 0)
    ]


def test_ten_conservation_leaves_everyone_one_final_scoring_card():
    draft = after("add 0 final_cards 3", "set 1 conservation 10").draft
    assert [draft.get(seat, "final_cards") for seat in draft.seats] == [[3], [None]]
    assert draft.get(TABLE, "final_cards_chosen")


@pytest.mark.parametrize("players", [1, 3, 4])
def test_the_number_of_players_can_change_in_a_full_position(players):
    draft = after("set -1 to_move 1", f"players -1 {players}", position=MID_GAME).draft
    assert (len(draft.seats), draft.get(0, "money")) == (players, MID_GAME["players"][0]["money"])


@pytest.mark.parametrize(
    ("edits", "sentence"),
    [
        (["set 0 reputation 16"], "That goes only from 1 to 15."),
        (["set 0 money 1e3"], "Please enter a whole number."),
        (["set 0 workers_out.project 2"], "No more workers can be out"),
        ([f"add -1 display {401 + n}" for n in range(7)], "There is room for only 6 cards."),
        (["tab 0", "cell e3"], "First choose a building"),
        (["tab 0", "map 0 9", "tool enclosure-5", "cell a1"], "That building does not fit there."),
        (["add 0 zoo 103"], "The board cannot make that change."),
        (["set 2 money 1"], "The board cannot make that change."),
        (["toggle 0 tokens venom"], "The board cannot make that change."),
    ],
)
def test_an_impossible_edit_is_refused_with_its_reason(edits, sentence):
    assert refusal(*edits).startswith(sentence)


@pytest.mark.parametrize(
    ("edits", "sentence"),
    [
        (["set 0 reputation 10"], "Reputation stops at 9 until Cards is on side II."),
        ([*EMPTY_MAP, f"add 0 zoo {LION}"], "1 animal has no occupied enclosure."),
        (["tab 0", "cell a5"], "1 occupied enclosure has no animal."),
        (["tab 0", "tool kiosk", "cell a3"], "Two kiosks have fewer than two spaces between them."),
        (["tab 0", "tool pavilion", "cell e3"], "The buildings do not all hang together."),
        (["add 0 zoo 243"], "Meerkat Den: its building is not on the map yet."),
        (["add -1 projects 129", "support -1 129 0"], "Each project supported uncovers a bonus"),
    ],
)
def test_what_play_would_not_lead_to_is_pointed_out(edits, sentence):
    (found,) = doubted(after(*edits))
    assert found.startswith(sentence)


MARINE = ("flag -1 marine_worlds", *EMPTY_MAP)


def test_a_sea_animal_is_spread_over_the_aquariums():
    zoo = {"buildings": [
        {"type": "small-aquarium", "cells": ["a1", "a2"]},
        {"type": "large-aquarium", "cells": ["e3", "f2", "f3", "f4", "f5"]},
    ]}  # fmt: skip
    board = after("add 0 zoo 544", position={"marine_worlds": True, "players": [zoo, {}]})
    assert [filled for *_, filled in buildings(board)] == [2, 1]


def test_the_expansion_is_switched_off_only_once_its_parts_are_gone():
    assert refusal(*MARINE, "set 0 variants.build 4", "flag -1 marine_worlds").startswith("First")
    tile = "toggle -1 bonus_tiles.reputation any-icon"
    assert after(*MARINE, tile, tile, "flag -1 marine_worlds").draft.edition is BASE


def test_a_further_map_brings_its_building_and_takes_its_piles_away_again():
    assert buildings(after("map 0 13")) == [("enclosure-2", "e3 e4", 0)]
    assert after("map 0 10", f"add 0 rescued {LION}").draft.view["players"][0]["icons"]["africa"]
    assert after("map 0 10", f"add 0 rescued {LION}", "map 0 1").draft.get(0, "rescued") == []


def test_a_mark_goes_from_player_to_player_and_leaves_with_its_card():
    marked = (*MARINE, f"add -1 display {LION}", f"mark -1 {LION}", f"mark -1 {LION}")
    assert [after(*marked).draft.get(seat, "marks") for seat in (0, 1)] == [[], [LION]]
    assert after(*marked, f"add 0 hand {LION}").draft.get(1, "marks") == []


def finished(players, seed, **options):
    """The positions at the start of each turn of a random game, and at its end."""
    game, chance = Game.new(players, seed, "deal", turn_limit=30, **options), random.Random(seed)
    turn, positions = 0, []
    while not game.over:
        if game.turn != turn:
            turn = game.turn
            positions.append(game.position())
        game.play(chance.choice(game.moves()))
    return positions, game


@pytest.mark.parametrize(
    ("players", "options"), [(1, {}), (2, {}), (4, {"marine_worlds": True, "map_sets": MAP_SETS})]
)
def test_no_position_of_a_real_game_is_doubted(players, options):
    positions, game = finished(players, seed=players, **options)
    for position in positions[::5]:
        assert doubts(Draft(position), Words("en", game.edition)) == []


def test_the_totals_are_what_the_engine_scores_at_the_end():
    zoos = [
        {**zoo, "final_cards": [card]}
        for zoo, card in zip(MID_GAME["players"], (4, 3), strict=True)
    ]
    position = {**MID_GAME, "last_turns": 1, "players": zoos}
    game = Game.from_position(position)
    before = game.scores()
    for move in ("x-token build", "end-turn"):
        game.play(move)
    totals = [total.score for total in outcomes.totals(Draft(position))]
    assert totals == game.scores() != before
    assert [total.score for total in outcomes.totals(Draft(game.position()))] == totals


def test_of_two_final_scoring_cards_the_better_counts():
    zoo = {"reputation": 9, "final_cards": [1, 7]}
    total, unknown = outcomes.totals(Draft({"players": [zoo, {"final_cards": [None, None]}]}))
    assert (total.discarded, total.conservation) == (1, 2)
    assert (unknown.unknown_cards, unknown.conservation) == (1, 0)


def test_a_hint_sees_what_the_board_shows_and_nothing_that_chance_dealt():
    zoos = [{"hand": [CHEETAH, None]}, {"hand": [LION, None]}]
    view = outcomes.game_to_advise(Draft({"players": zoos, "display": [403]})).view(0)
    assert [player["hand"] for player in view["players"]] == [[CHEETAH], [LION, None]]
    assert view["display"] == [403, None, None, None, None, None]


@pytest.mark.parametrize("query", ["löwe", "LOEWE", "lowe ", "lion", "402"])
def test_a_card_is_found_in_either_language_however_it_is_typed(query):
    assert piles.find(Draft.blank(), piles.Pile(0, "hand"), query, "de")[0].number == LION
