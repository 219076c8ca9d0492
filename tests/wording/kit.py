import re

from arknova.engine import events
from arknova.engine.editions import FULL
from arknova.engine.model import names

NAMES = ("Ada", "Ben", "Cem", "Dot")
UNIVERSITIES = [university.name for university in FULL.universities.values()]

# "left-edge" and "set-up" are plain English too.
_SPELLINGS = {*events.KINDS, *names.SOURCES, *UNIVERSITIES, *FULL.buildings, *FULL.tiles, "x-token"}
_INTERNAL = sorted(
    {each for each in _SPELLINGS if "-" in each} - {"left-edge", "set-up", "put-back"}
)
_FAULT = re.compile(
    "|".join(
        [
            *_INTERNAL,
            r"[][{}<>|_\0]",  # a mark of the catalogue
            r"\b(None|True|False)\b",
            r"\b[a-z]+-\d",  # a label of an effect
            r"^\s|\s$|\s\s|\s[.,:)]|\.\.|\(\)",
        ]
    )
)


def assert_reads_well(text):
    """Return the plain text, which shows no internal name and no gap of a missing value."""
    plain = str(text)
    assert plain
    assert not _FAULT.search(plain), plain
    return plain
