"""Records seeded games of a release, and replays them with today's engine.

    PYTHONPATH=RELEASE python -m tests.released.playthroughs 12 > tests/samples/engine/NAME.jsonl

A line is one game: how it starts, its moves, and for each move a checksum of the legal moves and
their order, the events, a view and the position. Keys and events added since are left out of it.
"""

import json
import sys
import zlib
from random import Random

from arknova import Game
from tests.engine.rich import eager_move, rich_position


def start(entry):
    return Game.new(**entry["new"]) if "new" in entry else Game.from_position(entry["position"])


def checksum(game, legal, events, known):
    view = game.view(game.seat)
    if view["decision"]:
        view["decision"].pop("by_conservation", None)
    for player in view["players"]:
        # The release went on counting rock and water that had since been built over.
        for building in player["buildings"] if 219 in player["sponsors"] else []:
            del building["rock"], building["water"]
    players = [{key: one[key] for key in known["player"]} for one in view["players"]]
    seen = {key: view[key] for key in known["view"] if key != "score_sheet"} | {"players": players}
    events = [event for event in events if event["kind"] in known["events"]]
    text = json.dumps([[str(move) for move in legal], events, seen, game.position()])
    return f"{zlib.crc32(text.encode()) & 0xFFFFFF:06x}"


def record(number):
    from arknova.engine.events import KINDS

    chance, players = Random(number), number % 4 + 1
    if number % 3:
        entry, most = {"position": rich_position(chance, players)}, 120
    else:
        maps = chance.choice(["deal", "draft", "4"])
        entry, most = {"new": {"players": players, "seed": number, "maps": maps}}, 250
    game = start(entry)
    view = game.view(0)
    known = {"view": list(view), "player": list(view["players"][0]), "events": list(KINDS)}
    moves = []
    while not game.over and len(moves) < most:
        move = eager_move(chance, game.moves())
        events = game.play(move, record=True)
        moves.append([str(move), checksum(game, game.moves(), events, known)])
    return {**entry, "known": known, "moves": moves}


if __name__ == "__main__":
    for number in range(int(sys.argv[1])):
        print(json.dumps(record(number), separators=(",", ":")))
