"""Keyed catalogues of sentences, and the way a language writes numbers, lists and dates.

`catalogues/de/table.toml` holds the German keys that begin with `table.`; nested tables add to
the key. An entry is a sentence with `{placeholders}`, or a table of plural forms (`one`, `other`
and, if nothing needs its own sentence, `zero`) from which the value `count` chooses.
"""

import tomllib
from collections.abc import Iterable, Iterator, Mapping
from datetime import date, timedelta
from functools import cache
from importlib.resources import files
from typing import Any, Final, Literal

from babel import Locale
from babel.dates import format_date, format_timedelta
from babel.lists import format_list
from babel.numbers import format_decimal, format_percent
from markupsafe import Markup, escape

from arknova.engine.editions import BASE
from arknova.engine.model.edition import Edition

LANGUAGES: Final = ("en", "de")
PLURAL_FORMS: Final = frozenset({"zero", "one", "other"})

Entry = str | Mapping[str, str]


@cache
def catalogue(language: str) -> Mapping[str, Entry]:
    """Return every entry of one language by its full key."""
    entries: dict[str, Entry] = {}
    for file in (files(__package__) / "catalogues" / language).iterdir():
        if file.name.endswith(".toml"):
            try:
                table = tomllib.loads(file.read_text(encoding="utf-8"))
            except tomllib.TOMLDecodeError as error:
                raise ValueError(f"catalogue {language}/{file.name}: {error}") from error
            entries.update(_flatten(file.name.removesuffix(".toml"), table))
    return entries


def _flatten(prefix: str, table: Mapping[str, Any]) -> Iterator[tuple[str, Entry]]:
    for name, value in table.items():
        key = f"{prefix}.{name}"
        if isinstance(value, str) or _is_plural(value):
            yield key, value
        elif isinstance(value, dict):
            yield from _flatten(key, value)
        else:
            raise ValueError(f"catalogue entry {key} is neither text nor a table")


def _is_plural(value: object) -> bool:
    return isinstance(value, dict) and {"one", "other"} <= value.keys() <= PLURAL_FORMS


class Words:
    """One language's way to say things. Cards, maps and tiles are those of its `edition`.

    >>> words = Words("de")
    >>> words("common.players", count=2)
    '2 Spieler'
    >>> words.join(["Ada", "Ben", "Cem"])
    'Ada, Ben und Cem'

    Raises ValueError for a language that is not one of `LANGUAGES`.
    """

    def __init__(self, language: str, edition: Edition = BASE) -> None:
        if language not in LANGUAGES:
            raise ValueError(f"unknown language {language!r}: choose {' or '.join(LANGUAGES)}")
        self.language: Final = language
        self.edition: Final = edition
        self._entries: Final = catalogue(language)
        self._locale: Final = _locale(language)

    def __call__(self, key: str, /, **values: object) -> str:
        """Return the sentence as plain text, with numbers and lists written the language's way.

        Raises KeyError for an unknown key or a missing value.
        """
        return self._fill(key, self._sentence(key, values), values)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Words):
            return NotImplemented
        return self.language == other.language and self.edition is other.edition

    def __hash__(self) -> int:
        return hash((self.language, self.edition))

    def for_edition(self, edition: Edition) -> "Words":
        return self if edition is self.edition else Words(self.language, edition)

    def __contains__(self, key: str) -> bool:
        return key in self._entries

    def html(self, key: str, /, **values: object) -> Markup:
        """Return the sentence as HTML: `Markup` values stay markup, all else is escaped."""
        escaped = {name: _escaped(value) for name, value in values.items()}
        return Markup(self._fill(key, str(escape(self._sentence(key, values))), escaped))

    def number(self, value: float, *, signed: bool = False, digits: int = 1) -> str:
        """Write a number with a true minus sign and at most `digits` decimals."""
        size = round(abs(value), digits)
        if isinstance(size, int) and size < 1000:
            text = str(size)
        else:
            text = format_decimal(size, locale=self._locale, decimal_quantization=False)
        if size == 0:
            return text
        return f"−{text}" if value < 0 else f"+{text}" if signed else text

    def percent(self, share: float) -> str:
        return format_percent(share, locale=self._locale)

    def join(self, items: Iterable[object], word: Literal["and", "or"] = "and") -> str:
        """Write "a, b and c". If any item is `Markup` so is the result, the others escaped."""
        listed = list(items)
        markup = any(isinstance(item, Markup) for item in listed)
        texts = [str(self._value(_escaped(item) if markup else item)) for item in listed]
        text = format_list(texts, "standard" if word == "and" else "or", self._locale)
        return Markup(text) if markup else text

    def date(self, day: date) -> str:
        return format_date(day, "medium", self._locale)

    def ago(self, elapsed: timedelta) -> str:
        """Write "3 hours ago"."""
        if elapsed < timedelta(minutes=1):
            return self("common.just_now")
        return format_timedelta(-elapsed, threshold=1, add_direction=True, locale=self._locale)

    def _sentence(self, key: str, values: Mapping[str, object]) -> str:
        entry = self._entries.get(key)
        if entry is None:
            raise KeyError(f"no {self.language} wording for {key}")
        if isinstance(entry, str):
            return entry
        count = values.get("count")
        if not isinstance(count, int | float):
            raise KeyError(f"{key} needs a number as its value 'count'")
        if count == 0 and "zero" in entry:
            return entry["zero"]
        return entry[self._locale.plural_form(count)]

    def _fill(self, key: str, sentence: str, values: Mapping[str, object]) -> str:
        if "{" not in sentence:
            return sentence
        try:
            return sentence.format_map({name: self._value(each) for name, each in values.items()})
        except KeyError as missing:
            raise KeyError(f"{key} needs the value {missing}") from None

    def _value(self, value: object) -> object:
        if isinstance(value, int | float):
            return self.number(value)
        if isinstance(value, list | tuple):
            return self.join(value)
        return value


@cache
def _locale(language: str) -> Locale:
    # Our English is British: no comma before "and", the day before the month.
    return Locale.parse("en_GB" if language == "en" else language)


def _escaped(value: object) -> object:
    if isinstance(value, list | tuple):
        return [_escaped(item) for item in value]
    return value if isinstance(value, int | float) else escape(value)


def negotiate(accept_language: str | None, chosen: str | None = None) -> str:
    """Return the `chosen` language if we have it, else the best of an Accept-Language header.

    >>> negotiate("fr-CH, de-AT;q=0.8, en;q=0.5")
    'de'
    """
    if chosen in LANGUAGES:
        return chosen
    best, best_weight = LANGUAGES[0], 0.0
    for wish in (accept_language or "").lower().split(","):
        tag, _, parameter = wish.partition(";")
        language = tag.strip().partition("-")[0]
        try:
            weight = float(parameter.strip().removeprefix("q=") or 1)
        except ValueError:
            continue
        if language in LANGUAGES and weight > best_weight:
            best, best_weight = language, weight
    return best
