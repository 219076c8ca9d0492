"""Records `release.json`: what the bots and environments of release 0.1.0 do.

Run it with that release installed. It is the only one that has `arknova.bots.inner`.
"""

import hashlib
import json
import random
from pathlib import Path

from arknova import Game, bots
from arknova.bots.inner.features import write_positions
from arknova.bots.inner.search import cards_in_sight
from arknova.bots.network import shipped
from arknova.env import ACTIONS, env
from arknova.game import state_of

GAMES = [
    ({"players": 1, "seed": 1, "maps": ["4"], "start_appeal": 10}, ["medium"]),
    ({"players": 2, "seed": 2, "maps": "deal"}, ["medium", "yardstick"]),
    (
        {"players": 3, "seed": 3, "maps": "draft", "rules": "kurzregel"},
        ["easy", "medium", "random"],
    ),
    ({"players": 4, "seed": 4, "maps": ["A", "0", "5", "8"], "peaceful": True}, ["easy"] * 4),
]
JUDGED_TURNS = (1, 14, 27, 60)
EXPERT_TURNS = (9, 22)


def judged(game):
    state, seat = state_of(game), game.seat
    known = cards_in_sight(state, seat)
    data, (estimate,) = write_positions([state], seat, known)
    forecast = [round(float(part[0]), 4) for part in shipped().judge([state], seat, known)]
    return {"inputs": data.hex(), "estimate": round(estimate, 6), "forecast": forecast}


def played(options, names):
    game, moves, positions, expert, turn = Game.new(**options), [], {}, {}, 0
    while not game.over:
        if game.turn != turn and game.turn in JUDGED_TURNS:
            positions[len(moves)] = judged(game)
        if game.turn in EXPERT_TURNS and game.players < 3 and len(game.moves()) > 1:
            expert[len(moves)] = str(bots.make("expert", 7).choose(game))
        turn = game.turn
        moves.append(str(bots.make(names[game.seat], 7).choose(game)))
        game.play(moves[-1])
    return {
        "options": options,
        "bots": names,
        "moves": ",".join(moves),
        "positions": positions,
        "expert": expert,
    }


def episode(players):
    """A digest of the spaces, and of all that every agent observes in a random game."""
    table, chance = env(players, maps="deal", turn_limit=30, reward="score"), random.Random(players)
    table.reset(seed=players)
    digest = hashlib.sha256(table.observation_space("player_0")["observation"].high.tobytes())
    for _ in table.agent_iter():
        seen, reward, over, *_ = table.last()
        digest.update(seen["observation"].tobytes() + seen["action_mask"].tobytes())
        digest.update(str(reward).encode())
        legal = seen["action_mask"].nonzero()[0]
        table.step(None if over else legal[int(chance.random() * len(legal))])
    return digest.hexdigest()


sample = {
    "games": [played(*game) for game in GAMES],
    "actions": hashlib.sha256("\n".join(ACTIONS).encode()).hexdigest(),
    "episodes": {players: episode(players) for players in (1, 2, 3, 4)},
}
Path(__file__).with_name("release.json").write_text(json.dumps(sample, indent=1) + "\n")
