"""Write the playthroughs in tests/samples/engine anew: `python -m tests.engine.make_samples`.

Do that only for a change of the rules that is meant. The JSON samples beside it are files of
earlier releases, so they are written only if they are missing.
"""

import json
import zlib
from pathlib import Path
from random import Random

from arknova import Game
from arknova.engine.rules.flow.loop import moves_despite_venom
from arknova.game import replay, state_of
from tests.engine.kit import building, play, seat, table

SAMPLES = Path(__file__).parents[1] / "samples" / "engine"
IDLE = ("done", "break", "x-token", "harbor", "sell")
BASE_GAMES = [
    {"players": 1, "seed": 1, "maps": ["4"], "start_appeal": 10},
    {"players": 2, "seed": 2**100, "maps": "deal", "turn_limit": 60},
    {"players": 3, "seed": 3, "maps": "draft", "rules": "kurzregel", "turn_limit": 15},
    {"players": 4, "seed": 4, "maps": ["A", "0", "7", "8"], "turn_limit": 50},
]
EVERYTHING = {"marine_worlds": True, "map_sets": ["base", "alternative", "pack-1", "pack-2"]}
EXPANDED_GAMES = [
    {"players": 1, "seed": 5, "maps": ["14"], "marine_worlds": True},
    {"players": 2, "seed": 6, "maps": ["11", "T1"], "turn_limit": 30},
    {"players": 4, "seed": 7, "maps": "deal", "turn_limit": 25, **EVERYTHING},
]


def playthrough(games=BASE_GAMES):
    """Games as text, a line for each turn: its moves, then a checksum of the position after it.

    The choices use `Random.random` alone, and so are the same in every version of Python.
    """
    lines = []
    for arguments in games:
        game, chance, moves = Game.new(**arguments), Random(1), []
        lines.append(json.dumps(arguments))
        while not game.over:
            turn, legal = (
                game.turn,
                sorted(map(str, moves_despite_venom(state_of(game), game.seat))),
            )
            busy = [move for move in legal if not move.startswith(IDLE)] or legal
            legal = busy if chance.random() < 0.8 else legal
            moves.append(legal[int(chance.random() * len(legal))])
            replay(game, moves[-1])
            if game.turn != turn or game.over:
                checksum = zlib.crc32(json.dumps(game.position(), sort_keys=True).encode())
                lines.append(f"{turn}: {', '.join(moves)} [{checksum:08x}]")
                moves = []
        lines.append(f"scores {game.scores()}, winners {game.winners()}")
    return lines


def saved_games():
    set_up = Game.new(2, seed=1, maps="deal")
    set_up.play(set_up.moves(1)[0], 1)

    zoo = seat("animals", hand=[513, 401], sponsors=[213, 249], final_cards=[1, 2])
    in_turn = table(zoo, seat(map="4", hand=[201], known=[201]), seed=5)
    play(in_turn, "animals", "play 513", "resolve perception-4")

    finished = Game.new(1, seed=1, challenge=True)
    while not finished.over:
        finished.play(finished.moves()[-1])
    following = finished.next_in_challenge()
    following.play(following.moves()[0])
    draft = Game.new(2, seed=1, maps=["9", "5a"], marine_worlds=True)
    draft.play(draft.moves()[0])
    diver = seat(
        "animals", map="11", hand=[544], stored=[401], marks=[405], variants={"animals": 4}
    )
    diver |= {
        "kept_tiles": ["any-icon"],
        "buildings": [building("large-aquarium", "e3 f2 f3 f4 f5")],
    }
    reef = table(diver, marine_worlds=True, display=[405], seed=5)
    play(reef, "animals", "play 544")
    return {
        "draft": draft,
        "reef-redealt": reef.redeal(1, 1),
        "set-up": set_up,
        "turn": in_turn,
        "redealt": in_turn.redeal(1, 1),
        "finished": finished,
        "challenge": following,
    }


def main():
    for name, games in (("playthrough", BASE_GAMES), ("playthrough-expanded", EXPANDED_GAMES)):
        lines = "\n".join(playthrough(games)) + "\n"
        (SAMPLES / f"{name}.txt").write_text(lines, encoding="utf-8")
    for name, game in saved_games().items():
        path = SAMPLES / f"{name}-v1.json"
        if not path.exists():
            sample = {
                "saved": json.loads(game.to_json()),
                "position": game.position(),
                "moves": [str(move) for move in game.moves()],
            }
            path.write_text(json.dumps(sample) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
