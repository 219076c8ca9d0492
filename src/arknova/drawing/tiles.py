"""Buildings as tiles on a map and in the palette."""

from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Final

from markupsafe import Markup

from arknova import wording
from arknova.drawing.emblems import emblem_at, picture_at
from arknova.drawing.outlines import centre, middle, outline, pivot, seams
from arknova.engine.content.base.catalogue import CARDS
from arknova.engine.model.buildings import BUILDABLE
from arknova.engine.model.cards import Animal
from arknova.engine.model.names import Json
from arknova.wording import Words

TYPES: Final = {building.name: building for building in BUILDABLE}
_PICTURE_WIDTHS: Final = (0, 52, 56, 84, 92, 104)


@dataclass(frozen=True, slots=True)
class Tile:
    type: str
    cells: tuple[str, ...]
    filled: int
    holds: int
    rock: int
    water: int
    resident: int | None

    @property
    def sponsor(self) -> int | None:
        return None if self.type in TYPES else int(self.type.removeprefix("sponsor-"))

    @property
    def look(self) -> str:
        if self.holds:
            return "occupied" if self.filled else "vacant"
        return "unique" if self.sponsor else self.type

    @property
    def drawing(self) -> Markup:
        return _drawing(self)


def tiles(player: Json) -> list[Tile]:
    plain = [
        (
            each["type"],
            tuple(each["cells"]),
            each["filled"],
            each["holds"],
            each["rock"],
            each["water"],
        )
        for each in player["buildings"]
    ]
    residents = _residents(tuple(plain), tuple(player["animals"]))
    return [Tile(*values, residents.get(index)) for index, values in enumerate(plain)]


@lru_cache(maxsize=1024)
def _residents(
    buildings: tuple[tuple[str, tuple[str, ...], int, int, int, int], ...], numbers: tuple[int, ...]
) -> dict[int, int]:
    """An animal to draw in each occupied enclosure. The game itself records no such thing."""
    animals = [
        card for number in numbers if isinstance(card := CARDS[number], Animal) and card.size
    ]
    occupied = sorted(
        (holds, rock, water, index)
        for index, (_, _, filled, holds, rock, water) in enumerate(buildings)
        if holds and filled
    )
    housed: dict[int, Animal] = {}

    def house(animal: Animal, tried: set[int]) -> bool:
        fitting = [
            index
            for holds, rock, water, index in occupied
            if animal.size <= holds and animal.rock <= rock and animal.water <= water
        ]
        for index in sorted(fitting, key=housed.__contains__):
            if index not in tried:
                tried.add(index)
                if index not in housed or house(housed[index], tried):
                    housed[index] = animal
                    return True
        return False

    for animal in sorted(animals, key=lambda animal: bool(animal.special or animal.flock)):
        house(animal, set())
    return {index: animal.number for index, animal in housed.items()}


@lru_cache(maxsize=4096)
def _drawing(tile: Tile) -> Markup:
    cells = tile.cells
    border = outline(cells, 2.5)
    parts = [Markup('<path class="floor" d="{}"/>').format(border)]
    if len(cells) > 1:
        parts.append(Markup('<path class="seams" d="{}"/>').format(seams(cells)))
    x, y = centre(pivot(cells))
    if tile.holds:
        parts.append(Markup('<path class="posts" d="{}"/>').format(border))
        parts.append(_inside_enclosure(tile))
    elif tile.sponsor:
        parts.append(picture_at(tile.sponsor, x, y, 54))
    elif TYPES[tile.type].spaces:
        parts.append(emblem_at(tile.type, x, y - 4, 34))
        parts.append(_spaces(TYPES[tile.type].spaces, tile.filled, x, y + 18))
    else:
        parts.append(emblem_at(tile.type, x, y, 34))
    return Markup("").join(parts)


def _inside_enclosure(tile: Tile) -> Markup:
    # Two cells meet at a waist too narrow for anything.
    x, y = centre(tile.cells[0]) if len(tile.cells) == 2 else middle(tile.cells)
    if tile.resident:
        return picture_at(tile.resident, x, y, _PICTURE_WIDTHS[len(tile.cells)])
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
        Markup('<circle class="space{}" cx="{:g}" cy="{}" r="3.6"/>').format(
            " used" if index < used else "", x + (index - (spaces - 1) / 2) * 9, y
        )
        for index in range(spaces)
    )


def tile_label(tile: Tile, words: Words) -> str:
    return _label(tile, words.language)


@lru_cache(maxsize=4096)
def _label(tile: Tile, language: str) -> str:
    words = Words(language)
    parts = [wording.name(words, tile.type)]
    spaces = TYPES[tile.type].spaces if tile.type in TYPES else 0
    if tile.holds:
        parts.append(words("drawing.tile.occupied" if tile.filled else "drawing.tile.empty"))
        if tile.holds != len(tile.cells):
            parts.append(words("drawing.tile.counts_as", size=tile.holds))
    if spaces:
        parts.append(words("drawing.tile.spaces", used=tile.filled, spaces=spaces))
    if (tile.holds or spaces) and (tile.rock or tile.water):
        parts.append(words("drawing.tile.touches", rock=tile.rock, water=tile.water))
    return ", ".join(parts)


@cache
def shape(name: str) -> Markup:
    """A building for the palette, as large as its button allows."""
    building = TYPES[name]
    cells = tuple(building.shape.split())
    xs, ys = zip(*map(centre, cells), strict=True)
    width, height = max(max(xs) - min(xs) + 62, 90), max(max(ys) - min(ys) + 54, 76)
    left, top = (min(xs) + max(xs) - width) // 2, (min(ys) + max(ys) - height) // 2
    x, y = middle(cells)
    inside = emblem_at(name, x, y, 44 if len(cells) == 1 else 76)
    if building.holds:
        inside = Markup(
            '<text class="size" transform="translate({} {}) scale({:g})" y="9">{}</text>'
        )
        inside = inside.format(round(x), round(y), round(height / 52, 1), building.holds)
    return Markup(
        '<svg class="shape tile {}" viewBox="{} {} {} {}" aria-hidden="true">'
        '<path class="floor" d="{}"/>{}</svg>'
    ).format(name, left, top, width, height, outline(cells, 1), inside)
