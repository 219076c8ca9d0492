"""The declarations of cards and maps agree with the printed values in facts/."""

import pytest

from arknova.engine.content.base.catalogue import BUILDINGS, CARDS
from arknova.engine.content.base.maps import MAPS
from arknova.engine.content.base.tiles import TILES
from arknova.engine.model.cards import Animal, Sponsor
from arknova.engine.model.grid import CELLS, cell_names
from arknova.engine.model.names import BIRD, ICONS, SIZES
from arknova.engine.rules.effects.drawing import Sprint
from arknova.engine.rules.effects.ongoing import WhenYouPlay
from tests.engine.kit import facts
from tests.engine.rich import placements

GAINS = ("rock", "water", "appeal", "conservation", "reputation")


def each(name):
    return pytest.mark.parametrize("printed", facts(name), ids=lambda printed: printed["id"])


def conditions(card):
    spelled = []
    for condition in [one.describe() for one in card.conditions]:
        kind, number = condition["kind"], condition.get("number", 1)
        if kind == "has-partner-zoo":
            assert condition["icon"] == ICONS[card.continent]
        spelled += {
            "has-icons": [condition.get("icon")] * number,
            "has-partner-zoo": ["partner-zoo"],
            "has-partner-zoos": ["partner-zoo"] * number,
            "has-upgrade": [f"{condition.get('action')}-2"],
            "has-reputation": [f"reputation-{number}"],
            "has-low-appeal": ["appeal-max-25"],
        }[kind]
    return sorted(spelled)


def ability(effect):
    """An effect as the facts spell an ability."""
    values = effect.describe()
    kind = values.pop("kind")
    spelled = {"name": {"extra-action": "action", "multiplier-on": "multiplier"}.get(kind, kind)}
    unprinted = {
        "clever": ("times", 1),
        "dominance": ("project", 108),
        "snapping": ("may_refill", False),
    }
    if kind in unprinted:
        assert values.pop(unprinted[kind][0]) == unprinted[kind][1]
    for key, value in values.items():
        spelled[key if key in ("action", "icon") else "n"] = value
    return spelled


def assert_common_values(card, printed):
    assert card.names == printed["name"]
    assert [ICONS[icon] for icon in card.icons] == printed["icons"]
    assert [getattr(card, key) for key in GAINS] == [printed[key] for key in GAINS]
    assert conditions(card) == sorted(printed["conditions"])


def test_there_are_the_printed_cards_maps_and_buildings_and_no_others():
    files = ("final_cards", "projects", "sponsors", "animals")
    assert sorted(CARDS) == [printed["id"] for name in files for printed in facts(name)]
    assert (set(MAPS), set(BUILDINGS)) == (set(facts("maps")), set(facts("shapes")))


@each("animals")
def test_an_animal_is_declared_as_printed(printed):
    card = CARDS[printed["id"]]
    assert_common_values(card, printed)
    assert (card.latin, card.cost) == (printed["latin"], printed["cost"])
    assert (card.size or None) == printed["size"]
    special = card.special and {"type": card.special.name, "spaces": card.spaces}
    assert special == printed["special"]

    abilities = [ability(effect) for effect in card.abilities]
    for effect in card.solo:
        abilities[0]["solo"] = ability(effect)
    if card.flock:
        abilities.append({"name": "flock-animal", "n": card.flock})
    assert abilities == printed["abilities"]


@each("sponsors")
def test_a_sponsor_is_declared_as_printed(printed):
    card = CARDS[printed["id"]]
    assert_common_values(card, printed)
    assert card.level == printed["level"]
    name = f"sponsor-{card.number}"
    assert (card.building is not None) == (name in facts("shapes"))
    if card.building:
        building = card.building
        assert (building.name, building.rock, building.water) == (name, card.rock, card.water)


def counted(count):
    values = count.describe()
    plain = {
        "building-goals": "building-goals",
        "projects-supported": "projects-supported",
        "reputation-reached": "reputation",
        "sponsors-played": "sponsors",
        "categories-ahead": "categories-ahead",
    }
    if values == {"kind": "uncovered", "cells": "building"}:
        return "other", "empty-cells"
    return ("other", plain[values["kind"]]) if values["kind"] in plain else tuple(values.values())


@each("projects")
def test_a_project_is_declared_as_printed(printed):
    card = CARDS[printed["id"]]
    needs = [level.need for level in card.levels]
    if card.releases >= 0:
        asks, needs = ("release", ICONS[card.releases]), [SIZES[need] for need in needs]
    elif card.breeds >= 0:
        asks, needs = ("breeding", ICONS[card.breeds]), [None] * 3
    else:
        asks = counted(card.count)
    levels = [
        {"need": need, "conservation": level.conservation, "reputation": level.reputation}
        for need, level in zip(needs, card.levels, strict=True)
    ]
    assert (card.names, card.base, levels) == (printed["name"], printed["base"], printed["levels"])
    assert (*asks, card.play_reputation) == (
        printed["kind"],
        printed["counts"],
        printed["play_reputation"],
    )


@each("final_cards")
def test_a_final_scoring_card_is_declared_as_printed(printed):
    card = CARDS[printed["id"]]
    levels = [{"need": need, "conservation": n} for n, need in enumerate(card.needs, 1)]
    assert (card.names, levels, card.in_solo) == (
        printed["name"],
        printed["levels"],
        printed["solo"],
    )
    assert counted(card.count) == (printed["kind"], printed["counts"])


BONUS_NAMES = {
    "x-tokens-1": "x-token",
    "take-card-1": "card",
    "take-card-3": "cards-3",
    "snapping-1": "snap",
    "hire-worker": "worker",
    "clever-1": "clever",
    "reptile-house-or-aviary": "special-enclosure",
}


def bonus(effect):
    return effect and BONUS_NAMES.get(effect.label(), effect.label())


@pytest.mark.parametrize("name", list(facts("maps")))
def test_a_map_is_declared_as_printed(name):
    zoo_map = MAPS[name]
    declared = {
        "name": zoo_map.names,
        "bonuses": {CELLS[cell]: bonus(effect) for cell, effect in zoo_map.bonuses.items()},
        "buildings": [
            {"type": kind.name, "cells": cells.split(), "filled": 0}
            for kind, cells in zoo_map.buildings
        ],
        "left_edge": [
            {"bonus": bonus(one.bonus), "income": one.income} for one in zoo_map.left_edge
        ],
    }
    for key in ("rock", "water", "needs_build_2", "feature"):
        declared[key] = cell_names(getattr(zoo_map, key))
    for key in ("partner_zoo_bonuses", "university_bonuses", "worker_bonuses"):
        declared[key] = [bonus(effect) for effect in getattr(zoo_map, key)]
    assert declared == facts("maps")[name]


def test_each_of_the_nine_bonus_tiles_does_what_it_is_called():
    assert len(TILES) == 9
    assert [bonus(tile.effect) for tile in TILES.values()] == list(TILES)


@pytest.mark.parametrize("name", list(facts("shapes")))
def test_a_building_lies_in_every_turn_of_its_shape_and_is_never_mirrored(name):
    moves = [move for turn in BUILDINGS[name].rotations() for move in turn.moves]
    found = [tuple(str(move).split()[1:]) for move in moves if move.verb == "place"]
    assert sorted(found) == placements(name)


@pytest.mark.parametrize("unknown", ["sprint", Sprint, None])
def test_a_declaration_with_an_unknown_effect_fails(unknown):
    with pytest.raises(TypeError):
        Animal(999, "Dodo", "Dodo", "Raphus", cost=1, icons=(BIRD,), abilities=(unknown,))
    with pytest.raises(TypeError):
        WhenYouPlay(BIRD, unknown)
    for when in ("at_once", "income", "ongoing"):
        with pytest.raises(TypeError):
            Sponsor(999, "Dodo Fund", "Dodo-Fonds", level=3, **{when: (unknown,)})
