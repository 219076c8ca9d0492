"""The names in the two sprites, and which picture each card shows."""

from pathlib import Path
from typing import Final
from xml.etree import ElementTree

FOLDER: Final = Path(__file__).parent / "static" / "art"


def symbols(sprite: str) -> tuple[str, ...]:
    """Return the ids in the sprite "icons" or "animals", in the file's order."""
    root = ElementTree.parse(FOLDER / f"{sprite}.svg").getroot()
    return tuple(symbol.attrib["id"] for symbol in root.iterfind("{*}symbol"))


ICONS: Final = frozenset(symbols("icons"))
PICTURES: Final = frozenset(symbols("animals"))


def picture(card: int) -> str:
    """Return the id in animals.svg of the picture on `card`."""
    return "elephant"
