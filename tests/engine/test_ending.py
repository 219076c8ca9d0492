"""The end of a game, ties, and the solo challenge."""

import random
from itertools import pairwise

import pytest

from arknova import Game
from tests.engine.kit import (
    decision,
    finish_set_up,
    pass_turn,
    play,
    play_out,
    player,
    seat,
    solo,
    table,
    texts,
)


def after_last_turn(*seats):
    game = table(*seats, last_turns=1)
    pass_turn(game)
    assert game.over
    return game


def test_the_highest_score_wins_even_below_zero():
    game = after_last_turn(seat(appeal=50, conservation=9), seat(appeal=60, map_bonuses=[0, 1]))
    assert (game.scores(), game.winners()) == ([-46, -54], [0])


def test_a_tie_goes_to_the_one_who_supported_more_projects():
    game = after_last_turn(
        seat(appeal=80, conservation=18, map_bonuses=[0]),
        seat(appeal=74, conservation=20, map_bonuses=[0, 1]),
        seat(map_bonuses=[0, 1, 2]),
    )
    assert (game.scores()[:2], game.winners()) == ([10, 10], [1])


def test_players_tied_in_score_and_projects_all_win():
    assert after_last_turn(seat(appeal=9), seat(appeal=8), seat(appeal=9)).winners() == [0, 2]


def test_nobody_has_won_before_the_end():
    game = table(seat(appeal=113, conservation=41))
    assert game.winners() == game.position()["winners"] == []
    with pytest.raises(ValueError, match="not over"):
        game.score_sheet()


def test_a_finished_game_has_no_decision_left():
    game = after_last_turn(seat(), seat())
    assert (game.moves(), game.moves(1), game.deciding) == ([], [], [])
    assert game.view(0)["decision"] is None


def test_the_score_sheet_says_where_the_points_came_from():
    game = table(
        seat("association", animals=[404, 405], final_cards=[6], sponsors=[214], x_tokens=2),
        last_turns=1,
    )
    play(game, "association", "reputation", "end-turn")
    sheet = game.score_sheet()[0]
    assert sheet["end_scoring"] == [
        {"card": 214, "resource": "appeal", "amount": 2},
        {"card": 6, "resource": "conservation", "amount": 4},
    ]
    assert (sheet["appeal"], sheet["target"], sheet["score"]) == (2, 106, -104)


def test_aimless_play_ends_at_the_turn_limit():
    game = finish_set_up(Game.new(3, seed=1, turn_limit=4))
    while not game.over:
        pass_turn(game)
    assert game.turn == 12


@pytest.mark.parametrize(("appeal", "winners"), [(64, [0]), (63, [])])
def test_a_solo_game_is_won_with_a_score_of_zero(appeal, winners):
    game = solo(seat(appeal=appeal, conservation=20), turn=27)
    pass_turn(game)
    assert game.over and game.winners() == winners


def test_a_solo_game_has_27_turns_and_five_breaks():
    game, chance, breaks = Game.new(1, seed=2), random.Random(2), []
    while not game.over:
        turn = game.turn
        events = game.play(chance.choice(game.moves()), record=True)
        breaks += [turn for event in events if event["kind"] == "break"]
    assert (game.turn, breaks) == (27, [7, 13, 18, 22, 25])


def challenge(seed):
    """The position at the start and the finished game, for each of the three games."""
    game, chance, games = (
        Game.new(1, seed, start_appeal=10, challenge=True),
        random.Random(seed),
        [],
    )
    for number in range(3):
        game = game.next_in_challenge() if number else game
        assert decision(game) == "choose-map"
        games.append((game.position(), texts(game), play_out(game, chance)))
    return games


@pytest.mark.parametrize("seed", range(4))
def test_a_challenge_goes_on_with_what_the_last_game_left(seed):
    games = challenge(seed)
    for (_, _, finished), (start, _, _) in pairwise(games):
        end, zoo = finished.position(), player(finished)
        assert start["display"] + start["deck"] == end["deck"]
        assert start["final_deck"] == end["final_deck"]
        used = [
            end[key] for key in ("discard", "display", "base_projects", "projects", "out_of_play")
        ]
        used += [zoo[key] for key in ("hand", "animals", "sponsors", "final_cards")]
        used += zoo["pouched"].values()
        assert start["out_of_play"] == sorted(card for pile in used for card in pile)
        assert not set(start["base_projects"]) & set(start["out_of_play"])
        assert start["players"][0]["appeal"] == 10
    assert games[2][0]["challenge"]["scores"] == [game.scores()[0] for _, _, game in games[:2]]


@pytest.mark.parametrize("seed", range(4))
def test_a_challenge_uses_six_maps_and_all_nine_tiles(seed):
    games = challenge(seed)
    assert len({offer for _, offers, _ in games for offer in offers}) == 6
    first, second, third = ({*p["bonus_tiles"]["5"], *p["bonus_tiles"]["8"]} for p, _, _ in games)
    assert (len(first | second), len(third), len(first | second | third)) == (8, 4, 9)


def test_a_challenge_goes_on_alike_after_saving():
    finished = challenge(1)[0][2]
    following = finished.next_in_challenge()
    assert Game.from_json(finished.to_json()).next_in_challenge().position() == following.position()
    following.play(following.moves()[0])
    assert Game.from_json(following.to_json()).position() == following.position()


def test_only_a_finished_first_or_second_game_of_a_challenge_has_a_next():
    for game, why in [
        (Game.new(1, seed=1, challenge=True), "not over"),
        (challenge(1)[2][2], "three games"),
        (after_last_turn(seat(), seat()), "not part"),
    ]:
        with pytest.raises(ValueError, match=why):
            game.next_in_challenge()


def test_cards_out_of_play_stay_out_except_base_projects_for_assertion():
    enclosure = {"type": "enclosure-4", "cells": ["d3", "d4", "e3", "e4"]}
    zoo = seat("animals", hand=[432], upgraded=["animals"], buildings=[enclosure])
    game = solo(zoo, out_of_play=[112, 401])
    assert 401 not in game.position()["deck"]
    play(game, "animals", "play 432", "take 112")
    assert (player(game)["hand"], game.position()["out_of_play"]) == ([112], [401])
