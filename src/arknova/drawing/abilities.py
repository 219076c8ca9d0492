"""A map's ability as the map shows it: the cells that it is about, and whether it works."""

from functools import lru_cache
from typing import Final

from markupsafe import Markup

from arknova import wording
from arknova.drawing import art
from arknova.drawing.emblems import emblem_at
from arknova.drawing.outlines import centre
from arknova.engine.model.grid import cell_names, cell_set
from arknova.engine.model.names import Json
from arknova.engine.model.zoo_map import ZooMap
from arknova.wording import Words

SIGNS: Final = {
    "1": "tower",
    "2": "gate",
    "3": "water",
    "4": "harbor",
    "5": "restaurant",
    "6": "institute",
    "7": "ice-cream",
    "8": "hollywood",
    "9": "continent-marker",
    "10": "rescue",
    "11": "store",
    "12": "conceal",
    "13": "area",
    "14": "person-sponsor",
    "T1": "discard-for-strength",
}
# Below this corner cell there is room for a sign off the grid.
_CORNER: Final = "a6"


def sign(zoo_map: ZooMap) -> str:
    """The icon of a map's ability. Another pack's map has that of its kind of ability."""
    kinds = [each.describe()["kind"] for each in (*zoo_map.ability, *zoo_map.always)]
    drawn = next((kind for kind in kinds if kind in art.ICONS), "unique-building")
    return SIGNS.get(zoo_map.version_of, drawn)


def features(map_id: str, buildings: list[Json], words: Words) -> Markup:
    """The signs on the ability's cells, to be drawn over the buildings."""
    covered = [cell for building in buildings for cell in building["cells"]]
    feature = words.edition.maps[map_id].feature
    return _features(map_id, feature & cell_set(" ".join(covered)), words)


@lru_cache(maxsize=1024)
def _features(map_id: str, covered: int, words: Words) -> Markup:
    zoo_map = words.edition.maps[map_id]
    cells, drawn = cell_names(zoo_map.feature), []
    for cell in cells:
        (x, y), size, bit = centre(cell), 34, cell_set(cell)
        if bit & covered & ~zoo_map.land:
            continue
        if cells == [_CORNER]:
            x, y, size = x - 8, y + 40, 22
        elif bit & (covered | zoo_map.bonus_cells):
            x, y, size = x + 15, y + 13, 17
        drawn.append(
            Markup(
                '<g class="feature{}" role="img" aria-label="{}, {}" data-tip="{}">{}</g>'
            ).format(
                " reached" if bit & covered else "",
                wording.map_name(words, map_id),
                cell,
                str(wording.map_ability(words, map_id)),
                badge(sign(zoo_map), x, y, size),
            )
        )
    return Markup("").join(drawn)


def badge(name: str, x: float, y: float, size: int) -> Markup:
    """An emblem on a disc."""
    ground = Markup('<circle class="feature-ground" cx="{:g}" cy="{:g}" r="{:g}"/>')
    return ground.format(x, y, round(size * 0.66, 1)) + emblem_at(name, x, y, size)
