from xml.etree import ElementTree

import pytest

from arknova import Game
from arknova.drawing import abilities, art, notebook
from arknova.drawing.areas import areas
from arknova.drawing.emblems import bonus_name
from arknova.drawing.maps import map_picture
from arknova.drawing.tiles import shape
from arknova.engine import editions
from arknova.web.cards import face
from arknova.wording import Words
from tests import toy_pack

WORDS = Words("en", editions.FULL)
TOY = Words("de", editions.edition(packs=["toy"]))


def icons_in(svg):
    return [use.get("href").split("#")[1] for use in ElementTree.fromstring(svg).iter("use")]


@pytest.mark.parametrize("map_id", WORDS.edition.maps)
def test_every_bonus_of_a_map_has_an_icon_of_its_own(map_id):
    zoo_map, icons = WORDS.edition.maps[map_id], icons_in(map_picture(map_id, WORDS))
    assert len(icons) > len(zoo_map.bonuses) + len(zoo_map.left_edge)
    assert {"instant", "unique-building"}.isdisjoint(icons)


@pytest.mark.parametrize("name", WORDS.edition.buildings)
def test_every_building_has_a_sign_or_its_size(name):
    drawn = shape(name, WORDS.edition)
    assert 'class="size"' in drawn or set(icons_in(drawn)) - {"instant", "tracks"}


def test_a_feature_shows_when_a_building_reaches_it():
    assert "reached" not in abilities.features("4", [{"cells": ["a5"]}], WORDS)
    assert "reached" in abilities.features("4", [{"cells": ["a5", "a6"]}], WORDS)


def test_two_bonuses_that_differ_have_different_names():
    bonuses = [tile.effect for tile in WORDS.edition.tiles.values()]
    for zoo_map in WORDS.edition.maps.values():
        bonuses += [*zoo_map.bonuses.values(), *(space.bonus for space in zoo_map.left_edge)]
    # The tile that is kept for later shows what the bonus of map 11 does at once.
    described = [bonus.describe() for bonus in bonuses if bonus.kind != "keep-tile"]
    assert len({*map(bonus_name, described)}) == len({*map(repr, described)})


def test_a_continents_marker_is_drawn_until_it_is_claimed():
    player = {"map": "9", "buildings": [], "continents_claimed": ["asia", "europe"]}
    assert [area.name for area in areas(player, WORDS)] == ["africa", "americas", "australia"]


def test_an_area_counts_its_spaces_down_and_shows_when_it_pays():
    def north(cells):
        return areas({"map": "13", "buildings": [{"cells": cells.split()}]}, WORDS)[0]

    assert "Cover 7 more spaces" in north("b1 c1 d1").label
    assert "reached" not in north("b1 c1 d1").sign
    assert "reached" in north("b1 c1 d1 d2 e1 e2 f1 f2 g1 h1").sign


def test_a_reprint_has_its_own_face():
    assert "#sea-animal" in face(250, WORDS)
    assert "#sea-animal" not in face(250, Words("en"))


def test_a_base_game_shows_nothing_from_the_expansions_sprites():
    base = Words("en")
    drawn = [face(number, base) for number in base.edition.cards]
    drawn += [map_picture(map_id, base) for map_id in base.edition.maps]
    assert [each for each in drawn if "/art/more-" in each] == []


def test_another_packs_map_and_cards_are_drawn_from_their_declarations():
    assert {"harbor", "x-token", "money-plain"} <= set(icons_in(map_picture("meadow", TOY)))
    unicorn = face(901, TOY)
    assert "Einhorn" in unicorn
    assert art.picture_url("deer") in unicorn
    assert "Wiese" in notebook.picture(Game.from_position(toy_pack.POSITION).view(None), "de")
