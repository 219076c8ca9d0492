"""Where a map's cells lie in a drawing, and the outline around a group of them."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import Final

Point = tuple[float, float]
Corner = tuple[int, int]

RADIUS: Final = 30
HALF_HEIGHT: Final = 26
COLUMNS: Final = "abcdefghi"
CELLS: Final = tuple(
    f"{column}{row}" for index, column in enumerate(COLUMNS) for row in range(1, 7 + index % 2)
)
_CORNERS: Final = ((2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1))


def centre(cell: str) -> Corner:
    column, row = COLUMNS.index(cell[0]), int(cell[1:])
    return RADIUS + column * RADIUS * 3 // 2, (2 * row - column % 2) * HALF_HEIGHT


def middle(cells: Iterable[str]) -> Point:
    xs, ys = zip(*map(centre, cells), strict=True)
    return sum(xs) / len(xs), sum(ys) / len(ys)


@lru_cache(maxsize=8192)
def pivot(cells: tuple[str, ...]) -> str:
    """The cell nearest to the middle: where a tile is held and where its emblem goes."""
    point = middle(cells)
    return min(sorted(cells), key=lambda cell: round(math.dist(centre(cell), point), 3))


def touching(cells: Iterable[str], others: Iterable[str]) -> int:
    """How many of `others` share an edge with `cells`."""
    own = set(cells)
    return len({near for cell in own for near in _NEIGHBOURS[cell]}.intersection(others) - own)


def corners(cells: Iterable[str]) -> list[Corner]:
    return sorted({start for cell in cells for start, _ in _edges(cell)})


def _edges(cell: str) -> list[tuple[Corner, Corner]]:
    x, y = centre(cell)
    corners = [(x + dx * RADIUS // 2, y + dy * HALF_HEIGHT) for dx, dy in _CORNERS]
    return list(zip(corners, [*corners[1:], corners[0]], strict=True))


_NEIGHBOURS: Final = {
    cell: [other for other in CELLS if 0 < math.dist(centre(cell), centre(other)) < 2 * RADIUS]
    for cell in CELLS
}


def _loops(cells: Iterable[str]) -> list[list[Corner]]:
    edges = {edge for cell in cells for edge in _edges(cell)}
    following = {start: end for start, end in sorted(edges) if (end, start) not in edges}
    loops = []
    while following:
        corner = next(iter(following))
        loop = []
        while corner in following:
            loop.append(corner)
            corner = following.pop(corner)
        loops.append(loop)
    return loops


def _inset(loop: list[Corner], distance: float) -> list[Point]:
    # Every corner is of 120 degrees, inward or outward, so one factor serves all.
    factor = distance / (1.5 * RADIUS)
    return [
        (x - (loop[(i + 1) % len(loop)][1] - loop[i - 1][1]) * factor,
         y + (loop[(i + 1) % len(loop)][0] - loop[i - 1][0]) * factor)
        for i, (x, y) in enumerate(loop)
    ]  # fmt: skip


def _pair(start: Point, end: Point, share: float, origin: Corner) -> str:
    x, y = (a + (b - a) * share - zero for a, b, zero in zip(start, end, origin, strict=True))
    return f"{round(x, 1):g} {round(y, 1):g}"


@lru_cache(maxsize=4096)
def outline(
    cells: tuple[str, ...], inset: float = 0, rounding: float = 0.18, origin: Corner = (0, 0)
) -> str:
    """An SVG path around `cells`; `rounding` is the share of each edge that a corner takes."""
    path = []
    for loop in _loops(cells):
        points = _inset(loop, inset)
        for i, point in enumerate(points):
            before, after = points[i - 1], points[(i + 1) % len(points)]
            path.append(
                f"{'L' if i else 'M'}{_pair(point, before, rounding, origin)}"
                f"Q{_pair(point, point, 0, origin)} {_pair(point, after, rounding, origin)}"
            )
        path.append("Z")
    return "".join(path)


@lru_cache(maxsize=4096)
def seams(cells: tuple[str, ...]) -> str:
    """An SVG path along the edges that `cells` share among themselves."""
    edges = {edge for cell in cells for edge in _edges(cell)}
    inner = sorted((start, end) for start, end in edges if start < end and (end, start) in edges)
    return "".join(f"M{x} {y}l{x2 - x} {y2 - y}" for (x, y), (x2, y2) in inner)
