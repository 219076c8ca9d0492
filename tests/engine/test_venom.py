"""The payment for venom cannot be dodged."""

import json
import random

import pytest

from arknova import Game, IllegalMove
from arknova.engine.model.moves import END_TURN
from arknova.engine.rules.flow.loop import moves_despite_venom
from arknova.engine.rules.flow.venom import Search, owes_venom
from arknova.game import replay, state_of
from tests.engine.kit import building, play, player, seat, table, texts
from tests.engine.rich import eager_move, expanded_position


def bitten(money, strongest=None, **keys):
    return table(seat(strongest, money=money, tokens={"animals": ["venom"]}, **keys))


def test_only_buildings_that_leave_the_payment_are_on_offer():
    game = bitten(4, "build", map="0")
    game.play("build")
    assert "building enclosure-1" in texts(game) and "building enclosure-3" not in texts(game)


def test_a_placement_bonus_can_save_a_line():
    game = bitten(2, "build", map="1")
    play(game, "build", "building pavilion")
    assert "place a6" in texts(game) and "place a1" not in texts(game)


def test_the_harbor_must_be_used_if_nothing_else_pays():
    game = bitten(0, map="4", hand=[401], buildings=[building("pavilion", "a6")])
    game.play("x-token build")
    assert texts(game) == ["harbor 401"]


def test_using_the_poisoned_card_costs_nothing():
    game = bitten(0)
    assert "x-token animals" in texts(game) and "x-token build" not in texts(game)


def test_after_something_hidden_is_seen_a_player_who_is_short_pays_what_they_have():
    game = table(seat(money=1, tokens={"animals": ["venom"]}))
    play(game, "cards", "end-turn")
    assert player(game)["money"] == 0


def test_a_stored_game_that_dodged_the_payment_still_opens_and_replays():
    position = bitten(2).position()
    moves = ["build", "building pavilion", "place a3"]
    saved = {"format": "arknova-game", "version": 1, "position": position}
    loaded = Game.from_json(json.dumps(saved | {"moves": [[0, move] for move in moves]}))
    game = Game.from_position(position)
    play(game, *moves[:2])
    with pytest.raises(IllegalMove, match="venom"):
        game.play(moves[2])
    replay(game, moves[2])
    assert game.position() == loaded.position() and texts(loaded) == ["end-turn"]


def can_pay(game, move, budget):
    """The rule as it is written, by trying every line."""
    state = state_of(game)
    if move is END_TURN:
        return state.players[state.to_move].money >= 2
    budget[0] -= 1
    after = game.copy()
    replay(after, move)
    if budget[0] < 0 or after.reveals != game.reveals or not owes_venom(state_of(after)):
        return True
    following = moves_despite_venom(state_of(after), after.seat)
    return any(can_pay(after, one, budget) for one in reversed(following))


def test_moving_buildings_is_allowed_as_by_a_full_search_but_without_one():
    zoo = [building("enclosure-1", cell) for cell in ("a1", "a2", "a3", "a4")]
    mover = seat("sponsors", money=0, tokens={"animals": ["venom"]}, hand=[280], buildings=zoo)
    game = table(mover | {"map": "0"}, marine_worlds=True)
    for move in ("sponsors", "play 280", "resolve move-buildings-3"):
        replay(game, move)
    lifts = [move for move in moves_despite_venom(state_of(game), 0) if move.verb == "lift"]
    search = Search()
    assert len(lifts) == 4
    assert all(can_pay(game, move, [400]) for move in lifts)
    assert all(search.may_pay(state_of(game), move) for move in lifts) and search.positions == 0


@pytest.mark.parametrize("seed", range(25))
def test_the_engines_shortcuts_allow_what_a_full_search_allows(seed):
    chance = random.Random(seed)
    position = expanded_position(chance, players=2)
    zoo = position["players"][position["to_move"]]
    zoo |= {"money": chance.randint(0, 16), "tokens": {zoo["actions"][0]: ["venom"]}}
    game = Game.from_position(position)
    assert owes_venom(state_of(game))
    while not game.over and owes_venom(state_of(game)) and game.deciding == [position["to_move"]]:
        every = moves_despite_venom(state_of(game), game.seat)
        assert game.moves() == ([move for move in every if can_pay(game, move, [400])] or every)
        game.play(eager_move(chance, game.moves()))
