"""What cards, maps, players, buildings and the catalogues' terms are called."""

from collections.abc import Sequence
from typing import Final

from arknova.engine.model.names import ACTIONS
from arknova.wording.catalogue import Words
from arknova.wording.text import CardName, Keyword, SeatName, Text, tell, text

# A term that is in several groups means the first, unless the caller names another.
GROUPS: Final = (
    "term", "action", "building", "token", "university", "task", "tile", "bonus", "further-term",
)  # fmt: skip
ALIASES: Final = {"x-tokens": "x-token", **{f"action-{action}": action for action in ACTIONS}}


def entry(words: Words, term: str, group: str | None) -> str | None:
    """The term's key in the catalogues `names` and `help`, if they have it."""
    term = ALIASES.get(term, term)
    # A bonus on a map is the same as the tile of that name.
    for each in GROUPS if group is None else (group, "tile") if group == "bonus" else (group,):
        if f"names.{each}.{term}" in words:
            return f"{each}.{term}"
    return None


def sponsor_of(words: Words, building: str) -> int | None:
    """The sponsor whose unique building this is."""
    kind, _, number = building.partition("-")
    return int(number) if kind == "sponsor" and building in words.edition.buildings else None


def name(words: Words, term: str, group: str | None = None) -> str:
    """Name a building or a term of the catalogues. Raises KeyError for anything else."""
    if (key := entry(words, term, group)) is not None:
        return words(f"names.{key}")
    if (sponsor := sponsor_of(words, term)) is not None:
        return card_name(words, sponsor)
    if term in words.edition.buildings:
        return words("names.other-building", size=words.edition.buildings[term].size)
    raise KeyError(f"no name for {term!r}")


def card_name(words: Words, number: int) -> str:
    return words.edition.cards[number].names[words.language]


def map_name(words: Words, map_id: str) -> str:
    return words.edition.maps[map_id].names[words.language]


def card(words: Words, number: int) -> Text:
    return text(CardName(number, card_name(words, number)))


def action(words: Words, action_card: str) -> Text:
    return text(Keyword(name(words, action_card, "action")))


def player(words: Words, seat: int, names: Sequence[str]) -> Text:
    called = names[seat] if seat < len(names) else words("names.seat", number=seat + 1)
    return text(SeatName(seat, called))


def a_building(words: Words, building: str) -> Text:
    """The building as the object of a sentence: "einen Kiosk"."""
    if f"names.a-building.{building}" in words:
        return tell(words, f"names.a-building.{building}")
    if (sponsor := sponsor_of(words, building)) is not None:
        return tell(words, "names.a-unique-building", card=card(words, sponsor))
    return tell(words, "names.another-building", size=words.edition.buildings[building].size)


def source(words: Words, cause: int | str) -> Text:
    """Name the `source` of an event, a decision or a pending effect."""
    if isinstance(cause, int):
        return card(words, cause)
    return action(words, cause) if cause in ACTIONS else tell(words, f"names.source.{cause}")
