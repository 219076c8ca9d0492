"""Sentences with icons, cards and players in them.

The game's catalogues use two marks beside their placeholders:

- `[rock]`, `[money:5]` and `[kiosk|kiosks]` are icons: alone, with an amount, and with the words
  to read in its place.
- `<plays|play>` is a verb: for a named player, and for the reader (the value `you`).
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Final, Literal

from arknova.wording.catalogue import Words


@dataclass(frozen=True, slots=True)
class Symbol:
    """An icon of the sprite, perhaps after an `amount`. `label` is read in the icon's place."""

    icon: str
    label: str
    amount: str = ""

    def __str__(self) -> str:
        return f"{self.amount} {self.label}" if self.amount else self.label


@dataclass(frozen=True, slots=True)
class CardName:
    number: int
    name: str

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True, slots=True)
class SeatName:
    seat: int
    name: str

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True, slots=True)
class Keyword:
    """The name of an ability or an action card."""

    name: str

    def __str__(self) -> str:
        return self.name


Part = str | Symbol | CardName | SeatName | Keyword


@dataclass(frozen=True, slots=True)
class Text:
    """A sequence of parts. `str(text)` is the plain sentence."""

    parts: tuple[Part, ...] = ()

    def __str__(self) -> str:
        return "".join(map(str, self.parts))

    def __iter__(self) -> Iterator[Part]:
        return iter(self.parts)

    def __bool__(self) -> bool:
        return bool(self.parts)

    @property
    def cards(self) -> list[int]:
        return [part.number for part in self.parts if isinstance(part, CardName)]


def text(*pieces: Part | Text) -> Text:
    parts: list[Part] = []
    for piece in pieces:
        if isinstance(piece, Text):
            parts.extend(piece.parts)
        elif piece:
            parts.append(piece)
    return Text(tuple(parts))


def joined(separator: str, items: Iterable[Text]) -> Text:
    pieces: list[str | Text] = []
    for item in filter(None, items):
        pieces += [separator, item]
    return text(*pieces[1:])


def listed(words: Words, items: Iterable[Text], word: Literal["and", "or"] = "and") -> Text:
    """Write "a, b and c"."""
    *others, last = items
    return text(joined(", ", others), f" {words(f'names.{word}')} ", last) if others else last


def capitalised(sentence: Text) -> Text:
    first, *rest = sentence.parts
    return text(first[0].upper() + first[1:], *rest) if isinstance(first, str) else sentence


def symbol(words: Words, icon: str, amount: int | str = "", *, several: bool = False) -> Text:
    """An icon, read as "3 X-tokens" with an amount and as "bird icon" without."""
    icon = "x-token" if icon == "x-tokens" else icon
    count = 2 if several or amount not in ("", 1, "1") else 1
    return Text((Symbol(icon, words(f"names.unit.{icon}", count=count), str(amount)),))


Value = Text | str | int
_VERB: Final = re.compile(r"<([^|>]*)\|([^>]*)>")
_MARK: Final = re.compile(r"\0(\w+)\0|\[([a-z0-9-]+)(?::([^]|]+))?(?:\|([^]]+))?\]")


def tell(words: Words, key: str, /, **values: Value) -> Text:
    """Return a catalogue's sentence as `Text`. Pass anything that a user wrote as `Text`."""
    return _tell(words.language, key, tuple(values.items()))


# A long log says the same things again and again.
@lru_cache(maxsize=8192)
def _tell(language: str, key: str, items: tuple[tuple[str, Value], ...]) -> Text:
    words, values = Words(language), dict(items)
    holes = {name: f"\0{name}\0" if isinstance(each, Text) else each for name, each in items}
    sentence = _VERB.sub(r"\2" if values.get("you") else r"\1", words(key, **holes))
    pieces: list[Part | Text] = []
    position = 0
    for mark in _MARK.finditer(sentence):
        pieces.append(sentence[position : mark.start()])
        position = mark.end()
        hole, icon, amount, label = mark.groups("")
        if hole:
            value = values[hole]
            assert isinstance(value, Text)
            pieces.append(value)
        else:
            pieces.append(Symbol(icon, label, amount) if label else symbol(words, icon, amount))
    return text(*pieces, sentence[position:])
