import random
import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from arknova import Game
from arknova.drawing import notebook


def picture(game, language="en"):
    return notebook.picture(game.view(None), language)


def played(players, decisions, maps="deal"):
    game, chance = Game.new(players, 4, maps, turn_limit=20), random.Random(1)
    for _ in range(decisions):
        if not game.over:
            game.play(chance.choice(game.moves()))
    return game


@pytest.mark.parametrize(("players", "decisions"), [(1, 0), (2, 5), (3, 150), (4, 10_000)])
def test_the_picture_is_an_svg_that_needs_nothing_else(players, decisions):
    svg = picture(played(players, decisions), "de")
    elements = list(ElementTree.fromstring(svg).iter())
    links = {element.get("href") for element in elements} - {None}
    assert links == {f"#{element.get('id')}" for element in elements if element.get("id")}
    variables = set(re.findall(r"var\((--[\w-]+)\)", svg))
    assert variables <= set(re.findall(r"(--[\w-]+):", svg))


def test_every_shape_of_the_tables_drawing_has_its_colours():
    root = ElementTree.fromstring(picture(played(4, 10_000)))
    style = root.find("{*}style").text
    looks = {path.get("class") for path in root.iterfind(".//{*}path")} - {None}
    assert {"lawn", "floor"} <= looks
    assert [look for look in looks if not re.search(rf"\.{look} *{{", style)] == []


def test_the_picture_shows_every_building_and_nothing_hidden():
    game = played(2, 120)
    buildings = sum(len(player["buildings"]) for player in game.position()["players"])
    assert picture(game).count('class="tile ') == buildings > 0
    assert picture(game) == picture(game.redeal(None, 1))


def test_a_notebook_shows_a_game_as_its_picture():
    game = played(2, 30)
    assert game._repr_svg_() == picture(game)


def test_importing_the_game_loads_neither_the_drawings_nor_another_package():
    script = "import sys; old = set(sys.modules); import arknova; print(*set(sys.modules) - old)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "arknova.game" in loaded
    assert "arknova.drawing" not in loaded
    packages = {name.split(".")[0] for name in loaded if "__mypyc" not in name}
    assert packages - sys.stdlib_module_names == {"arknova"}
