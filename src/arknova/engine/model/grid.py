"""The 58 cells of a map. A set of cells is an integer with a bit for each.

Cells are numbered down each column, from the left. Two neighbouring columns always have 13 cells,
so a cell's neighbours lie 1, 6 and 7 bits away, and a whole set can be shifted at once.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    # Compiled, it is a machine's integer, which needs no check for overflow.
    from mypy_extensions import i64

CELLS: Final = tuple(
    [f"{column}{row}" for q, column in enumerate("abcdefghi") for row in range(1, 7 + q % 2)]
)
INDEX: Final = {name: index for index, name in enumerate(CELLS)}
ALL_CELLS: Final = 0x3FF_FFFF_FFFF_FFFF


def axial(name: str) -> tuple[int, int]:
    q = ord(name[0]) - ord("a")
    return q, int(name[1:]) - (q + 1) // 2


AT: Final = {axial(name): index for index, name in enumerate(CELLS)}


def _having_neighbour(dq: int, ds: int) -> int:
    return sum(1 << index for (q, s), index in AT.items() if (q + dq, s + ds) in AT)


_DOWN: Final[i64] = _having_neighbour(0, 1)
_RIGHT_UP: Final[i64] = _having_neighbour(1, -1)
_RIGHT_DOWN: Final[i64] = _having_neighbour(1, 0)
BORDER: Final[int] = ALL_CELLS & ~(
    _DOWN & _DOWN << 1 & _RIGHT_UP & _RIGHT_UP << 6 & _RIGHT_DOWN & _RIGHT_DOWN << 7
)


def beside(cells: i64) -> int:
    """Every cell that touches one of `cells`, which may be another of them."""
    return (
        (cells & _DOWN) << 1
        | (cells & _RIGHT_UP) << 6
        | (cells & _RIGHT_DOWN) << 7
        | cells >> 1 & _DOWN
        | cells >> 6 & _RIGHT_UP
        | cells >> 7 & _RIGHT_DOWN
    )


def around(cells: i64) -> int:
    """The other cells that `cells` touch."""
    return beside(cells) & ~cells


def count(cells: i64) -> int:
    """It adds the bits in ever wider groups, since mypyc does not compile `int.bit_count`."""
    cells -= cells >> 1 & 0x5555_5555_5555_5555
    cells = (cells & 0x3333_3333_3333_3333) + (cells >> 2 & 0x3333_3333_3333_3333)
    cells = cells + (cells >> 4) & 0x0F0F_0F0F_0F0F_0F0F
    cells += cells >> 8
    cells += cells >> 16
    return cells + (cells >> 32) & 0x7F


def first(cells: int) -> int:
    """The index of the lowest of `cells`."""
    return (cells & -cells).bit_length() - 1


def indices(cells: int) -> list[int]:
    found: list[int] = []
    while cells:
        found.append(first(cells))
        cells &= cells - 1
    return found


def areas(cells: int) -> list[int]:
    """`cells` in groups that hang together."""
    groups: list[int] = []
    while cells:
        group = cells & -cells
        while grown := around(group) & cells:
            group |= grown
        groups.append(group)
        cells &= ~group
    return groups


def cell_set(names: str) -> int:
    """The set of cells such as "a1 a2"."""
    cells = 0
    for name in names.split():
        cells |= 1 << INDEX[name]
    return cells


def cell_names(cells: int) -> list[str]:
    return [CELLS[index] for index in indices(cells)]
