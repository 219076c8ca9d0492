"""What things are called, and what each icon, track and keyword means."""

from collections.abc import Sequence
from typing import Final

from arknova.engine.content.base.catalogue import BUILDINGS, CARDS
from arknova.engine.content.base.maps import MAPS
from arknova.engine.model.names import ACTIONS
from arknova.wording.catalogue import Words, catalogue
from arknova.wording.text import CardName, Keyword, SeatName, Text, tell, text

# A term that is in several groups means the first, unless the caller names another.
GROUPS: Final = ("term", "action", "building", "token", "university", "task", "tile", "bonus")
_ALIASES: Final = {"x-tokens": "x-token", **{f"action-{action}": action for action in ACTIONS}}
_UNIQUE: Final = {
    building: int(building.removeprefix("sponsor-"))
    for building in BUILDINGS
    if building.startswith("sponsor-")
}
TERMS: Final = frozenset(
    key.split(".")[2]
    for key in catalogue("en")
    if key.startswith(tuple(f"names.{group}." for group in GROUPS))
).union(_ALIASES, _UNIQUE)


def _entry(words: Words, term: str, group: str | None) -> str:
    term = _ALIASES.get(term, term)
    # A bonus on a map is the same as the tile of that name.
    for each in GROUPS if group is None else (group, "tile") if group == "bonus" else (group,):
        if f"names.{each}.{term}" in words:
            return f"{each}.{term}"
    raise KeyError(f"no name for {term!r}")


def name(words: Words, term: str, group: str | None = None) -> str:
    """Return what one of `TERMS` is called. Raises KeyError for any other.

    >>> name(Words("de"), "enclosure-3"), name(Words("de"), "enclosure-3", "tile")
    ('3er-Gehege', 'Kostenloses 3er-Gehege')
    """
    if term in _UNIQUE:
        return card_name(words, _UNIQUE[term])
    return words(f"names.{_entry(words, term, group)}")


def explain(words: Words, term: str, group: str | None = None) -> str:
    """Return what one of `TERMS` means, in a sentence or two."""
    if term in _UNIQUE:
        return words("help.term.unique-building")
    entry = _entry(words, term, group)
    return words(f"help.{entry}")


def card_name(words: Words, number: int) -> str:
    return CARDS[number].names[words.language]


def map_name(words: Words, map_id: str) -> str:
    return MAPS[map_id].names[words.language]


def card(words: Words, number: int) -> Text:
    return text(CardName(number, card_name(words, number)))


def action(words: Words, action_card: str) -> Text:
    return text(Keyword(name(words, action_card, "action")))


def player(words: Words, seat: int, names: Sequence[str]) -> Text:
    called = names[seat] if seat < len(names) else words("names.seat", number=seat + 1)
    return text(SeatName(seat, called))


def a_building(words: Words, building: str) -> Text:
    """The building as the object of a sentence: "einen Kiosk"."""
    if building in _UNIQUE:
        return tell(words, "names.a-unique-building", card=card(words, _UNIQUE[building]))
    return tell(words, f"names.a-building.{building}")


def source(words: Words, cause: int | str) -> Text:
    """Name the `source` of an event, a decision or a pending effect."""
    if isinstance(cause, int):
        return card(words, cause)
    return action(words, cause) if cause in ACTIONS else tell(words, f"names.source.{cause}")
