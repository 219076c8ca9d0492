import pytest

from arknova import Game
from tests.engine.kit import ACTIONS, building, decision, finish_set_up, player, texts

ADVANCED = set("12345678")


@pytest.mark.parametrize(
    ("players", "break_in", "base_projects", "appeal"),
    [(1, None, 3, [20]), (2, 9, 3, [0, 1]), (3, 12, 3, [0, 1, 2]), (4, 15, 4, [0, 1, 2, 3])],
)
def test_the_table_is_laid_for_the_number_of_players(players, break_in, base_projects, appeal):
    position = finish_set_up(Game.new(players, seed=1)).position()
    assert (position["turn"], position["to_move"], position["break_in"]) == (1, 0, break_in)
    assert len(position["base_projects"]) == base_projects
    assert [one["appeal"] for one in position["players"]] == appeal
    assert [len(tiles) for tiles in position["bonus_tiles"].values()] == [2, 2]
    assert (len(position["partner_zoos"]), len(position["universities"])) == (5, 3)
    assert len(position["deck"]) == 212 - 6 - 8 * players
    assert len(position["discard"]) == 4 * players
    for one in position["players"]:
        tracks = [one[key] for key in ("money", "conservation", "reputation", "x_tokens")]
        assert tracks == [25, 0, 1, 0]
        assert (one["workers"], len(one["hand"]), len(one["final_cards"])) == (1, 4, 2)
        assert one["actions"][0] == "animals" and sorted(one["actions"]) == ACTIONS


def test_each_seat_has_its_own_order_of_action_cards():
    games = [Game.new(2, seed) for seed in range(200)]
    assert len({tuple(player(game)["actions"]) for game in games}) == 24
    assert any(player(game, 0)["actions"] != player(game, 1)["actions"] for game in games)


def test_everyone_keeps_four_of_eight_cards_before_the_display_is_turned_up():
    game = Game.new(3, seed=2)
    assert (game.turn, game.deciding, decision(game)) == (0, [0, 1, 2], "opening-hand")
    for _ in range(12):
        assert game.view(0)["display"] == [None] * 6
        assert texts(game) == [f"discard {card}" for card in player(game, game.seat)["hand"]]
        seen = game.reveals
        game.play(game.moves()[0])
    assert game.turn == 1 and game.reveals > seen
    assert None not in game.view(0)["display"]


def test_two_players_block_one_level_of_each_base_project():
    game = Game.new(2, seed=3)
    row = game.position()["base_projects"]
    assert game.view(None)["blocked"] == {str(card): level for level, card in enumerate(row)}
    assert [Game.new(players, seed=3).view(None)["blocked"] for players in (1, 3, 4)] == [{}] * 3


def test_only_map_a_starts_with_buildings():
    game = Game.new(2, seed=1, maps=["A", "0"])
    assert player(game)["buildings"] == [
        building("enclosure-3", "a5 a6 b6"),
        building("kiosk", "a4"),
    ]
    assert player(game, 1)["buildings"] == []


@pytest.mark.parametrize(("maps", "given"), [(None, "AA"), ("0", "00"), (("A", "7"), "A7")])
def test_maps_can_be_named(maps, given):
    game = Game.new(2, seed=1, maps=maps)
    assert "".join(one["map"] for one in game.position()["players"]) == given


def test_each_keeps_one_of_two_dealt_maps_before_seeing_a_card():
    game = Game.new(4, seed=5, maps="deal")
    offers = [texts(game, seat) for seat in game.deciding]
    assert {move[-1] for offer in offers for move in offer} == ADVANCED
    for seat in (2, 0, 3, 1):
        assert player(game, seat)["hand"] == []
        game.play(offers[seat][1], seat)
    assert [f"map {one['map']}" for one in game.position()["players"]] == [o[1] for o in offers]
    assert decision(game) == "opening-hand"


def test_in_a_draft_the_last_seat_picks_first_from_one_map_more_than_players():
    game = Game.new(3, seed=5, maps="draft")
    row = texts(game)
    assert len(row) == 4 and {move[-1] for move in row} <= ADVANCED
    for seat in (2, 1, 0):
        assert (game.deciding, texts(game)) == ([seat], row)
        game.play(picked := row.pop(1))
        assert player(game, seat)["map"] == picked[-1]
    assert decision(game) == "opening-hand"


@pytest.mark.parametrize("start_appeal", [20, 10, 0])
def test_the_solo_game_starts_at_its_difficulty_and_without_final_scoring_card_9(start_appeal):
    position = Game.new(1, seed=start_appeal, start_appeal=start_appeal).position()
    assert position["players"][0]["appeal"] == start_appeal
    final_cards = position["final_deck"] + position["players"][0]["final_cards"]
    assert sorted(final_cards) == [1, 2, 3, 4, 5, 6, 7, 8, 10, 11]


def test_the_seed_decides_the_game_and_is_drawn_when_none_is_given():
    assert Game.new(2, seed=4).position() == Game.new(2, seed=4).position()
    assert Game.new(2, seed=4).position()["deck"] != Game.new(2, seed=5).position()["deck"]
    assert Game.new(2).position()["deck"] != Game.new(2).position()["deck"]


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ({"players": 0}, "players"),
        ({"players": 5}, "players"),
        ({"players": "2"}, "players"),
        ({"players": True}, "players"),
        ({"seed": 1.5}, "seed"),
        ({"maps": ["A"]}, "maps"),
        ({"maps": ["A", "99"]}, "maps"),
        ({"maps": [1, 2]}, "maps"),
        ({"maps": "auction"}, "maps"),
        ({"rules": "house"}, "rules"),
        ({"peaceful": "yes"}, "peaceful"),
        ({"players": 1, "start_appeal": -1}, "start_appeal"),
        ({"turn_limit": 0}, "turn_limit"),
        ({"challenge": True}, "challenge"),
        ({"players": 1, "challenge": True, "maps": "A"}, "maps"),
    ],
)
def test_a_bad_argument_is_named(arguments, named):
    with pytest.raises(ValueError, match=f"^{named}: "):
        Game.new(**arguments)
