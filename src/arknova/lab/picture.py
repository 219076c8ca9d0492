"""A game as one SVG that needs no other file, drawn as the table draws it."""

from __future__ import annotations

import re
import textwrap
from functools import cache
from typing import Final

from markupsafe import Markup

from arknova.engine.model.names import Json
from arknova.game import Game
from arknova.web.assets import STATIC
from arknova.web.table.emblems import emblem_at, picture_at
from arknova.web.table.speech import Speech
from arknova.web.table.terrain import printed, terrain
from arknova.web.table.tiles import tiles

MARGIN: Final = 12
ZOO_WIDTH: Final = 446
ZOO_HEIGHT: Final = 530
WIDTH: Final = 2 * ZOO_WIDTH + 3 * MARGIN
HEAD_HEIGHT: Final = 184
TRACKS: Final = ("money", "appeal", "conservation", "reputation", "x_tokens")
# Rules are for `.arknova` alone, since a notebook may put the picture into its own page.
_STYLE: Final = """
.arknova { font: 14px system-ui, sans-serif; max-width: 100%; height: auto }
.arknova .paper { fill: #f5eedf }
.arknova .panel { fill: #fffbf2; stroke: #dccfb4 }
.arknova .ink { fill: #2b271e }
.arknova .head { font: 700 19px Georgia, serif }
.arknova .small { font-size: 11.5px; text-anchor: middle }
.arknova .right { text-anchor: end }
.arknova .side-1 { fill: #dce9f1; stroke: #225c8a }
.arknova .side-2 { fill: #f8dfe8; stroke: #9e3268 }
.arknova .folder { color: #2b2118 }
.arknova .emblem text { fill: #2b2118; font: 800 13px system-ui, sans-serif; text-anchor: middle }
"""


def picture(game: Game, language: str = "en") -> str:
    """What a spectator sees: the display, the projects and every zoo.

    >>> picture(Game.new(2, seed=1)).startswith("<svg")
    True
    """
    view, say = game.view(None), Speech.of(language)
    parts = [_head(view, say)]
    for seat in range(game.players):
        x = MARGIN + seat % 2 * (ZOO_WIDTH + MARGIN)
        y = HEAD_HEIGHT + seat // 2 * (ZOO_HEIGHT + MARGIN)
        if game.players == 1:
            x = (WIDTH - ZOO_WIDTH) // 2
        parts.append(f'<g transform="translate({x} {y})">{_zoo(view, seat, say)}</g>')
    height = HEAD_HEIGHT + (game.players + 1) // 2 * (ZOO_HEIGHT + MARGIN)
    drawing, symbols = _with_own_symbols("".join(parts))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="arknova" role="img" width="{WIDTH}" '
        f'height="{height}" viewBox="0 0 {WIDTH} {height}">'
        f"<title>{say.words('lab.picture.title')}</title><style>{_STYLE}{_zoo_style()}</style>"
        f'{symbols}<rect class="paper" width="{WIDTH}" height="{height}" rx="14"/>{drawing}</svg>'
    )


def _text(x: float, y: float, text: object, look: str = "") -> str:
    return str(Markup('<text class="ink {}" x="{:g}" y="{:g}">{}</text>').format(look, x, y, text))


def _box(x: float, y: float, width: float, height: float, look: str = "panel") -> str:
    return f'<rect class="{look}" x="{x:g}" y="{y:g}" width="{width:g}" height="{height}" rx="8"/>'


def _head(view: Json, say: Speech) -> str:
    words = say.words
    stage = "over" if view["over"] else "turn" if view["turn"] else "set_up"
    parts = [_text(MARGIN + 4, 30, words(f"lab.picture.{stage}", turn=view["turn"]), "head")]
    if view["break_in"] is not None and not view["over"]:
        until = words("lab.picture.break_in", steps=view["break_in"])
        parts.append(_text(WIDTH - MARGIN - 4, 30, until, "right"))
    step = (WIDTH - MARGIN) / len(view["display"])
    for folder, card in enumerate(view["display"]):
        left, middle = MARGIN + folder * step, MARGIN / 2 + (folder + 0.5) * step
        parts += [_box(left, 42, step - MARGIN, 96), _text(left + 8, 60, folder + 1)]
        if card is None:
            parts.append(emblem_at("card", middle, 90, 36))
            continue
        parts.append(f'<g class="folder">{picture_at(card, middle, 74, 84)}</g>')
        lines = textwrap.wrap(f"{card} {say.card(card)}", 22, max_lines=2, placeholder="…")
        parts += [_text(middle, 116 + 14 * row, line, "small") for row, line in enumerate(lines)]
    projects = view["base_projects"] + view["projects"]
    parts.append(emblem_at("project", MARGIN + 14, 161, 24))
    lines = textwrap.wrap(" · ".join(map(say.card, projects)), 112)
    top = 174 - 8 * len(lines)
    parts += [_text(MARGIN + 34, top + 16 * row, line) for row, line in enumerate(lines)]
    return "".join(parts)


def _zoo(view: Json, seat: int, say: Speech) -> str:
    player, words = view["players"][seat], say.words
    title = words("lab.picture.seat", seat=seat)
    if seat in view["deciding"] or seat in view["winners"]:
        title += " " + words("lab.picture.wins" if view["over"] else "lab.picture.decides")
    parts = [
        _box(0, 0, ZOO_WIDTH, ZOO_HEIGHT),
        _text(12, 28, title, "head"),
        _text(ZOO_WIDTH - 12, 28, words("lab.picture.score", score=player["score"]), "head right"),
    ]
    counts = [(track.replace("_", "-"), player[track]) for track in TRACKS]
    counts += [("worker", player["workers"]), ("card", len(player["hand"]))]
    for place, (name, count) in enumerate(counts):
        parts += [emblem_at(name, 24 + 61 * place, 54, 24), _text(39 + 61 * place, 59, count)]
    if player["map"] is None:
        parts.append(_text(ZOO_WIDTH / 2, 260, words("lab.picture.no_map"), "small"))
    else:
        parts.append(f'<g class="map" transform="translate(13 80)">{terrain(player["map"])}')
        parts.append(printed(player["map"], player["buildings"], say))
        parts += [f'<g class="tile {tile.look}">{tile.drawing}</g>' for tile in tiles(player)]
        parts.append("</g>")
    for slot, action in enumerate(player["actions"]):
        left, upgraded = 12 + 85.5 * slot, action in player["upgraded"]
        parts += [
            _box(left, 462, 80, 56, "side-2" if upgraded else "side-1"),
            _text(left + 11, 478, slot + 1, "small"),
            _text(left + 69, 478, "II" if upgraded else "I", "small"),
            emblem_at(f"action-{action}", left + 40, 482, 26),
            _text(left + 40, 510, say.name(f"action:{action}"), "small"),
        ]
    return "".join(parts)


def _with_own_symbols(drawing: str) -> tuple[str, str]:
    """The drawing without its links to the sprites, and the symbols that it needs instead."""
    link = re.compile(r'href="/static/(art/\w+\.svg)[^"#]*#([^"]+)"')
    needed = sorted(set(link.findall(drawing)))
    symbols = "".join(
        _symbols(sprite)[name].replace(f'id="{name}"', f'id="{_own_id(sprite, name)}"', 1)
        for sprite, name in needed
    )
    return link.sub(lambda found: f'href="#{_own_id(*found.groups())}"', drawing), symbols


def _own_id(sprite: str, name: str) -> str:
    return f"arknova-{sprite.removeprefix('art/').removesuffix('.svg')}-{name}"


@cache
def _symbols(sprite: str) -> dict[str, str]:
    text = (STATIC / sprite).read_text(encoding="utf-8")
    return {one[1]: one[0] for one in re.finditer(r'(?s)<symbol id="([^"]+)".*?</symbol>', text)}


@cache
def _zoo_style() -> str:
    """The table's plain rules for maps and tiles, in its light colours."""
    sheet = (STATIC / "css" / "table" / "zoo.css").read_text(encoding="utf-8")
    rules = re.findall(r"(?m)^(?:\.map \.|\.tile)[-\w. ]*\{[^}]*\}", sheet)
    in_play = re.compile(r"var\(--(lit|focus)\)")
    style = "\n".join(f".arknova {rule}" for rule in rules if not in_play.search(rule))
    style = re.sub(r"light-dark\(([^,]+),[^)]+\)", r"\1", style)
    return style.replace("var(--font-display)", "Georgia, serif")
