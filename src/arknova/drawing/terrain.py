"""What is printed on a zoo map: lawn, lakes, rocks, and the bonuses."""

from collections.abc import Iterable
from functools import cache
from typing import Final, NamedTuple

from markupsafe import Markup

from arknova import wording
from arknova.drawing.areas import grounds
from arknova.drawing.emblems import bonus_name, emblem_at
from arknova.drawing.outlines import centre, outline, seams
from arknova.engine.editions import BASE
from arknova.engine.model.edition import Edition
from arknova.engine.model.grid import CELLS, cell_names
from arknova.engine.model.names import Json
from arknova.engine.model.step import Effect
from arknova.wording import Words

# Relative paths from a cell's centre; each cell takes one by its place.
_CRAGS: Final = (
    ("m-20 13l9-20 5 4 8-15 9 14 9 17z", "m-20 13l9-20 1 11 4-7 8-15-2 18-6 13z"),
    ("m-20 12l6-15 10-13 10 13 5-4 9 19z", "m-20 12l6-15 10-13 1 14-7 14zm26-15l5-4-1 11z"),
    ("m-19 14l3-13 9-5 5-11 12 3 9 26z", "m-19 14l3-13 9-5-3 18zm12-18l5-11 6 2-1 12z"),
)
_WAVES: Final = (
    "m-15-6q4-5 8 0t8 0m-3 13q4-5 8 0t8 0",
    "m-3-8q4-5 8 0t8 0m-28 13q4-5 8 0t8 0",
)
_TUFTS: Final = (
    "m-8 9l-2-5m4 5v-7m2 7l2-5",
    "m6-5l-2-4m4 4v-6m2 6l2-4",
    "",
    "m5 13l-2-4m4 4l1-5",
    "",
)
_PENTAGON: Final = "m0-21l20 15-7 24h-26l-7-24z"


def _scattered(cells: Iterable[str], strokes: tuple[str, ...]) -> str:
    drawn = ((centre(cell), strokes[CELLS.index(cell) * 7 % len(strokes)]) for cell in cells)
    return "".join(f"M{x} {y}{stroke}" for (x, y), stroke in drawn if stroke)


@cache
def terrain(map_id: str, edition: Edition = BASE) -> Markup:
    zoo_map = edition.maps[map_id]
    rock, water = tuple(cell_names(zoo_map.rock)), tuple(cell_names(zoo_map.water))
    layers = [
        ("lawn", "", outline(CELLS, -1)),
        ("rough", "", outline(tuple(cell_names(zoo_map.needs_build_2)), 0.5, 0.1)),
        ("grid", "", seams(CELLS)),
        ("tufts", "", _scattered(cell_names(zoo_map.land & ~zoo_map.needs_build_2), _TUFTS)),
        ("shore", "", outline(water, 0, 0.25)),
        ("water", "water-cell", outline(water, 3.5, 0.45)),
        ("water-seams", "", seams(water)),
        ("waves", "water-cell", _scattered(water, _WAVES)),
        ("scree", "rock-cell", outline(rock, 1.5, 0.25)),
        ("crags", "rock-cell", _scattered(rock, tuple(dark for dark, _ in _CRAGS))),
        ("crags-lit", "rock-cell", _scattered(rock, tuple(lit for _, lit in _CRAGS))),
    ]
    lawn, *rest = (
        Markup('<path class="{}"{} d="{}"/>').format(
            look, Markup(' data-term="{}"').format(term) if term else "", path
        )
        for look, term, path in layers
    )
    return Markup("").join([lawn, grounds(zoo_map), *rest])


@cache
def cell_bonuses(map_id: str, edition: Edition = BASE) -> dict[str, str]:
    """The name of each cell's placement bonus."""
    return {
        CELLS[at]: bonus_name(bonus.describe())
        for at, bonus in edition.maps[map_id].bonuses.items()
    }


def printed(map_id: str, buildings: list[Json], words: Words) -> Markup:
    """The marks on the cells that no building covers."""
    covered = {cell for building in buildings for cell in building["cells"]}
    marks = _marks(map_id, words)
    return Markup("".join(mark for cell, mark in marks if cell not in covered))


@cache
def _marks(map_id: str, words: Words) -> list[tuple[str, Markup]]:
    zoo_map = words.edition.maps[map_id]
    bonuses, rough = cell_bonuses(map_id, words.edition), cell_names(zoo_map.needs_build_2)
    marks = []
    for cell, name in bonuses.items():
        x, y = centre(cell)
        ground = Markup('<path class="bonus-ground" d="M{} {}{}"/>').format(x, y, _PENTAGON)
        called = str(wording.effect(words, zoo_map.bonuses[CELLS.index(cell)]))
        marks.append(
            (cell, _mark(cell, f"bonus:{name}", called, ground + emblem_at(name, x, y, 27)))
        )
    for cell in rough:
        x, y = centre(cell)
        sign = emblem_at("side-2", *((x + 15, y + 14, 16) if cell in bonuses else (x, y, 24)))
        marks.append((cell, _mark(cell, "needs-build-2", words("drawing.needs-build-2"), sign)))
    return marks


def _mark(cell: str, term: str, name: str, drawing: Markup) -> Markup:
    return Markup(
        '<g data-cell="{0}" data-term="{1}" role="img" aria-label="{2}, {0}">{3}</g>'
    ).format(cell, term, name, drawing)


def bonus_spot(map_id: str, cell: str, edition: Edition = BASE) -> Markup:
    """A cell's bonus, drawn over whatever covers it so that it can be chosen."""
    spot = Markup('<path class="spot" d="{}"/>').format(outline((cell,), 3))
    return spot + emblem_at(cell_bonuses(map_id, edition)[cell], *centre(cell), 27)


@cache
def left_edge(map_id: str, edition: Edition = BASE) -> list[tuple[str, bool]]:
    """Each space's bonus, and whether it is income."""
    return [
        (bonus_name(space.bonus.describe()), space.income)
        for space in edition.maps[map_id].left_edge
    ]


class SocketBonuses(NamedTuple):
    partner_zoos: list[str | None]
    universities: list[str | None]
    workers: list[str | None]
    pairs: list[str | None]


@cache
def socket_bonuses(map_id: str, edition: Edition = BASE) -> SocketBonuses:
    def names(bonuses: Iterable[Effect | None]) -> list[str | None]:
        return [bonus_name(bonus.describe()) if bonus else None for bonus in bonuses]

    zoo_map = edition.maps[map_id]
    return SocketBonuses(
        names(zoo_map.partner_zoo_bonuses),
        names(zoo_map.university_bonuses),
        names((None, *zoo_map.worker_bonuses)),
        names(zoo_map.pair_bonuses) if any(zoo_map.pair_bonuses) else [],
    )
