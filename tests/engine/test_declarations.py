"""The declarations of cards and maps agree with the printed values in facts/."""

import pytest

from arknova.engine.editions import BASE, FULL, MAP_SETS, edition
from arknova.engine.model.cards import Animal, Sponsor
from arknova.engine.model.grid import CELLS, cell_names
from arknova.engine.model.names import BIRD, ICONS, SIZES
from arknova.engine.rules.effects.drawing import Sprint
from arknova.engine.rules.effects.ongoing import WhenYouPlay
from tests.engine.kit import facts
from tests.engine.rich import placements

GAINS = ("rock", "water", "appeal", "conservation", "reputation")
SHAPES = facts("shapes") | facts("marine/shapes") | facts("marine/sponsor_shapes")
PRINTED_MAPS = facts("maps") | facts("more_maps")
PERSONS = [202, 203, *range(210, 215), 216, 217, 219, 221, 229, 230, *range(236, 243), 262]


def each(name):
    """Each printed card with its declaration. A reprint is in the expansion's file too."""
    found = [(BASE.cards[printed["id"]], printed) for printed in facts(name)]
    found += [(FULL.cards[printed["id"]], printed) for printed in facts(f"marine/{name}")]
    return pytest.mark.parametrize(("card", "printed"), found, ids=[c.number for c, _ in found])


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
            "has-university": ["university"],
            "has-kiosk": ["kiosk"],
            "has-low-appeal": ["appeal-max-25"],
        }[kind]
    return sorted(spelled)


def ability(effect):
    """An effect as the facts spell an ability."""
    values = effect.describe()
    kind = values.pop("kind")
    if kind == "gain":
        return {"name": values["resource"], "n": values["amount"]}
    if kind == "take-card":
        return {"name": "card"}
    if kind in ("earn", "counted-hunter"):
        per = values["count"].get("icon")
        return {"name": "hunter", "per": per} if per else {"name": "research-reputation"}
    values.pop("reward", None)
    spelled = {
        "name": {
            "extra-action": "action",
            "multiplier-on": "multiplier",
            "search-deck": "search",
        }.get(kind, kind)
    }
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
    assert card.wave == printed.get("wave", False)
    assert conditions(card) == sorted(printed["conditions"])


def test_there_are_the_printed_cards_maps_and_buildings_and_no_others():
    files = ("final_cards", "projects", "sponsors", "animals")
    base = {printed["id"] for name in files for printed in facts(name)}
    marine = {printed["id"] for name in files for printed in facts(f"marine/{name}")}
    assert (set(BASE.cards), set(FULL.cards)) == (base, base | marine)
    assert {n for n in base if FULL.cards[n] is not BASE.cards[n]} == base & marine
    assert (set(BASE.maps), set(BASE.buildings)) == (set(facts("maps")), set(facts("shapes")))
    assert (set(FULL.maps), set(FULL.buildings)) == (set(PRINTED_MAPS), set(SHAPES))


@each("animals")
def test_an_animal_is_declared_as_printed(card, printed):
    assert_common_values(card, printed)
    assert (card.latin, card.cost) == (printed["latin"], printed["cost"])
    assert (card.size or None) == printed["size"]
    special = card.special and {"type": card.special.name, "spaces": card.spaces}
    if card.aquarium:
        other = {"or": card.special.name} if card.special else {}
        special = {"type": "aquarium", "spaces": card.spaces, **other}
    assert special == printed["special"]
    assert card.standard == printed.get("standard", bool(card.size))
    assert (card.reef and ability(card.reef)) == printed.get("reef")

    abilities = [ability(effect) for effect in card.abilities]
    for effect in card.solo:
        abilities[0]["solo"] = ability(effect)
    if card.flock:
        abilities.append({"name": "flock-animal", "n": card.flock})
    assert abilities == printed["abilities"]


@each("sponsors")
def test_a_sponsor_is_declared_as_printed(card, printed):
    assert_common_values(card, printed)
    assert card.level == printed["level"]
    assert card.person == printed.get("person", card.number in PERSONS)
    name = f"sponsor-{card.number}"
    assert (card.building is not None) == (name in SHAPES)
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
        "conditions-in-zoo": "conditions",
    }
    plain |= {
        kind: kind
        for kind in ("categories-ahead", "continents-ahead", "shapes", "kiosk-pavilion-pairs")
    }
    if values["kind"] == "best-icon":
        return "other", {"continents": "best-continent", "categories": "best-category"}[
            values["kinds"]
        ]
    if values == {"kind": "uncovered", "cells": "building"}:
        return "other", "empty-cells"
    return ("other", plain[values["kind"]]) if values["kind"] in plain else tuple(values.values())


@each("projects")
def test_a_project_is_declared_as_printed(card, printed):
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
    for level, spelled in zip(card.levels, levels, strict=True):
        if level.effect:
            spelled["effect"], asks = ability(level.effect), ("management", asks[1])
    assert (card.play_effect and ability(card.play_effect)) == printed.get("play_effect")
    assert (card.names, card.base, levels) == (printed["name"], printed["base"], printed["levels"])
    assert (*asks, card.play_reputation) == (
        printed["kind"],
        printed["counts"],
        printed["play_reputation"],
    )


@each("final_cards")
def test_a_final_scoring_card_is_declared_as_printed(card, printed):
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


@pytest.mark.parametrize("name", list(PRINTED_MAPS))
def test_a_map_is_declared_as_printed(name):
    zoo_map, printed = edition(map_sets=MAP_SETS).maps[name], PRINTED_MAPS[name]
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
    further = {
        "set": (zoo_map.set, "" if name in "A0" else "base"),
        "version_of": (zoo_map.version_of, name),
        "full_map_appeal": (zoo_map.full_map_appeal, 7),
        "pair_bonuses": ([bonus(effect) for effect in zoo_map.pair_bonuses], [None] * 3),
        "areas": ({key: cell_names(cells) for key, cells in zoo_map.areas.items()}, {}),
        "area_bonuses": (
            {e.area: bonus(e.effect) for e in zoo_map.income if hasattr(e, "area")},
            {},
        ),
    }
    declared |= {key: value for key, (value, default) in further.items() if value != default}
    if "marker_bonuses" in printed:
        declared["marker_bonuses"] = [bonus(one) for one in zoo_map.always[0].effect.effects]
    assert declared == printed


@pytest.mark.parametrize("printed", facts("marine/action_cards"), ids=lambda p: p["name"]["en"])
def test_an_alternative_action_card_has_its_name_and_its_tables(printed):
    card = FULL.action_cards[f"{printed['action']}-{printed['variant']}"]
    standard = BASE.action_cards[printed["action"]]
    assert card.names == printed["name"]
    for index in (0, 1):
        side = card.side(bool(index)).describe()
        tables = (
            printed["sides"][index] if "sides" in printed else standard.side(bool(index)).describe()
        )
        assert all(side[key] == value for key, value in tables.items() if key != "after")
        assert side != standard.side(bool(index)).describe()


def test_each_of_the_nine_bonus_tiles_does_what_it_is_called():
    assert len(BASE.tiles) == 9
    assert [bonus(tile.effect) for tile in BASE.tiles.values()] == list(BASE.tiles)


@pytest.mark.parametrize("name", list(SHAPES))
def test_a_building_lies_in_every_turn_of_its_shape_and_is_never_mirrored(name):
    moves = [move for turn in FULL.buildings[name].rotations() for move in turn.moves]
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


def test_the_designer_zoo_counts_as_one_shape_only_what_the_rules_name():
    groups = {}
    for building in FULL.buildings.values():
        groups.setdefault(building.outline(), set()).add(building.name)
    alike = [names for names in groups.values() if len(names) > 1]
    assert alike == [
        {name for name, building in FULL.buildings.items() if building.size == 1},
        {name for name, building in FULL.buildings.items() if building.size == 2},
        {"petting-zoo", "sponsor-243", "sponsor-254"},
    ]
