"""In the base game, the bots and the environments do what those of release 0.1.0 did."""

import json
from pathlib import Path

import pytest

from arknova import Game, bots
from arknova import game as games
from arknova.bots.basic import chance_for
from arknova.bots.features.position import layout_of, write_positions
from arknova.bots.learned import Medium
from arknova.bots.network import inputs_of_version_1, shipped
from arknova.bots.search.turn import cards_in_sight
from arknova.engine.rules.flow.venom import owes_venom
from arknova.engine.views.redeal import redeal
from arknova.game import state_of

SAMPLES = Path(__file__).parents[1] / "samples" / "bots"
GAMES = json.loads((SAMPLES / "release.json").read_text())["games"]
each_game = pytest.mark.parametrize("recorded", GAMES, ids=lambda game: "-".join(game["bots"]))


def replay(recorded):
    """Each move's number as text, the game before it, and the move."""
    game = Game.new(**recorded["options"])
    for number, move in enumerate(recorded["moves"].split(",")):
        yield str(number), game, move
        games.replay(game, move)
    assert game.over


def plays(bot, game, move):
    """Between lines of one value, the network's rounding decides, and that differs by processor."""
    chosen, state, seat = str(bot.choose(game)), state_of(game), game.seat
    if chosen == move or not isinstance(bot, Medium):
        return chosen == move
    world = redeal(state, seat, chance_for(bot.seed, state, seat).next_seed())
    values = {str(line.moves[0]): line.value for line in bot.search(world, seat).best(world, seat)}
    return values[chosen] == pytest.approx(values[move], abs=1e-4)


@each_game
def test_the_bots_play_the_same_moves(recorded):
    seated = [bots.make(name, 7) for name in recorded["bots"]]
    for number, game, move in replay(recorded):
        # The release let a player dodge the payment for venom.
        if not owes_venom(state_of(game)):
            assert plays(seated[game.seat], game, move), f"move {number}"


@pytest.mark.parametrize("recorded", GAMES[:2], ids=["solo", "duel"])
def test_the_expert_plays_the_same_moves(recorded):
    expert, wanted = bots.make("expert", 7), recorded["expert"]
    same = [plays(expert, game, wanted[n]) for n, game, _ in replay(recorded) if n in wanted]
    assert same == [True] * len(wanted) != []


@each_game
def test_the_network_sees_and_foresees_the_same(recorded):
    for number, game, _ in replay(recorded):
        if wanted := recorded["positions"].get(number):
            state, seat = state_of(game), game.seat
            known = cards_in_sight(state, seat)
            data, (estimate,) = write_positions([state], seat, known)
            found = dict(zip(layout_of(state).names, data, strict=True))
            released = bytes.fromhex(wanted["inputs"])
            assert found == dict(zip(inputs_of_version_1(), released, strict=True))
            assert estimate == pytest.approx(wanted["estimate"], abs=1e-5)
            forecast = [part[0] for part in shipped().judge([state], seat, known)]
            assert forecast == pytest.approx(wanted["forecast"], abs=1e-3)
