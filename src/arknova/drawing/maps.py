"""A whole map that cannot be played on: a zoo as it stands, or an empty map to choose."""

from functools import cache
from typing import Final

from markupsafe import Markup

from arknova import wording
from arknova.drawing.abilities import features
from arknova.drawing.areas import areas
from arknova.drawing.emblems import emblem_at
from arknova.drawing.terrain import left_edge, printed, socket_bonuses, terrain
from arknova.drawing.tiles import tiles
from arknova.engine.model.grid import cell_names, cell_set
from arknova.engine.model.names import Json
from arknova.wording import Words

_EDGE_STEP: Final = 52
_SOCKET_STEP: Final = 33
_SOCKET_GAP: Final = 10
_SOCKET_ICONS: Final = ("partner-zoo", "university", "worker", "pair")


def zoo(player: Json, words: Words) -> Markup:
    """A view's player as the content of an `<svg class="map">`, 420 wide and 364 high."""
    map_id, buildings = player["map"], player["buildings"]
    built = [
        Markup('<g class="tile {}">{}</g>').format(tile.look, tile.drawing)
        for tile in tiles(player, words.edition)
    ]
    under = terrain(map_id, words.edition) + printed(map_id, buildings, words)
    shown = areas(player, words)
    signs = [Markup('<g class="feature">{}</g>').format(area.sign) for area in shown]
    over = [*(area.border for area in shown), *signs, features(map_id, buildings, words)]
    return Markup("").join([under, *built, *over])


@cache
def map_picture(map_id: str, words: Words) -> Markup:
    """The map before the first turn, with its left edge and the bonuses for tiles and workers."""
    buildings = [
        {"type": kind.name, "cells": cell_names(cell_set(cells)), "holds": kind.holds}
        | {"filled": 0, "rock": 0, "water": 0}
        for kind, cells in words.edition.maps[map_id].buildings
    ]
    return Markup(
        '<svg class="map map-picture" viewBox="-58 -3 481 418" role="img" aria-label="{}">'
        "{}{}{}</svg>"
    ).format(
        wording.map_name(words, map_id),
        zoo({"map": map_id, "buildings": buildings, "animals": []}, words),
        _edge(map_id, words),
        _sockets(map_id, words),
    )


def _edge(map_id: str, words: Words) -> Markup:
    space = Markup(
        '<g data-term="bonus:{}"><rect class="edge-space{}" x="-56" y="{}" width="46" height="46" '
        'rx="9"/>{}</g>'
    )
    return Markup("").join(
        space.format(
            name,
            " income" if income else "",
            3 + _EDGE_STEP * index,
            emblem_at(name, -33, 26 + _EDGE_STEP * index, 34),
        )
        for index, (name, income) in enumerate(left_edge(map_id, words.edition))
    )


def _sockets(map_id: str, words: Words) -> Markup:
    """A row for each kind of tile that has a bonus: its icon, then a box for each tile."""
    rows = zip(_SOCKET_ICONS, socket_bonuses(map_id, words.edition), strict=True)
    shown = [(name, bonuses) for name, bonuses in rows if any(bonuses)]
    boxes = sum(len(bonuses) + 1 for _, bonuses in shown)
    gaps = _SOCKET_GAP * (len(shown) - 1)
    step = min(_SOCKET_STEP, (478 - gaps) // max(boxes, 1))
    x, parts = 182 - (step * (boxes - 1) + gaps) // 2, []
    for name, bonuses in shown:
        parts.append(emblem_at(name, x + 2, 394, step - 8))
        for bonus in bonuses:
            x += step
            box = Markup(
                '<rect class="edge-space" x="{:g}" y="377" width="{}" height="34" rx="6"/>'
            )
            parts.append(box.format(x - step / 2 + 1, step - 2))
            parts.append(emblem_at(bonus, x, 394, step - 6) if bonus else Markup())
        x += step + _SOCKET_GAP
    return Markup("").join(parts)
