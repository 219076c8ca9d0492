"""Buildings as tiles on a map and in the palette."""

from dataclasses import dataclass
from functools import cache, lru_cache
from math import ceil
from typing import Final, NamedTuple

from markupsafe import Markup

from arknova import wording
from arknova.drawing.emblems import emblem_at, picture_at
from arknova.drawing.outlines import centre, middle, outline, pivot, seams
from arknova.drawing.residents import Building, Residents, buildings_of, residents
from arknova.engine.editions import BASE
from arknova.engine.model.edition import Edition
from arknova.engine.model.names import Json
from arknova.wording import Words

# Of an enclosure's animal, by the enclosure's cells.
_PICTURE_WIDTHS: Final = {1: 52, 2: 56, 3: 84, 4: 92}
_WIDEST_PICTURE: Final = 104
# Where one to four animals stand in a cell of a special enclosure, and how wide they are.
_SHARED_CELL: Final = (
    (48, ((0, 0),)),
    (33, ((-5, -10), (5, 10))),
    (26, ((0, -12), (-12, 5), (12, 7))),
    (23, ((-10, -9), (10, -9), (-10, 8), (10, 8))),
)


class Spot(NamedTuple):
    """Where an animal is drawn."""

    animal: int
    x: float
    y: float
    width: int


@dataclass(frozen=True, slots=True)
class Tile:
    type: str
    cells: tuple[str, ...]
    filled: int
    holds: int
    rock: int
    water: int
    residents: tuple[int, ...]
    edition: Edition

    @property
    def sponsor(self) -> int | None:
        return _sponsor(self.type, self.edition)

    @property
    def spaces(self) -> int:
        return self.edition.buildings[self.type].spaces

    @property
    def look(self) -> str:
        if self.holds:
            return "occupied" if self.filled else "vacant"
        if self.edition.buildings[self.type].aquarium:
            return "aquarium"
        return "unique" if self.sponsor else self.type

    @property
    def drawing(self) -> Markup:
        return _drawing(self)

    @property
    def spots(self) -> list[Spot]:
        if self.holds:
            width = _PICTURE_WIDTHS.get(len(self.cells), _WIDEST_PICTURE)
            return [Spot(animal, *_middle(self.cells), width) for animal in self.residents]
        return _shared_spots(self)


@cache
def _sponsor(building: str, edition: Edition) -> int | None:
    owners = (card for card in edition.sponsors if card.building and card.building.name == building)
    return next((card.number for card in owners), None)


def tiles(player: Json, edition: Edition = BASE, housed: Residents | None = None) -> list[Tile]:
    """A view's buildings. Without `housed`, each animal is drawn where it fits."""
    if housed is None:
        housed = residents(player, edition)
    buildings: tuple[Building, ...] = buildings_of(player)
    return [Tile(*one, inside, edition) for one, inside in zip(buildings, housed, strict=True)]


@lru_cache(maxsize=4096)
def _drawing(tile: Tile) -> Markup:
    cells = tile.cells
    border = outline(cells, 2.5)
    parts = [Markup('<path class="floor" d="{}"/>').format(border)]
    if len(cells) > 1:
        parts.append(Markup('<path class="seams" d="{}"/>').format(seams(cells)))
    if tile.holds:
        parts.append(Markup('<path class="posts" d="{}"/>').format(border))
    parts += [_resident(spot, tile.edition) for spot in tile.spots]
    x, y = centre(pivot(cells))
    if tile.holds:
        parts.append(Markup() if tile.residents else _inside_enclosure(tile))
    elif tile.spaces:
        if len(tile.residents) < len(cells):
            parts.append(_sign(tile, x, y - 8, 28))
        parts.append(_spaces(tile.spaces, tile.filled, x, y + 14))
    else:
        parts.append(_sign(tile, x, y, 34))
    return Markup("").join(parts)


def _sign(tile: Tile, x: float, y: float, size: int) -> Markup:
    if tile.sponsor:
        return picture_at(tile.sponsor, x, y, size * 8 // 5, tile.edition)
    return emblem_at(tile.type, x, y, size)


def _resident(spot: Spot, edition: Edition) -> Markup:
    return Markup('<g data-card="{}">{}</g>').format(spot.animal, picture_at(*spot, edition))


def resident_spot(spot: Spot, edition: Edition = BASE) -> Markup:
    """An animal in a ring, drawn over its special enclosure so that it can be chosen."""
    ring = Markup('<circle class="spot" cx="{:g}" cy="{:g}" r="{:g}"/>')
    return ring.format(spot.x, spot.y, spot.width / 2) + picture_at(*spot, edition)


def _middle(cells: tuple[str, ...]) -> tuple[float, float]:
    # Two cells meet at a waist too narrow for anything.
    return centre(cells[0]) if len(cells) == 2 else middle(cells)


def _shared_spots(tile: Tile) -> list[Spot]:
    """A cell for each animal while they last, the one with the sign last of all."""
    signed = pivot(tile.cells)
    cells = sorted(tile.cells, key=lambda cell: cell == signed)
    spots = []
    for index, animal in enumerate(tile.residents[: len(cells) * len(_SHARED_CELL)]):
        place, cell = divmod(index, len(cells))
        sharing = min(ceil((len(tile.residents) - cell) / len(cells)), len(_SHARED_CELL))
        width, offsets = _SHARED_CELL[sharing - 1]
        (x, y), (right, down) = centre(cells[cell]), offsets[place]
        if cells[cell] == signed:
            width, down = width * 7 // 8, down * 3 // 4 - 8
        spots.append(Spot(animal, x + right, y + down, width))
    return spots


def _inside_enclosure(tile: Tile) -> Markup:
    x, y = _middle(tile.cells)
    if tile.filled:
        return emblem_at("any-animal", x, y, 30)
    touched = ["rock"] * min(tile.rock, 2) + ["water"] * min(tile.water, 2)
    size = Markup('<text class="size" x="{}" y="{}">{}</text>')
    return size.format(round(x), round(y + (3 if touched else 9)), tile.holds) + Markup("").join(
        emblem_at(name, x + (index - (len(touched) - 1) / 2) * 11, y + 13, 13)
        for index, name in enumerate(touched)
    )


def _spaces(spaces: int, used: int, x: int, y: int) -> Markup:
    return Markup("").join(
        Markup('<circle class="space{}" cx="{:g}" cy="{}" r="3.8"/>').format(
            " used" if index < used else "", x + (index - (spaces - 1) / 2) * 9.4, y
        )
        for index in range(spaces)
    )


@lru_cache(maxsize=4096)
def tile_label(tile: Tile, words: Words) -> str:
    words = words.for_edition(tile.edition)
    parts = [wording.name(words, tile.type)]
    if tile.holds:
        parts.append(words("drawing.tile.occupied" if tile.filled else "drawing.tile.empty"))
        if tile.holds != len(tile.cells):
            parts.append(words("drawing.tile.counts_as", size=tile.holds))
    if tile.spaces:
        parts.append(words("drawing.tile.spaces", used=tile.filled, spaces=tile.spaces))
    if (tile.holds or tile.spaces) and (tile.rock or tile.water):
        parts.append(words("drawing.tile.touches", rock=tile.rock, water=tile.water))
    if tile.residents:
        animals = words.join([wording.card_name(words, number) for number in tile.residents])
        parts.append(words("drawing.tile.residents", animals=animals))
    return ", ".join(parts)


@cache
def shape(name: str, edition: Edition = BASE) -> Markup:
    """A building for the palette, as large as its button allows."""
    building = edition.buildings[name]
    cells = tuple(building.shape.split())
    tile = Tile(name, cells, 0, building.holds, 0, 0, (), edition)
    xs, ys = zip(*map(centre, cells), strict=True)
    width, height = max(max(xs) - min(xs) + 62, 90), max(max(ys) - min(ys) + 54, 76)
    left, top = (min(xs) + max(xs) - width) // 2, (min(ys) + max(ys) - height) // 2
    x, y = middle(cells)
    if building.holds:
        inside = Markup(
            '<text class="size" transform="translate({} {}) scale({:g})" y="9">{}</text>'
        ).format(round(x), round(y), round(height / 52, 1), building.holds)
    else:
        inside = _sign(tile, x, y, 44 if len(cells) < 3 or tile.sponsor else 76)
    return Markup(
        '<svg class="shape tile {}" viewBox="{} {} {} {}" aria-hidden="true">'
        '<path class="floor" d="{}"/>{}</svg>'
    ).format(tile.look, left, top, width, height, outline(cells, 1), inside)
