"""The small pictures that stand for bonuses, gains and cards."""

import re
from functools import cache, lru_cache
from typing import Final

from markupsafe import Markup

from arknova.drawing import art
from arknova.drawing.pictures import picture
from arknova.engine.editions import BASE
from arknova.engine.model.cards import Animal
from arknova.engine.model.edition import Edition
from arknova.engine.model.names import ICONS, PET, Json

_OTHER_ICONS: Final = {
    "x-tokens": "x-token",
    "cards": "card",
    "special-enclosure": "reptile-house",
    "special-enclosure-or-aquarium": "reptile-house",
}
_BONUS_OF_KIND: Final = {
    "snapping": "snap",
    "hire-worker": "worker",
    "full-throated": "worker",
    "upgrade-or-worker": "upgrade",
    "sponsor-for-money": "sponsor",
    "multiplier-on": "multiplier",
    "discard-final-cards": "final-card",
    "bonus-tile": "conservation",
    "sprint": "card",
    "counted-hunter": "hunter",
    "inventive": "x-token",
    "boost": "clever",
}
# These bonuses are named with their number of cards, as in `adapt-3`.
_WITH_CARDS: Final = frozenset({"pouch", "adapt", "shark-attack", "scavenging", "hunter"})


@lru_cache(maxsize=1024)
def icon(name: str, label: str | None = None) -> Markup:
    """Draw an icon in a line of text. Without a `label`, screen readers pass over it."""
    role = Markup('role="img" aria-label="{}"').format(label) if label else 'aria-hidden="true"'
    return Markup('<svg class="icon icon-{}" {}><use href="{}"/></svg>').format(
        name, Markup(role), art.icon_url(name)
    )


def bonus_name(effect: Json) -> str:
    """What the maps and bonus tiles call an effect, such as `money-5`; else its icon or kind."""
    kind: str = effect["kind"]
    if kind == "gain":
        return gain_name(effect["resource"], effect["amount"])
    if kind == "earn":
        return str(effect["resource"])
    if kind == "free-building":
        return _free_building(effect["buildings"])
    if kind == "take-card":
        return "card" if effect["cards"] == 1 else f"cards-{effect['cards']}"
    if kind in ("clever", "posturing", "digging"):
        return kind if effect["times"] == 1 else f"{kind}-{effect['times']}"
    if kind in _WITH_CARDS:
        return f"{kind}-{effect['cards']}"
    if kind == "keep-tile":
        return str(effect["tile"])
    if kind == "area-income":
        return bonus_name(effect["effect"])
    return _BONUS_OF_KIND.get(kind, kind)


def _free_building(buildings: list[str]) -> str:
    if "aviary" in buildings[1:]:
        with_aquarium = "large-aquarium" in buildings
        return "special-enclosure-or-aquarium" if with_aquarium else "special-enclosure"
    return "kiosk-or-pavilion" if buildings == ["kiosk", "pavilion"] else buildings[0]


def bonus_icon(effect: Json) -> str:
    """The icon of an effect, without a number."""
    return _icon_and_number(bonus_name(effect))[0]


def _icon_and_number(name: str) -> tuple[str, str]:
    numbered = re.fullmatch(r"(.+)-(\d+)", name) if name not in art.ICONS else None
    sign, number = numbered.groups() if numbered else (name, "")
    return _OTHER_ICONS.get(sign, sign), number


def action_icon(action: str, variant: int = 0) -> str:
    """An action card's icon. A variant that has none gets that of its action."""
    own = f"action-{action}-{variant}"
    return own if own in art.ICONS else f"action-{action}"


def gain_name(resource: str, amount: int) -> str:
    return "x-token" if (resource, amount) == ("x-tokens", 1) else f"{resource}-{amount}"


@cache
def _drawing(name: str) -> Markup:
    sign, number = _icon_and_number(name)
    label = Markup()
    if number and f"{sign}-plain" in art.ICONS:
        sign = f"{sign}-plain"
        long = Markup(' class="long"') if len(number) > 1 else ""
        label = Markup('<text x="12" y="17.2"{}>{}</text>').format(long, number)
    elif number:
        label = Markup('<text class="times" x="20" y="24">{}</text>').format(number)
    return Markup('<use href="{}"/>{}').format(art.icon_url(sign), label)


@cache
def emblem(name: str) -> Markup:
    """An icon, with the number that ends `name` on or beside it."""
    return Markup('<svg class="emblem" viewBox="0 0 24 24" aria-hidden="true">{}</svg>').format(
        _drawing(name)
    )


@cache
def university_emblems(name: str, edition: Edition = BASE) -> tuple[str, ...]:
    """The emblems of what a university gives."""
    tile = next(each for each in edition.universities.values() if each.name == name)
    shown = [ICONS[each] for each in tile.icons] + ["hand-limit"] * bool(tile.hand_limit)
    shown += [f"reputation-{tile.reputation}"] * bool(tile.reputation)
    return tuple(shown or ("science", "any-animal"))


def emblem_at(name: str, x: float, y: float, size: int) -> Markup:
    """The same, centred on a point of a map."""
    return Markup(
        '<g class="emblem" transform="translate({:g} {:g})">'
        '<svg viewBox="0 0 24 24" width="{size}" height="{size}" overflow="visible">{}</svg></g>'
    ).format(round(x - size / 2, 1), round(y - size / 2, 1), _drawing(name), size=size)


def picture_at(number: int, x: float, y: float, width: int, edition: Edition = BASE) -> Markup:
    height = width * 2 // 3
    return Markup('<use class="resident" href="{}" x="{}" y="{}" width="{}" height="{}"/>').format(
        art.picture_url(picture(number, edition)),
        round(x - width / 2),
        round(y - height / 2),
        width,
        height,
    )


@cache
def portrait(number: int, edition: Edition = BASE) -> Markup:
    """A card's picture on its continent's colour."""
    card = edition.cards[number]
    ground = ""
    if isinstance(card, Animal) and (card.continent >= 0 or PET in card.icons):
        ground = f" ground-{ICONS[card.continent if card.continent >= 0 else PET]}"
    return Markup('<svg class="portrait{}" aria-hidden="true"><use href="{}"/></svg>').format(
        ground, art.picture_url(picture(number, edition))
    )
