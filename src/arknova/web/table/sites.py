"""Where the building in hand may go, prepared so that the browser only has to pick the nearest."""

from collections.abc import Callable
from dataclasses import dataclass

from arknova.drawing.outlines import centre, outline, pivot, touching
from arknova.drawing.terrain import cell_bonuses
from arknova.engine.model.edition import Edition
from arknova.engine.model.grid import CELLS, axial, cell_names
from arknova.engine.model.names import Json


@dataclass(frozen=True, slots=True)
class Site:
    """`plan` is the `Plan` of placing.js; `reach` outlines every cell that can be covered."""

    plan: Json
    price: int
    bonuses: dict[str, str]
    reach: str

    @property
    def turns(self) -> bool:
        return len(self.plan["outlines"]) > 1


def _turnings(cells: tuple[str, ...]) -> list[frozenset[tuple[int, int]]]:
    """The distinct turnings of a shape, clockwise, each shifted to a common corner."""
    turnings: list[frozenset[tuple[int, int]]] = []
    hexes = _normal(_axial(cells))
    while hexes not in turnings:
        turnings.append(hexes)
        hexes = _normal([(-s, q + s) for q, s in hexes])
    return turnings


def _axial(cells: tuple[str, ...]) -> list[tuple[int, int]]:
    return [axial(cell) for cell in cells]


def _normal(hexes: list[tuple[int, int]]) -> frozenset[tuple[int, int]]:
    q0, s0 = min(hexes)
    return frozenset((q - q0, s - s0) for q, s in hexes)


def _offsets(cells: tuple[str, ...]) -> list[tuple[int, int]]:
    """Each cell's centre, measured from that of the cell by which the ghost is held."""
    x0, y0 = centre(pivot(cells))
    return [(x - x0, y - y0) for x, y in map(centre, cells)]


def site(
    edition: Edition,
    player: Json,
    moves: list[str],
    price_of: Callable[[str], int],
    is_final: Callable[[str], bool],
) -> Site:
    """`moves` are the legal `place` moves."""
    zoo_map = edition.maps[player["map"]]
    covered = {cell for building in player["buildings"] for cell in building["cells"]}
    rock, water = (set(cell_names(cells)) - covered for cells in (zoo_map.rock, zoo_map.water))
    bonuses = {
        cell: name
        for cell, name in cell_bonuses(zoo_map.id, edition).items()
        if cell not in covered
    }
    eventful = {*bonuses, *cell_names(zoo_map.feature)}

    placements = {move: tuple(move.split()[1:]) for move in moves}
    # Covering rock or water is all that changes a price, so one place of each kind is asked about.
    on_terrain = {move: not (rock | water).isdisjoint(cells) for move, cells in placements.items()}
    prices = {kind: price_of(move) for kind, move in {v: k for k, v in on_terrain.items()}.items()}
    turnings = _turnings(placements[moves[0]])
    turn_of = {move: turnings.index(_normal(_axial(cells))) for move, cells in placements.items()}
    samples = {turn_of[move]: cells for move, cells in placements.items()}
    turns = sorted(samples)
    places = [
        {
            "move": move,
            "turn": turns.index(turn_of[move]),
            "price": prices[on_terrain[move]],
            "pivot": pivot(cells),
            "rock": touching(cells, rock - {*cells}),
            "water": touching(cells, water - {*cells}),
            **({"final": True} if eventful.intersection(cells) and is_final(move) else {}),
        }
        for move, cells in placements.items()
    ]
    outlines = [outline(samples[turn], 2.5, origin=centre(pivot(samples[turn]))) for turn in turns]
    reach = tuple(sorted({cell for cells in placements.values() for cell in cells}))
    return Site(
        {
            "centres": {cell: centre(cell) for cell in CELLS},
            "outlines": outlines,
            "shapes": [_offsets(samples[turn]) for turn in turns],
            "places": places,
        },
        min(prices.values()),
        bonuses,
        outline(reach, 1.5),
    )
