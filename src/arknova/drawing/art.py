"""The sprites of icons and pictures, and the address of each symbol in them."""

from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Final
from xml.etree import ElementTree

STATIC: Final = Path(__file__).parent / "static"
FOLDER: Final = STATIC / "art"
# A browser fetches a sprite only when a page shows one of its symbols.
ICON_SPRITES: Final = ("icons", "more-icons")
PICTURE_SPRITES: Final = ("animals", "more-animals")


def versioned_url(folder: Path, path: str) -> str:
    """The address of a file in a static folder. It changes when the file does."""
    digest = sha256((folder / path).read_bytes()).hexdigest()[:8]
    return f"/static/{path}?v={digest}"


def symbols(sprite: str) -> list[ElementTree.Element]:
    return ElementTree.parse(FOLDER / f"{sprite}.svg").getroot().findall("{*}symbol")


@cache
def sprite_url(sprite: str) -> str:
    return versioned_url(STATIC, f"art/{sprite}.svg")


def _addresses(sprites: tuple[str, ...]) -> dict[str, str]:
    return {
        symbol.attrib["id"]: f"{sprite_url(sprite)}#{symbol.attrib['id']}"
        for sprite in sprites
        for symbol in symbols(sprite)
    }


_ICON_URLS: Final = _addresses(ICON_SPRITES)
_PICTURE_URLS: Final = _addresses(PICTURE_SPRITES)
ICONS: Final = frozenset(_ICON_URLS)
PICTURES: Final = frozenset(_PICTURE_URLS)


def icon_url(name: str) -> str:
    """Where an icon is. A name that nobody has drawn, as from another pack, gets a plain token."""
    return _ICON_URLS.get(name) or _ICON_URLS["instant"]


def picture_url(name: str) -> str:
    return _PICTURE_URLS[name]
