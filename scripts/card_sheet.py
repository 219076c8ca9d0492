"""Draw card faces side by side into a PNG, to judge them: `card_sheet.py OUT.png 401-440`."""

import argparse
import shutil
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

from arknova.engine.editions import FULL
from arknova.web.assets import folder_of
from arknova.web.cards import face
from arknova.wording import LANGUAGES, Words

STYLES = ("fonts", "base", "cards", "map")


def screenshot(
    things: list[str], out: Path, width: int, *, language="en", scale=1.0, dark=False
) -> None:
    """Lay out pieces of HTML in a grid, with the pages' styles."""
    links = "".join(f'<link rel="stylesheet" href="/static/css/{name}.css">' for name in STYLES)
    html = f"""<!doctype html><html lang="{language}"><meta charset="utf-8">{links}
<body style="display:grid;grid-template-columns:repeat(auto-fill,{width}px);gap:8px;padding:8px">
{"".join(things)}"""

    def answer(route):
        path = urlsplit(route.request.url).path
        if path.startswith("/static/"):
            file = path.removeprefix("/static/")
            route.fulfill(path=folder_of(file) / file)
        else:
            route.fulfill(body=html, content_type="text/html")

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(
            viewport={"width": round(1610 / scale), "height": 100},
            device_scale_factor=scale,
            color_scheme="dark" if dark else "light",
        )
        page.route("**/*", answer)
        page.goto("http://127.0.0.1/", wait_until="networkidle")
        page.screenshot(path=out, full_page=True)


def chosen(spans: list[str], cards: list[int]) -> list[int]:
    bounds = [(int(span.split("-")[0]), int(span.split("-")[-1])) for span in spans]
    return [n for n in cards if not bounds or any(a <= n <= b for a, b in bounds)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("cards", nargs="*", help="numbers and ranges; all if none")
    parser.add_argument("--language", choices=LANGUAGES, default="en")
    parser.add_argument("--size", choices=("full", "compact"), default="full")
    parser.add_argument("--width", type=int, default=220, help="of one card, in pixels")
    parser.add_argument("--scale", type=float, default=1, help="device pixels for each pixel")
    parser.add_argument("--dark", action="store_true")
    given = parser.parse_args()
    words = Words(given.language, FULL)
    numbers = chosen(given.cards, sorted(words.edition.cards))
    faces = [face(number, words, given.size) for number in [*numbers, None]]
    screenshot(
        faces, given.out, given.width, language=given.language, scale=given.scale, dark=given.dark
    )


if __name__ == "__main__":
    main()
