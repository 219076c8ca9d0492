import hashlib
import random
import re
from pathlib import Path

import numpy as np
import pytest

from arknova import Game
from arknova.engine.editions import BASE
from arknova.engine.encoding.layout import SCORE_OFFSET
from arknova.engine.encoding.observation import Observer
from arknova.engine.model.grid import CELLS
from arknova.engine.model.names import ACTIONS as ACTION_CARDS
from arknova.engine.views.observation import DECISIONS, ICONS, SEAT, TABLE
from arknova.env import ACTIONS, fields, legal_actions, observe
from arknova.env.spaces import observation_box
from arknova.game import state_of

DOCS = Path(__file__).parents[2] / "docs"
NUMBERS = np.array(sorted(BASE.cards))


def decisions(players, seed, turn_limit=45):
    """A random game that builds and plays cards more than chance would."""
    maps = ("deal", "draft", "4")[seed % 3]
    game, chance = Game.new(players, seed, maps, turn_limit=turn_limit), random.Random(seed)
    while not game.over:
        yield game
        moves = game.moves()
        useful = [move for move in moves if move.verb not in ("x-token", "done")]
        game.play(chance.choice(useful or moves))
    yield game


def check_numbers(game):
    legal = legal_actions(game)
    assert list(legal.values()) == game.moves()
    for number, move in legal.items():
        name = ACTIONS[number]
        if move.verb == "target":
            assert str(move) == f"target {(game.seat + int(name.split()[1])) % game.players}"
        elif move.verb == "resolve":
            assert name.startswith("resolve #") or str(move).startswith(name)
        else:
            assert name == str(move)


@pytest.mark.parametrize("seeds", [range(8), pytest.param(range(8, 200), marks=pytest.mark.slow)])
def test_every_legal_move_has_a_number_and_every_observation_is_in_its_space(seeds):
    for seed in seeds:
        players = seed % 4 + 1
        high, observer = observation_box(players).high, Observer(players)
        start, length, _ = TABLE.fields["decision"]
        for game in decisions(players, seed):
            check_numbers(game)
            row = np.frombuffer(observer.observe(state_of(game), game.seat), np.uint8)
            assert (row <= high).all()
            assert row[start : start + length].sum() == (not game.over)


def test_a_victim_is_counted_clockwise_from_the_agent():
    zoo = {"buildings": [{"type": "enclosure-5", "cells": ["d3", "d4", "e2", "e3", "e4"]}]}
    actions = ["build", "association", "cards", "sponsors", "animals"]
    thief = {**zoo, "hand": [456], "partner_zoos": ["africa"], "actions": actions}
    players = [{"appeal": 30}, thief, {"appeal": 30}]
    game = Game.from_position({"to_move": 1, "players": players})
    game.play("animals")
    while game.moves()[0].verb != "target":
        game.play(game.moves()[0])
    named = {ACTIONS[number]: str(move) for number, move in legal_actions(game).items()}
    assert named == {"target +1": "target 2", "target +2": "target 0"}


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_a_redeal_changes_no_observation_and_no_mask(players):
    kept = Observer(players)
    for number, game in enumerate(decisions(players, players, 25)):
        seat = game.seat if number % 2 else number // 2 % players
        other = game.redeal(seat, number)
        assert observe(other, seat).tobytes() == kept.observe(state_of(game), seat)
        if seat == game.seat:
            assert legal_actions(other) == legal_actions(game)


def cards(field):
    return set(NUMBERS[field > 0].tolist())


@pytest.mark.parametrize("players", [1, 3])
def test_the_fields_say_what_the_view_says(players):
    for number, game in enumerate(decisions(players, 6)):
        if number % 7 and not game.over:
            continue
        seat = number % players
        view, seen = game.view(seat), fields(observe(game, seat))
        assert cards(seen["offer"]) == set(view["offer"]) - {None}
        shown = {card: folder for folder, card in enumerate(view["display"], 1) if card}
        assert {card: seen["display"][card == NUMBERS] for card in cards(seen["display"])} == shown
        on_table = (101 + np.flatnonzero(seen["projects"])).tolist()
        assert on_table == sorted(view["base_projects"] + view["projects"])
        assert game.over or DECISIONS[seen["decision"].argmax()] == view["decision"]["kind"]
        until_break = view["solo"]["turns_left"] if view["solo"] else view["break_in"]
        assert seen["break_in"] == until_break
        for away, own in enumerate(seen["seats"]):
            other = (seat + away) % players
            check_seat(own, view["players"][other])
            supported = [int(card) for card, on in view["supporters"].items() if other in on]
            assert (101 + np.flatnonzero(own["supports"])).tolist() == sorted(supported)


def check_seat(own, player):
    for track in ("money", "appeal", "conservation", "reputation", "x_tokens", "workers"):
        assert own[track] == min(player[track], 255)
    assert int(own["score"][0]) - SCORE_OFFSET == player["score"]
    assert [ACTION_CARDS[card] for card in own["slots"].argsort()] == player["actions"]
    assert [ACTION_CARDS[card] for card in np.flatnonzero(own["upgraded"])] == player["upgraded"]
    assert dict(zip(ICONS, own["icons"], strict=True)) == player["icons"]
    assert cards(own["cards"]) == {*player["hand"], *player["final_cards"]} - {None}
    assert own["held"][0] == len(player["hand"])
    played = NUMBERS[NUMBERS > 200][own["played"] > 0].tolist()
    assert played == sorted(player["animals"] + player["sponsors"])
    planes = np.concatenate([own["enclosures"], own["buildings"]]).reshape(8, len(CELLS))
    assert np.count_nonzero(planes) == sum(len(one["cells"]) for one in player["buildings"])
    others = ["kiosk", "pavilion", "petting-zoo", "reptile-house", "aviary"]
    for building in player["buildings"]:
        kind, cells = building["type"], [CELLS.index(cell) for cell in building["cells"]]
        if kind.startswith("enclosure"):
            assert (planes[building["filled"], cells] == int(kind[-1])).all()
        else:
            assert planes[2 + others.index(kind) if kind in others else 7, cells].all()


def test_version_0_keeps_its_actions_and_its_fields():
    """A trained policy relies on both. Changing either needs a new version of the environments."""
    layout = repr((ACTIONS, TABLE.fields, SEAT.fields, DECISIONS))
    assert hashlib.sha256(layout.encode()).hexdigest()[:12] == "5c36843572d2"


def test_the_manual_has_every_field_in_order_and_the_true_numbers():
    manual = (DOCS / "environments.md").read_text(encoding="utf-8")
    listed = re.findall(r"`(\w+)` \((\d+)\)", manual)
    layout = [*TABLE.fields.items(), *SEAT.fields.items()]
    assert listed == [(name, str(length)) for name, (_, length, _) in layout]
    ranges = re.findall(r"(?m)^\| (\d+)-(\d+) \| `([^`]+)`", manual)
    assert [int(first) for first, _, _ in ranges] == [0, *(int(r[1]) + 1 for r in ranges[:-1])]
    assert all(ACTIONS[int(first)] == name for first, _, name in ranges)
    assert int(ranges[-1][1]) == len(ACTIONS) - 1
