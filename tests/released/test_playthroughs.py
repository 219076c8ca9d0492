"""The base game plays, shows and records what the release did."""

import json
from pathlib import Path

import pytest

from arknova.engine.rules.flow.loop import moves_despite_venom
from arknova.game import replay, state_of
from tests.released.playthroughs import checksum, start

SAMPLE = Path(__file__).parents[1] / "samples" / "engine" / "released-v1.jsonl"
GAMES = [json.loads(line) for line in SAMPLE.read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize("entry", GAMES)
def test_moves_events_views_and_positions_are_those_of_the_release(entry):
    game = start(entry)
    for number, (move, recorded) in enumerate(entry["moves"]):
        events = replay(game, move, record=True)
        legal = moves_despite_venom(state_of(game), game.seat)
        assert checksum(game, legal, events, entry["known"]) == recorded, (number, move)
