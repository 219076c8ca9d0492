"""Card faces, and the game's sentences as HTML. Both need `css/cards.css`."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import pairwise
from math import sqrt
from textwrap import wrap
from typing import Final, Literal

from markupsafe import Markup, escape

from arknova import wording
from arknova.drawing.art import picture_url
from arknova.drawing.emblems import bonus_icon, icon
from arknova.drawing.pictures import picture
from arknova.engine.editions import BASE
from arknova.engine.model.cards import Animal, Card, FinalScoringCard, Level, Project, Sponsor
from arknova.engine.model.grid import axial
from arknova.engine.model.names import CONTINENTS, ICONS, SIZES
from arknova.web.templating import Templates
from arknova.wording import Text, Words
from arknova.wording.cards import Passage, kind_of, passages, printed_gains
from arknova.wording.effects import LOW_APPEAL
from arknova.wording.text import CardName, Keyword, Part, SeatName, Symbol

Size = Literal["full", "compact"]
_TEMPLATES: Final = Templates(icon=icon, picture_url=picture_url)

# A name is set smaller if one word, or all of it, has more letters than this.
_LONG_NAME: Final = {"full": (18, 22), "compact": (12, 25)}
# A word with this many letters may not fit a compact card even so.
_LONG_WORD: Final = 14
# On the narrowest card of a size: the letters in a line, and the lines above which the rules are
# set smaller, and smaller again.
_LETTERS_IN_A_LINE: Final = {"full": 23, "compact": 15}
_DENSITIES: Final = {"full": (9.6, 11.4), "compact": (7.3, 8.3)}


def rich(text: Text) -> Markup:
    """Return a sentence as HTML, with icons, and marks on the names of cards and players."""
    return _drawn(text, _html)


def _drawn(text: Text, draw: Callable[[Part], str]) -> Markup:
    pieces: list[str] = []
    for before, part in pairwise(("", *text)):
        if isinstance(before, Symbol) and isinstance(part, str) and part[0] in ".,:;":
            # A browser would break the line between an icon and its punctuation.
            pieces[-1] = f'<span class="unbroken">{pieces[-1]}{part[0]}</span>{draw(part[1:])}'
        else:
            pieces.append(draw(part))
    return Markup("".join(pieces))


@lru_cache(maxsize=4096)
def _html(part: Part) -> str:
    match part:
        case Symbol(amount=""):
            return icon(part.icon, part.label)
        case Symbol():
            drawn = icon(part.icon, part.label)
            return f'<span class="amount">{escape(part.amount)}{drawn}</span>'
        case CardName():
            return f'<span class="card-name" data-card="{part.number}">{escape(part.name)}</span>'
        case SeatName():
            return f'<span class="seat-name" data-seat="{part.seat}">{escape(part.name)}</span>'
        case Keyword():
            return f"<b>{escape(part.name)}</b>"
    return escape(part)


def face(
    number: int | None,
    words: Words,
    size: Size = "full",
    *,
    peaceful: bool = False,
    low_appeal: int | None = None,
) -> Markup:
    """Draw a card, or with None its back. It fills its parent's width.

    A face is true for any game, unless it is told about one: with `peaceful`, as in a solo game, an
    animal shows only the ability that it has there, and `low_appeal` is that game's limit for
    "at most 25 appeal". Raises KeyError for a number that is no card.
    """
    card = None if number is None else words.edition.cards[number]
    # Most cards are the same in every game, and are drawn once for all.
    peaceful = peaceful and isinstance(card, Animal) and bool(card.solo)
    conditions = card.conditions if isinstance(card, Animal | Sponsor) else ()
    if not any(each.kind == "has-low-appeal" for each in conditions):
        low_appeal = None
    return _face(number, words, size, peaceful, low_appeal)


@cache
def _face(
    number: int | None, words: Words, size: Size, peaceful: bool, low_appeal: int | None
) -> Markup:
    if number is None:
        return Markup(_TEMPLATES.render("cards/back.html", words.language).strip())
    card = words.edition.cards[number]
    said = passages(words, number, peaceful)
    name = wording.card_name(words, number)
    if size == "compact":
        name = _hyphenated(words, name)
        # The building's shape in the picture says as much.
        if isinstance(card, Sponsor) and card.building and not (card.at_once or card.tokens):
            said = [passage for passage in said if passage.kind != "instant"]
    else:
        said = [_headed(words, passage) for passage in said]
    html = _TEMPLATES.render(
        "cards/front.html",
        words.language,
        card=card,
        kind=kind_of(card),
        size=size,
        looks=_looks(card, size, name, said),
        label=wording.card_text(words, number, peaceful, low_appeal),
        name=name,
        subtitle=card.latin if isinstance(card, Animal) else wording.name(words, kind_of(card)),
        picture=picture(number, words.edition),
        passages=said,
        printed=_printed,
        # Only cards and maps beyond the base game ask for a person.
        persons=words.edition is not BASE,
        low_appeal=low_appeal or LOW_APPEAL,
        **_parts(words, card),
    )
    return Markup(re.sub(r"\s*\n\s*", "", html))


def _headed(words: Words, passage: Passage) -> Passage:
    """A reef effect that is just a gain has no name, so its heading says what it is."""
    if passage.kind == "reef" and all(isinstance(part, Symbol) for part in passage.short):
        return replace(passage, short=Text((wording.name(words, "reef"),)))
    return passage


def _printed(text: Text) -> Markup:
    """The face as a whole has a label, so its icons need none, and no name on it zooms."""
    bare_gain = text.parts[1:] == (".",)
    return _drawn(Text(text.parts[:1]) if bare_gain else text, _printed_part)


def _printed_part(part: Part) -> str:
    if not isinstance(part, Symbol):
        return escape(str(part))
    drawn = icon(part.icon)
    return f'<span class="amount">{escape(part.amount)}{drawn}</span>' if part.amount else drawn


def _hyphenated(words: Words, name: str) -> str:
    """Not every browser can hyphenate German, so say where a long compound may break."""
    endings = "|".join(words("faces.compound-endings").split())
    return re.sub(
        rf"\w{{{_LONG_WORD},}}",
        lambda word: re.sub(rf"(?<=\w)({endings})", "\N{SOFT HYPHEN}\\1", word[0]),
        name,
    )


def _looks(card: Card, size: Size, name: str, said: list[Passage]) -> list[str]:
    looks = [f"face-{_ground(card)}"]
    if isinstance(card, Animal) and card.aquarium and not card.standard:
        looks.append("face-under-water")
    word, whole = _LONG_NAME[size]
    if max(map(len, re.split("[ \N{SOFT HYPHEN}-]", name))) > word or len(name) > whole:
        looks.append("face-long-name")
    lines = _lines(card, size, name, said)
    if density := sum(lines > limit for limit in _DENSITIES[size]):
        looks.append(f"face-dense-{density}")
    return looks


def _lines(card: Card, size: Size, name: str, said: list[Passage]) -> float:
    """About how many lines of text the card needs below its picture."""
    width = _LETTERS_IN_A_LINE[size]
    lines = float(max(len(wrap(name, width)), 1 if size == "full" else 2))
    for passage in said:
        if size == "compact":
            lines += 0 if passage.kind == "solo" else _wrapped(passage.short, width)
        elif passage.kind == "solo":
            lines += 2
        else:
            lines += _wrapped(passage.rule, width) + (1.2 if isinstance(card, Animal) else 0.4)
    if not isinstance(card, Animal | Sponsor):
        with_effects = isinstance(card, Project) and any(level.effect for level in card.levels)
        return lines + (6 if with_effects else 3) if size == "full" else 0
    if size == "compact" and (card.conditions or (isinstance(card, Sponsor) and card.building)):
        lines += 1.4
    return lines + (1.6 if isinstance(card, Animal) or printed_gains(card) else 0)


def _wrapped(text: Text, width: int) -> int:
    """An icon is about as wide as two letters, and one may stand before the text."""
    letters = [f"{part.amount}xx" if isinstance(part, Symbol) else str(part) for part in text]
    return len(wrap("".join(letters), width, initial_indent="xx"))


def _ground(card: Card) -> str:
    """The picture stands on its continent's colour, or else on that of its kind of card."""
    icons: list[object] = []
    if isinstance(card, Animal | Sponsor):
        icons += [ICONS[each] for each in card.icons]
    elif isinstance(card, Project):
        icons.append(_project_icon(card))
    return next((each for each in (*CONTINENTS, "pet", "sea-animal") if each in icons), "plain")


def _project_icon(project: Project) -> str | None:
    if project.count is None:
        return ICONS[max(project.releases, project.breeds)]
    return project.count.describe().get("icon")


@dataclass(frozen=True, slots=True)
class Rung:
    """A level of a project, or a step of a final scoring card."""

    need: str
    gains: dict[str, int]
    icon: str = ""
    effect: Text | None = None


@dataclass(frozen=True, slots=True)
class Shape:
    """A building's hexagons as an SVG path, and the view box around them."""

    box: str
    path: str


def _parts(words: Words, card: Card) -> dict[str, object]:
    if isinstance(card, Animal | Sponsor):
        building = card.building if isinstance(card, Sponsor) else None
        return {
            # An animal's rock and water stand beside its enclosure.
            "icons": [
                ICONS[i] for i in (card.icons if isinstance(card, Animal) else card.all_icons)
            ],
            "conditions": [each.describe() for each in card.conditions],
            "gains": printed_gains(card),
            "shape": building and _shape(building.shape),
        }
    if isinstance(card, FinalScoringCard):
        needs = enumerate(card.needs, 1)
        return {"rungs": [Rung(str(need), {"conservation": points}) for points, need in needs]}
    assert isinstance(card, Project)
    return {"rungs": [_rung(words, card, level) for level in card.levels]}


def _rung(words: Words, project: Project, level: Level) -> Rung:
    need, gains = _need(project, level.need), printed_gains(level)
    if level.effect is None:
        return Rung(need, gains)
    return Rung(
        need, gains, bonus_icon(level.effect.describe()), wording.effect(words, level.effect)
    )


def _need(project: Project, need: int) -> str:
    if project.releases >= 0:
        return {"small": "1–2", "medium": "3", "large": "4–5"}[SIZES[need]]
    return str(need or "")


def _shape(cells: str) -> Shape:
    centres = [(15 * q, round(10 * sqrt(3) * (s + q / 2))) for q, s in map(axial, cells.split())]
    xs, ys = zip(*centres, strict=True)
    # One size of box for all, so that shapes can be compared from card to card.
    box = f"{max(xs) - 55} {max(ys) - 36} 67 47"
    return Shape(box, "".join(f"M{x - 10} {y}l5-8.7h10l5 8.7-5 8.7h-10z" for x, y in centres))
