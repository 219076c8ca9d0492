"""Draw a sprite's symbols on one sheet, as the pages use them, to judge them side by side.

python scripts/contact_sheet.py icons icons.png
python scripts/contact_sheet.py animals cats.png lion tiger lynx
"""

import argparse
import shutil
from itertools import cycle
from pathlib import Path

from playwright.sync_api import Route, sync_playwright

from arknova.drawing import art

GROUNDS = ("#f3d477", "#f3b085", "#aad392", "#efa09a", "#9fcae9")
STYLE = """
body { margin: 0; display: flex; flex-wrap: wrap; font: 11px sans-serif; color: #2b2118 }
figure { margin: 3px; text-align: center }
div { display: flex; gap: 4px; align-items: end; padding: 3px; background: #faf5ea }
.dark { background: #23201c; color: #f0e8da }
"""


def drawing(sprite: str, name: str, width: int, height: int) -> str:
    return f'<svg width="{width}" height="{height}"><use href="/{sprite}.svg#{name}"/></svg>'


def icon(sprite: str, name: str) -> str:
    sizes = "".join(drawing(sprite, name, size, size) for size in (56, 24, 16))
    return f'<figure><div>{sizes}</div><div class="dark">{sizes}</div>{name}</figure>'


def picture(sprite: str, name: str, ground: str, width: int) -> str:
    drawn = drawing(sprite, name, width, width * 2 // 3)
    return f'<figure><div style="background: {ground}">{drawn}</div>{name}</figure>'


def main() -> None:
    parser = argparse.ArgumentParser(description="Draw a contact sheet of a sprite.")
    parser.add_argument("sprite", choices=(*art.ICON_SPRITES, *art.PICTURE_SPRITES))
    parser.add_argument("png", type=Path)
    parser.add_argument("names", nargs="*", help="the symbols to draw (default: all)")
    parser.add_argument("--width", type=int, default=180, help="of a picture, in pixels")
    args = parser.parse_args()

    known = [symbol.attrib["id"] for symbol in art.symbols(args.sprite)]
    if unknown := sorted(set(args.names) - set(known)):
        parser.error(f"{args.sprite}.svg has no {', '.join(unknown)}")
    figures = "".join(
        icon(args.sprite, name)
        if args.sprite in art.ICON_SPRITES
        else picture(args.sprite, name, ground, args.width)
        for name, ground in zip(args.names or known, cycle(GROUNDS))
    )

    def serve(route: Route) -> None:
        if route.request.url.endswith(".svg"):
            route.fulfill(path=art.FOLDER / f"{args.sprite}.svg")
        else:
            route.fulfill(body=f"<style>{STYLE}</style>{figures}", content_type="text/html")

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1600, "height": 200})
        page.route("**/*", serve)
        page.goto("http://localhost/")
        page.screenshot(path=args.png, full_page=True)


if __name__ == "__main__":
    main()
