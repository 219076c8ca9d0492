"""What earlier releases wrote and played stays as it was."""

import json
import os
import pickle
import random
import subprocess
import sys

import pytest

from arknova import Game
from tests.engine.kit import play, play_out, table, texts
from tests.engine.make_samples import EXPANDED_GAMES, SAMPLES, playthrough

FORMS = {
    "draft": {"new", "moves"},
    "reef-redealt": {"position", "open_turn"},
    "set-up": {"new", "moves"},
    "turn": {"position", "moves"},
    "redealt": {"position", "open_turn"},
    "finished": {"position", "moves"},
    "challenge": {"after", "moves"},
}


def sample(name):
    return json.loads((SAMPLES / f"{name}-v1.json").read_text(encoding="utf-8"))


def stored_playthrough():
    return (SAMPLES / "playthrough.txt").read_text(encoding="utf-8").splitlines()


def in_another_process(code, hash_seed, given=b""):
    environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
    command = [sys.executable, "-c", code]
    return subprocess.check_output(command, input=given, env=environment, cwd=SAMPLES.parents[2])


def test_the_same_seeds_and_moves_give_the_stored_games():
    assert playthrough() == stored_playthrough()


def test_so_they_do_with_marine_worlds_and_the_further_maps():
    stored = (SAMPLES / "playthrough-expanded.txt").read_text(encoding="utf-8")
    assert playthrough(EXPANDED_GAMES) == stored.splitlines()


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_so_they_do_in_another_process_with_another_hash_seed(hash_seed):
    code = "from tests.engine.make_samples import playthrough; print(*playthrough(), sep='\\n')"
    assert in_another_process(code, hash_seed).decode().splitlines() == stored_playthrough()


def test_a_pickled_game_and_move_are_played_in_another_process():
    game = table()
    play(game, "build", "building enclosure-3")
    move = game.moves()[-1]
    code = (
        "import pickle, sys; move, game = pickle.load(sys.stdin.buffer); "
        "game.play(move); print(game.to_json())"
    )
    answer = in_another_process(code, "3", pickle.dumps((move, game)))
    game.play(move)
    assert answer.decode().strip() == game.to_json()


@pytest.mark.parametrize("name", FORMS)
def test_a_stored_game_of_each_form_loads_and_plays_on(name):
    stored = sample(name)
    assert set(stored["saved"]) == {"format", "version", *FORMS[name]}
    game = Game.from_json(json.dumps(stored["saved"]))
    assert (game.position(), texts(game)) == (stored["position"], stored["moves"])
    assert play_out(game, random.Random(1)).over


@pytest.mark.parametrize("name", ["turn", "finished"])
def test_a_stored_position_loads_as_it_was_written(name):
    position = sample(name)["saved"]["position"]
    assert Game.from_position(position).position() == position


@pytest.mark.parametrize(
    ("name", "change", "error"),
    [
        ("turn", {"version": 2}, "version: this game was saved by a newer release"),
        ("turn", {"moves": [[0, "build+5"]]}, r"moves\[0\]: 'build\+5' is not a legal move"),
        ("redealt", {"position": {"players": [{}, {}]}}, "open_turn: damaged"),
    ],
)
def test_a_saved_game_that_cannot_be_played_says_why(name, change, error):
    with pytest.raises(ValueError, match=error):
        Game.from_json(json.dumps(sample(name)["saved"] | change))
