import random

import pytest

from arknova import Game
from arknova.drawing.residents import changes, residents
from arknova.drawing.tiles import tiles
from arknova.engine.editions import FULL
from arknova.tables import LoggedTurn
from arknova.web.table.housing import housing_changes

FENNEC, CARACAL, CHEETAH, SLOW_WORM, CLOWNFISH, MANTA = 405, 404, 401, 488, 530, 543
SMALL, OTHER_SMALL, LARGE, HOUSE = "a1 a2", "c4 c5", "d3 d4 e2 e3 e4", "g4 g5 h5 i4 i5"


def drawn(buildings, animals, *events):
    """Who is drawn where, in a zoo of `(type, cells, filled)` after these events."""
    zoo = [
        {"type": kind, "cells": cells.split(), "filled": filled, "rock": 0, "water": 0}
        | {"holds": int(kind[-1]) if kind.startswith("enclosure") else 0}
        for kind, cells, filled in buildings
    ]
    housed = residents({"buildings": zoo, "animals": animals}, FULL, changes(events))
    return {cells: list(inside) for (_, cells, _), inside in zip(buildings, housed, strict=True)}


def event(kind, card=None, cells="", **more):
    cards = {"cards": [card]} if card else {}
    return {"kind": kind, "seat": 0, "cells": cells.split(), **cards, **more}


def test_an_animal_is_drawn_where_it_was_put_though_a_smaller_enclosure_would_do():
    zoo = [("enclosure-2", SMALL, 1), ("enclosure-5", LARGE, 1)]
    for first, second in [(FENNEC, CARACAL), (CARACAL, FENNEC)]:
        events = event("play", first, LARGE), event("play", second, SMALL)
        assert drawn(zoo, [first, second], *events) == {LARGE: [first], SMALL: [second]}


def test_when_a_release_empties_anothers_enclosure_that_animal_takes_the_vacant_place():
    zoo = [("enclosure-2", SMALL, 0), ("enclosure-5", LARGE, 1)]
    played = event("play", FENNEC, LARGE), event("play", CARACAL, SMALL)
    released = event("release", FENNEC), event("empty", cells=SMALL)
    assert drawn(zoo, [CARACAL], *played, *released) == {SMALL: [], LARGE: [CARACAL]}


def test_an_animal_that_moves_is_drawn_in_its_house_and_the_others_stay():
    zoo = [("enclosure-2", SMALL, 0), ("enclosure-2", OTHER_SMALL, 1), ("reptile-house", HOUSE, 0)]
    played = event("play", SLOW_WORM, SMALL), event("play", FENNEC, OTHER_SMALL)
    moved = event("move-animal", SLOW_WORM, name="reptile-house"), event("empty", cells=SMALL)
    assert drawn(zoo, [SLOW_WORM, FENNEC], *played, *moved) == {
        SMALL: [],
        OTHER_SMALL: [FENNEC],
        HOUSE: [SLOW_WORM],
    }


def test_the_animals_of_an_opened_position_get_enclosures_that_fit_and_keep_them():
    def zoo(filled):
        return [
            ("enclosure-5", LARGE, 1),
            ("enclosure-2", SMALL, filled),
            ("enclosure-2", OTHER_SMALL, 1),
        ]

    before = drawn(zoo(1), [FENNEC, CARACAL, CHEETAH])
    assert before == {LARGE: [CHEETAH], SMALL: [CARACAL], OTHER_SMALL: [FENNEC]}
    released = event("release", CARACAL), event("empty", cells=SMALL)
    assert drawn(zoo(0), [FENNEC, CHEETAH], *released) == before | {SMALL: []}


def test_an_animal_stays_in_an_enclosure_that_is_enlarged():
    zoo = [("enclosure-2", OTHER_SMALL, 1), ("enclosure-3", "a1 a2 b2", 1)]
    played = event("play", CARACAL, SMALL), event("play", FENNEC, OTHER_SMALL)
    housed = drawn(zoo, [CARACAL, FENNEC], *played, event("enlarge", cells="a1 a2 b2"))
    assert housed == {OTHER_SMALL: [FENNEC], "a1 a2 b2": [CARACAL]}


def test_animals_travel_with_two_enclosures_that_change_places():
    zoo = [("enclosure-2", SMALL, 1), ("enclosure-2", OTHER_SMALL, 1)]
    played = event("play", CARACAL, SMALL), event("play", FENNEC, OTHER_SMALL)
    lifted = event("lift", cells=SMALL), event("lift", cells=OTHER_SMALL)
    back = event("put-back", cells=SMALL, amount=1), event("put-back", cells=OTHER_SMALL, amount=0)
    assert drawn(zoo, [CARACAL, FENNEC], *played, *lifted, *back) == {
        SMALL: [FENNEC],
        OTHER_SMALL: [CARACAL],
    }


def test_a_sea_animal_is_drawn_in_its_aquarium_and_once_if_it_is_split():
    zoo = [("small-aquarium", SMALL, 2), ("large-aquarium", HOUSE, 3)]
    played = event("play", CLOWNFISH, SMALL), event("play", MANTA, f"{SMALL} {HOUSE}")
    assert drawn(zoo, [CLOWNFISH, MANTA], *played) == {SMALL: [CLOWNFISH], HOUSE: [MANTA]}


def test_an_opened_positions_sea_animal_stays_when_another_aquarium_is_filled():
    zoo = [("small-aquarium", SMALL, 1), ("large-aquarium", HOUSE, 4)]
    housed = drawn(zoo, [CLOWNFISH, MANTA], event("play", MANTA, HOUSE))
    assert housed == {SMALL: [CLOWNFISH], HOUSE: [MANTA]}


@pytest.mark.parametrize("seed", range(3))
def test_through_a_game_animals_arrive_where_they_are_put_and_none_wanders(seed):
    game, chance, history, homes = Game.new(1, seed), random.Random(seed), (), {}
    arrivals = 0
    while not game.over:
        moves = [str(move) for move in game.moves()]
        eager = [move for move in moves if move.startswith(("play", "animals", "build"))]
        happened = changes(game.play(chance.choice(eager or moves), record=True))
        if not happened:
            continue
        history += happened
        player = game.view(None)["players"][0]
        shown = tiles(player, game.edition, residents(player, game.edition, history))
        now = {animal: tile.cells for tile in shown for animal in tile.residents}
        put = {each.card: each.cells for each in happened if each.kind == "play" and each.cells}
        arrivals += len(put)
        if {each.kind for each in happened} <= {"play", "build"}:
            assert now == homes | put
        homes = now
    assert arrivals


def turn(number, version, card):
    return LoggedTurn(number, 0, 1, [event("play", card, SMALL) | {"version": version}])


def test_the_whole_log_is_read_once_and_a_turn_that_is_taken_back_is_forgotten():
    log, reads = [turn(number, number, 400 + number) for number in range(1, 6)], []

    def earlier(count):
        reads.append(count)
        return log[-count:] if count else log

    def cards():
        return [change.card for change in housing_changes("read once", log[-2:], earlier)]

    assert cards() == [401, 402, 403, 404, 405]
    log.append(turn(6, 6, 406))
    assert cards() == [401, 402, 403, 404, 405, 406]
    log[4:] = [turn(5, 8, 455), turn(6, 9, 466)]
    assert cards() == [401, 402, 403, 404, 455, 466]
    assert reads.count(None) == 1
