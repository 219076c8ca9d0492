"""The price list's bots play as in release 0.1.0, and its weights still judge as they did."""

import json
from pathlib import Path

import pytest

from arknova import Game, bots
from arknova import game as games
from arknova.bots.features.position import layout_of, write_positions
from arknova.bots.learned import NetworkBot
from arknova.bots.network import Network
from arknova.bots.search.turn import cards_in_sight
from arknova.engine.rules.flow.venom import owes_venom
from arknova.game import state_of

SAMPLES = Path(__file__).parents[1] / "samples" / "bots"
GAMES = json.loads((SAMPLES / "release.json").read_text())["games"]
RELEASED = Network.load(Path(__file__).parents[2] / "weights" / "base-game.npz")
each_game = pytest.mark.parametrize("recorded", GAMES, ids=lambda game: "-".join(game["bots"]))


def replay(recorded):
    """Each move's number as text, the game before it, and the move."""
    game = Game.new(**recorded["options"])
    for number, move in enumerate(recorded["moves"].split(",")):
        yield str(number), game, move
        games.replay(game, move)
    assert game.over


@each_game
def test_the_bots_without_a_network_play_the_same_moves(recorded):
    seated = [bots.make(name, 7) for name in recorded["bots"]]
    for number, game, move in replay(recorded):
        bot = seated[game.seat]
        # The release let a player dodge the payment for venom.
        if not isinstance(bot, NetworkBot) and not owes_venom(state_of(game)):
            assert str(bot.choose(game)) == move, f"move {number}"


@each_game
def test_the_released_network_sees_and_foresees_the_same(recorded):
    for number, game, _ in replay(recorded):
        if wanted := recorded["positions"].get(number):
            state, seat = state_of(game), game.seat
            known = cards_in_sight(state, seat)
            data, (estimate,) = write_positions([state], seat, known)
            found = dict(zip(layout_of(state).names, data, strict=True))
            for name, value in zip(RELEASED.inputs, bytes.fromhex(wanted["inputs"]), strict=True):
                assert found.get(name, 0) == value, name
            assert estimate == pytest.approx(wanted["estimate"], abs=1e-5)
            forecast = [part[0] for part in RELEASED.judge([state], seat, known)]
            # The C code rounds the weights; test_weights.py checks the exact arithmetic.
            assert forecast == pytest.approx(wanted["forecast"], abs=2e-2)
