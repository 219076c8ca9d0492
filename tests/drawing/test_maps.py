from xml.etree import ElementTree

import pytest

from arknova import Game
from arknova.drawing import abilities, art, notebook
from arknova.drawing.maps import map_picture
from arknova.drawing.tiles import shape
from arknova.engine import editions
from arknova.web.cards import face
from arknova.wording import Words
from tests import toy_pack

WORDS = Words("en", editions.BASE)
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


def test_another_packs_map_and_cards_are_drawn_from_their_declarations():
    assert {"harbor", "x-token", "money-plain"} <= set(icons_in(map_picture("meadow", TOY)))
    unicorn = face(901, TOY)
    assert "Einhorn" in unicorn
    assert art.picture_url("deer") in unicorn
    assert "Wiese" in notebook.picture(Game.from_position(toy_pack.POSITION).view(None), "de")
