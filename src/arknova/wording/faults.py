"""Why a file or request was not read: the readers' English messages in another language."""

import re
from functools import cache
from string import Formatter

from arknova.engine.model.faults import Fault
from arknova.wording.catalogue import Words, catalogue

# The readers shorten the values that they quote, so only a message built to be slow is longer.
_LONGEST = 300


def fault(words: Words, message: str) -> str:
    """Reword the message of a reader's ValueError. The place that it begins with is kept.

    >>> fault(Words("de"), "players[0].money: 'viel' is not a whole number")
    "players[0].money: 'viel' ist keine ganze Zahl"
    """
    if words.language == "en":
        return message
    message = message[:_LONGEST]
    place, colon, rest = message.partition(": ")
    if colon and (reworded := _reworded(words, rest)):
        return f"{place}: {reworded}"
    unknown = words("faults.unknown")
    named = colon and " " not in place
    return _reworded(words, message) or (f"{place}: {unknown}" if named else unknown)


def _reworded(words: Words, message: str) -> str | None:
    for key, pattern in _patterns():
        if found := pattern.fullmatch(message):
            return words(key, **found.groupdict())
    return None


@cache
def _patterns() -> list[tuple[str, re.Pattern[str]]]:
    """The English sentences that can be a message, the most specific first."""
    sentences = [
        (key, entry)
        for key, entry in catalogue("en").items()
        if key.startswith(("faults.", "errors.")) and isinstance(entry, str)
    ]
    sentences.sort(key=lambda pair: -len(pair[1]))
    return [(key, _pattern(sentence)) for key, sentence in sentences]


def _pattern(sentence: str) -> re.Pattern[str]:
    parts = [
        re.escape(text) + (f"(?P<{name}>.+)" if name else "")
        for text, name, _, _ in Formatter().parse(sentence)
    ]
    return re.compile("".join(parts), re.DOTALL)


def fault_text(words: Words, error: Fault) -> str:
    """Say what is wrong, after the place as the file spells it."""
    values = {name: str(value) for name, value in error.values.items()}
    return f"{error.place}: {words(f'faults.{error.key}', **values)}"
