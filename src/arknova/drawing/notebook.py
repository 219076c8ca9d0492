"""A game as one SVG that needs no other file, drawn as the table draws it."""

import textwrap
from functools import cache
from typing import Final
from xml.etree import ElementTree

from markupsafe import Markup

from arknova import wording
from arknova.drawing import art
from arknova.drawing.emblems import action_icon, emblem_at, picture_at
from arknova.drawing.maps import zoo
from arknova.engine.editions import edition_of
from arknova.engine.model.names import Json
from arknova.wording import Words

MARGIN: Final = 12
ZOO_WIDTH: Final = 446
ZOO_HEIGHT: Final = 530
WIDTH: Final = 2 * ZOO_WIDTH + 3 * MARGIN
HEAD_HEIGHT: Final = 184
TRACKS: Final = ("money", "appeal", "conservation", "reputation", "x_tokens")
_SVG: Final = "http://www.w3.org/2000/svg"


def picture(view: Json, language: str = "en") -> str:
    """Draw a spectator's view: the display, the projects and every zoo."""
    words, players = Words(language, edition_of(view)), len(view["players"])
    parts = [_head(view, words)]
    for seat in range(players):
        x = MARGIN + seat % 2 * (ZOO_WIDTH + MARGIN)
        y = HEAD_HEIGHT + seat // 2 * (ZOO_HEIGHT + MARGIN)
        if players == 1:
            x = (WIDTH - ZOO_WIDTH) // 2
        parts.append(f'<g transform="translate({x} {y})">{_zoo(view, seat, words)}</g>')
    height = HEAD_HEIGHT + (players + 1) // 2 * (ZOO_HEIGHT + MARGIN)
    root = ElementTree.fromstring(
        f'<svg class="arknova" role="img" width="{WIDTH}" height="{height}" '
        f'viewBox="0 0 {WIDTH} {height}"><title>{words("drawing.notebook.title")}</title>'
        f'<rect class="paper" width="{WIDTH}" height="{height}" rx="14"/>{"".join(parts)}</svg>'
    )
    root.set("xmlns", _SVG)
    ElementTree.SubElement(root, "style").text = _style()
    _include_symbols(root)
    return ElementTree.tostring(root, encoding="unicode")


def _text(x: float, y: float, text: object, look: str = "") -> str:
    return str(Markup('<text class="ink {}" x="{:g}" y="{:g}">{}</text>').format(look, x, y, text))


def _box(x: float, y: float, width: float, height: float, look: str = "panel") -> str:
    return f'<rect class="{look}" x="{x:g}" y="{y:g}" width="{width:g}" height="{height}" rx="8"/>'


def _head(view: Json, words: Words) -> str:
    stage = "over" if view["over"] else "turn" if view["turn"] else "set_up"
    parts = [_text(MARGIN + 4, 30, words(f"drawing.notebook.{stage}", turn=view["turn"]), "head")]
    if view["break_in"] is not None and not view["over"]:
        until = words("drawing.notebook.break_in", steps=view["break_in"])
        parts.append(_text(WIDTH - MARGIN - 4, 30, until, "right"))
    step = (WIDTH - MARGIN) / len(view["display"])
    for folder, card in enumerate(view["display"]):
        left, middle = MARGIN + folder * step, MARGIN / 2 + (folder + 0.5) * step
        parts += [_box(left, 42, step - MARGIN, 96), _text(left + 8, 60, folder + 1)]
        if card is None:
            parts.append(emblem_at("card", middle, 90, 36))
            continue
        parts.append(f'<g class="folder">{picture_at(card, middle, 74, 84, words.edition)}</g>')
        lines = textwrap.wrap(
            f"{card} {wording.card_name(words, card)}", 22, max_lines=2, placeholder="…"
        )
        parts += [_text(middle, 116 + 14 * row, line, "small") for row, line in enumerate(lines)]
    projects = view["base_projects"] + view["projects"]
    parts.append(emblem_at("project", MARGIN + 14, 161, 24))
    lines = textwrap.wrap(" · ".join(wording.card_name(words, each) for each in projects), 112)
    top = 174 - 8 * len(lines)
    parts += [_text(MARGIN + 34, top + 16 * row, line) for row, line in enumerate(lines)]
    return "".join(parts)


def _zoo(view: Json, seat: int, words: Words) -> str:
    player = view["players"][seat]
    title = words("drawing.notebook.seat", seat=seat)
    if seat in view["deciding"] or seat in view["winners"]:
        title += " " + words(
            "drawing.notebook.wins" if view["over"] else "drawing.notebook.decides"
        )
    parts = [
        _box(0, 0, ZOO_WIDTH, ZOO_HEIGHT),
        _text(12, 28, title, "head"),
        _text(
            ZOO_WIDTH - 12, 28, words("drawing.notebook.score", score=player["score"]), "head right"
        ),
    ]
    counts = [(track.replace("_", "-"), player[track]) for track in TRACKS]
    counts += [("worker", player["workers"]), ("card", len(player["hand"]))]
    for place, (name, count) in enumerate(counts):
        parts += [emblem_at(name, 24 + 61 * place, 54, 24), _text(39 + 61 * place, 59, count)]
    if player["map"] is None:
        parts.append(_text(ZOO_WIDTH / 2, 260, words("drawing.notebook.no_map"), "small"))
    else:
        parts.append(f'<g class="map" transform="translate(13 80)">{zoo(player, words)}</g>')
    for slot, action in enumerate(player["actions"]):
        left, upgraded = 12 + 85.5 * slot, action in player["upgraded"]
        parts += [
            _box(left, 462, 80, 56, "side-2" if upgraded else "side-1"),
            _text(left + 11, 478, slot + 1, "small"),
            _text(left + 69, 478, "II" if upgraded else "I", "small"),
            emblem_at(
                action_icon(action, player.get("variants", {}).get(action, 0)), left + 40, 482, 26
            ),
            _text(left + 40, 510, wording.name(words, action, "action"), "small"),
        ]
    return "".join(parts)


def _include_symbols(root: ElementTree.Element) -> None:
    """Point each link to a sprite at a copy of its symbol within the picture."""
    needed = {}
    for use in root.iter("use"):
        symbol = _symbols()[use.attrib["href"]]
        needed[symbol.attrib["id"]] = symbol
        use.set("href", f"#{symbol.attrib['id']}")
    root.extend(needed.values())


@cache
def _symbols() -> dict[str, ElementTree.Element]:
    """Every symbol by its address, with an id that a notebook's own page will not have."""
    found = {}
    for sprite in (*art.ICON_SPRITES, *art.PICTURE_SPRITES):
        for symbol in art.symbols(sprite):
            found[f"{art.sprite_url(sprite)}#{symbol.attrib['id']}"] = symbol
            symbol.set("id", f"arknova-{sprite}-{symbol.attrib['id']}")
            for element in symbol.iter():
                element.tag = element.tag.removeprefix(f"{{{_SVG}}}")
    return found


@cache
def _style() -> str:
    """Both style sheets, nested so that they leave the page around the picture alone."""
    sheets = [
        (art.STATIC / "css" / name).read_text("utf-8") for name in ("map.css", "notebook.css")
    ]
    return f".arknova {{\n{''.join(sheets)}}}"
