"""The areas of a map: continents with their markers (map 9), or areas with a bonus (map 13)."""

from functools import cache, lru_cache
from math import dist
from typing import NamedTuple

from markupsafe import Markup

from arknova import wording
from arknova.drawing.abilities import badge
from arknova.drawing.emblems import bonus_name
from arknova.drawing.outlines import CELLS, RADIUS, centre, corners, middle, outline
from arknova.engine.model.grid import cell_names, cell_set
from arknova.engine.model.names import CONTINENTS, Json
from arknova.engine.model.zoo_map import ZooMap
from arknova.wording import Words


class Area(NamedTuple):
    """`border` and `sign` go over the buildings; `label` says how the area stands."""

    name: str
    border: Markup
    sign: Markup
    label: str


def _look(zoo_map: ZooMap, name: str) -> str:
    """A continent has its own colour. Other areas take those of the continents in turn."""
    colour = CONTINENTS[list(zoo_map.areas).index(name) % len(CONTINENTS)]
    return f"area-{name if name in CONTINENTS else colour}"


@cache
def grounds(zoo_map: ZooMap) -> Markup:
    return Markup("").join(
        Markup('<path class="area {}" d="{}"/>').format(
            _look(zoo_map, name), outline(tuple(cell_names(cells)), 1)
        )
        for name, cells in zoo_map.areas.items()
    )


def areas(player: Json, words: Words) -> list[Area]:
    """The areas of a view's player, but for continents whose marker is gone."""
    zoo_map = words.edition.maps[player["map"]]
    if not zoo_map.areas:
        return []
    covered = cell_set(" ".join(cell for each in player["buildings"] for cell in each["cells"]))
    return [
        _area(zoo_map, name, (cells & ~covered).bit_count(), words)
        for name, cells in zoo_map.areas.items()
        if name not in player.get("continents_claimed", ())
    ]


@cache
def _on_the_rim(cells: tuple[str, ...]) -> tuple[int, int]:
    """The area's nearest corner on the map's rim, where a sign hides nothing."""

    def rank(corner: tuple[int, int]) -> tuple[bool, float]:
        inland = sum(dist(corner, centre(cell)) <= RADIUS + 1 for cell in CELLS) == 3
        return inland, dist(corner, middle(cells))

    return min(corners(cells), key=rank)


@lru_cache(maxsize=1024)
def _area(zoo_map: ZooMap, name: str, uncovered: int, words: Words) -> Area:
    cells = tuple(cell_names(zoo_map.areas[name]))
    border = Markup('<path class="area-border {}" d="{}"/>').format(
        _look(zoo_map, name), outline(cells, 1)
    )
    x, y = _on_the_rim(cells)
    incomes = [each.describe() for each in zoo_map.income]
    bonus = next((each["effect"] for each in incomes if each.get("area") == name), None)
    if bonus is None:
        label = wording.map_name(words, zoo_map.id)
        if name in CONTINENTS:
            label = words("drawing.area.marker", continent=wording.name(words, name))
        return Area(name, border, badge(name, x, y, 24), label)
    sign = badge(bonus_name(bonus), x, y, 24)
    if uncovered:
        # The count stands along the rim: beside the sign at the top and bottom, else above it.
        at_the_side = not centre("a1")[0] < x < centre("i1")[0]
        left, top = (x, y - 25) if at_the_side else (x + 25, y)
        count = (
            '<circle class="to-cover" cx="{0}" cy="{1}" r="10"/><text x="{0}" y="{2}">{3}</text>'
        )
        sign = Markup(count).format(left, top, top + 5, uncovered) + sign
    else:
        sign = Markup('<g class="reached">{}</g>').format(sign)
    gives = str(wording.effect(words, bonus))
    return Area(name, border, sign, words("drawing.area.bonus", count=uncovered, bonus=gives))
