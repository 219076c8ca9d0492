"""The terms of an edition, each with a name and an explanation.

A tile, university or building that the catalogues do not know is described from its declaration.
"""

from functools import cache
from typing import Final

from arknova.engine.editions import BASE
from arknova.engine.model.edition import Edition
from arknova.engine.model.names import CATEGORY_ICONS, ICONS
from arknova.engine.model.tiles import UniversityTile
from arknova.wording import names
from arknova.wording.catalogue import Words, catalogue
from arknova.wording.effects import effect, effect_rule
from arknova.wording.text import listed, symbol, tell

_IN_EVERY_GAME: Final = ("term", "action", "token", "task", "bonus")


@cache
def terms(edition: Edition) -> frozenset[str]:
    """All that `name` and `explain` know of a game of that edition."""
    groups = _IN_EVERY_GAME if edition is BASE else (*_IN_EVERY_GAME, "further-term")
    prefixes = tuple(f"names.{group}." for group in groups)
    catalogued = [key.split(".")[2] for key in catalogue("en") if key.startswith(prefixes)]
    universities = [university.name for university in edition.universities.values()]
    return frozenset(catalogued).union(
        names.ALIASES, edition.buildings, edition.tiles, universities
    )


TERMS: Final = terms(BASE)


def name(words: Words, term: str, group: str | None = None) -> str:
    """Return what one of `terms` is called. Raises KeyError for any other.

    >>> name(Words("de"), "enclosure-3"), name(Words("de"), "enclosure-3", "tile")
    ('3er-Gehege', 'Kostenloses 3er-Gehege')
    """
    if names.entry(words, term, group) is None:
        if term in words.edition.tiles:
            return str(effect(words, words.edition.tiles[term].effect))
        if university := _university(words, term):
            return words("names.a-university", gives=_gives(words, university))
    return names.name(words, term, group)


def explain(words: Words, term: str, group: str | None = None) -> str:
    """Return what one of `terms` means, in a sentence or two."""
    if (entry := names.entry(words, term, group)) is not None:
        return words(f"help.{entry}", categories=_categories(words))
    if term in words.edition.tiles:
        return str(effect_rule(words, words.edition.tiles[term].effect))
    if university := _university(words, term):
        return words("help.a-university", gives=_gives(words, university))
    if names.sponsor_of(words, term) is not None:
        return words("help.term.unique-building")
    return words("help.a-building", count=words.edition.buildings[term].size)


def _categories(words: Words) -> list[str]:
    icons = [ICONS[icon] for icon in CATEGORY_ICONS]
    return [names.name(words, icon) for icon in icons if icon in words.edition.icons]


def _university(words: Words, term: str) -> UniversityTile | None:
    return next((each for each in words.edition.universities.values() if each.name == term), None)


def _gives(words: Words, university: UniversityTile) -> str:
    icons = dict.fromkeys(university.icons)
    gives = [symbol(words, ICONS[icon], university.icons.count(icon)) for icon in icons]
    if university.reputation:
        gives.append(symbol(words, "reputation", university.reputation))
    if university.hand_limit:
        gives.append(tell(words, "names.higher-hand-limit"))
    return str(listed(words, gives))
