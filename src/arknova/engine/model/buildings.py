"""The kinds of building, their shapes, and a building that stands in a zoo."""

from __future__ import annotations

from typing import Final, final

from arknova.engine.model.grid import AT, CELLS, axial, cell_names, first
from arknova.engine.model.moves import DONE, Move, named
from arknova.engine.model.names import WATER
from arknova.engine.model.record import Record


def place_move(cells: int) -> Move:
    return named("place", " ".join(cell_names(cells)), cells)


@final
class Rotation:
    """One way to turn a shape, wherever it fits on the grid."""

    def __init__(self, hexes: list[tuple[int, int]]) -> None:
        # How many bits each further cell lies from the first; `hexes` begins with (0, 0).
        self.offsets: Final[list[int]] = []
        # The cells that can be its first, and the move for each of them.
        self.anchors = 0
        self.moves: Final = [DONE] * len(CELLS)
        for (q, s), anchor in AT.items():
            covered = [AT.get((q + dq, s + ds), -1) for dq, ds in hexes]
            if -1 not in covered:
                if not self.anchors:
                    self.offsets.extend([index - anchor for index in covered[1:]])
                self.anchors |= 1 << anchor
                self.moves[anchor] = place_move(sum([1 << index for index in covered]))


@final
class BuildingType(Record):
    """`shape` is one sample placement. `rock`, `water` and `border` are what it must reach.

    An `aquarium` shares its spaces with the zoo's other aquariums. One built `on_water` covers
    only water cells, which stay water. `bonuses` is how often its placement bonuses are gained.
    """

    def __init__(
        self,
        name: str,
        shape: str,
        *,
        index: int = -1,
        holds: int = 0,
        spaces: int = 0,
        side_2: bool = False,
        rock: int = 0,
        water: int = 0,
        border: int = 0,
        stands_apart: bool = False,
        aquarium: bool = False,
        on_water: bool = False,
        icons: tuple[int, ...] = (),
        bonuses: int = 1,
    ) -> None:
        self.name: Final = name
        self.shape: Final = shape
        self.size: Final = len(shape.split())
        self.index: Final = index  # its own among all packs, or -1 for a sponsor's unique building
        self.holds: Final = holds  # the largest animal that a standard enclosure takes
        self.spaces: Final = spaces  # of a special enclosure
        self.side_2: Final = side_2
        self.rock: Final = rock
        self.water: Final = water
        self.border: Final = border
        self.stands_apart: Final = stands_apart
        self.aquarium: Final = aquarium
        self.on_water: Final = on_water
        self.icons: Final = icons
        self.bonuses: Final = bonuses
        self.move: Final = named("building", name, index)
        self._rotations: list[Rotation] = []

    def reference(self) -> object:
        return self.name

    def outline(self) -> int:
        """The same for two types of which one can be turned into the other."""
        return min([rotation.moves[first(rotation.anchors)].value for rotation in self.rotations()])

    def fits(self, cells: int) -> bool:
        """Whether `cells` have this shape."""
        return any([turn.moves[first(cells)].value == cells for turn in self.rotations()])

    def rotations(self) -> list[Rotation]:
        if not self._rotations:
            distinct: list[list[tuple[int, int]]] = []
            hexes = [axial(name) for name in self.shape.split()]
            for _ in range(6):
                q0, s0 = min(hexes)
                anchored = sorted([(q - q0, s - s0) for q, s in hexes])
                if anchored not in distinct:
                    distinct.append(anchored)
                hexes = [(-s, q + s) for q, s in hexes]
            self._rotations = [Rotation(anchored) for anchored in distinct]
        return self._rotations


KIOSK: Final = BuildingType("kiosk", "e3", index=0)
PAVILION: Final = BuildingType("pavilion", "e3", index=1)
ENCLOSURE_1: Final = BuildingType("enclosure-1", "e3", index=2, holds=1)
ENCLOSURE_2: Final = BuildingType("enclosure-2", "e3 e4", index=3, holds=2)
ENCLOSURE_3: Final = BuildingType("enclosure-3", "e3 e4 f4", index=4, holds=3)
PETTING_ZOO: Final = BuildingType("petting-zoo", "e3 e4 f3", index=5, spaces=3)
ENCLOSURE_4: Final = BuildingType("enclosure-4", "e2 e3 f3 f4", index=6, holds=4)
ENCLOSURE_5: Final = BuildingType("enclosure-5", "d3 d4 e2 e3 e4", index=7, holds=5)
REPTILE_HOUSE: Final = BuildingType(
    "reptile-house", "d3 d4 e3 f3 f4", index=8, spaces=5, side_2=True
)
AVIARY: Final = BuildingType("aviary", "d3 d4 e3 e4 f3", index=9, spaces=5, side_2=True)
SMALL_AQUARIUM: Final = BuildingType(
    "small-aquarium", "e3 e4", index=10, spaces=2, water=1, aquarium=True, icons=(WATER,)
)
LARGE_AQUARIUM: Final = BuildingType(
    "large-aquarium", "e3 f2 f3 f4 f5", index=11, spaces=5, water=1, aquarium=True, icons=(WATER,)
)
# By size, from 1.
ENCLOSURES: Final = [ENCLOSURE_1, ENCLOSURE_2, ENCLOSURE_3, ENCLOSURE_4, ENCLOSURE_5]

# What the Build action offers in every edition.
BUILDABLE: Final = [
    KIOSK, PAVILION, ENCLOSURE_1, ENCLOSURE_2, ENCLOSURE_3, PETTING_ZOO,
    ENCLOSURE_4, ENCLOSURE_5, REPTILE_HOUSE, AVIARY,
]  # fmt: skip
COST_PER_CELL: Final = 2


@final
class Building:
    """`rock` and `water` count the cells that it touches."""

    def __init__(self, type: BuildingType, cells: int, filled: int, rock: int, water: int) -> None:
        self.type: Final = type
        self.cells: Final = cells
        self.filled: Final = filled
        self.rock: Final = rock
        self.water: Final = water

    def is_empty_enclosure(self) -> bool:
        return self.type.holds > 0 and self.filled == 0
