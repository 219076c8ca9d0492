"""The base game plays, shows and records what the release did."""

import json
from pathlib import Path

import pytest

from tests.released.playthroughs import checksum, start

SAMPLE = Path(__file__).parents[1] / "samples" / "engine" / "released-v1.jsonl"
GAMES = [json.loads(line) for line in SAMPLE.read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize("entry", GAMES)
def test_moves_events_views_and_positions_are_those_of_the_release(entry):
    game = start(entry)
    for number, (move, recorded) in enumerate(entry["moves"]):
        events = game.play(move, record=True)
        assert checksum(game, game.moves(), events, entry["known"]) == recorded, (number, move)
