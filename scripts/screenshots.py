"""Makes the README's two pictures of the table: `python -m scripts.screenshots`.

The computer plays a game up to a turn in its middle; Chromium then shows it to the first player.
"""

from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from PIL import Image

from arknova.tables import Tables
from arknova.web.app import create_app
from tests.browser.hand import Hand
from tests.browser.kit import chromium, new_visitor, serving, visitor_of
from tests.table.games import asked, open_table, play_until

IMAGES = Path(__file__).parents[1] / "docs" / "images"


def save(png: bytes, name: str) -> None:
    """Save with 256 colours, which keeps the repository small."""
    picture = Image.open(BytesIO(png)).convert("RGB")
    # Half the palette goes to the large flat areas, half to whatever else there is.
    counts = sorted(picture.getcolors(picture.width * picture.height), reverse=True)
    flat = [channel for _, colour in counts[:128] for channel in colour]
    palette = Image.new("P", (1, 1))
    palette.putpalette(flat + picture.quantize(128, Image.Quantize.MAXCOVERAGE).getpalette()[:384])
    picture = picture.quantize(palette=palette, dither=Image.Dither.NONE)
    IMAGES.mkdir(exist_ok=True)
    picture.save(IMAGES / name, optimize=True)
    print(f"{name}: {(IMAGES / name).stat().st_size // 1000} kB")


def shows_well(view: dict[str, Any]) -> bool:
    """A grown zoo with money and cards to use, or else any turn before it is too late."""
    zoo = view["players"][0]
    ready = len(zoo["animals"]) >= 6 and zoo["money"] >= 15 and 3 <= len(zoo["hand"]) <= 6
    return bool(asked("choose-action", from_turn=50 if ready else 90)(view))


def main() -> None:
    with TemporaryDirectory() as folder:
        tables = Tables(Path(folder), bot_workers=0)
        with serving(create_app(tables)) as address, chromium() as browser:
            desktop = new_visitor(browser, address)
            desktop.goto("/")
            visitor = visitor_of(desktop)
            table_id = open_table(tables, visitor, 3, seed=11, maps=("2", "5", "7"))
            play_until(tables, visitor, table_id, shows_well)
            Hand(desktop, tables, table_id)
            save(desktop.screenshot(), "desktop.png")

            phone = new_visitor(browser, address, phone=True, language="de", device_scale_factor=2)
            phone.context.add_cookies(desktop.context.cookies())
            Hand(phone, tables, table_id, touch=True)
            save(phone.screenshot(), "phone.png")


if __name__ == "__main__":
    main()
