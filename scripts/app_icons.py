"""Draws the icons for home screens and notifications from the favicon, with Chromium."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
sys.path.insert(0, str(ROOT))

from tests.browser.kit import chromium  # noqa: E402

SOURCE = ROOT / "src" / "arknova"
TARGET = SOURCE / "web" / "static" / "art" / "app"


def main() -> None:
    favicon = next(SOURCE.rglob("favicon.svg")).read_text(encoding="utf-8")
    colour = re.findall(r'<rect [^>]*fill="([^"]+)"', favicon)[0]
    animal = re.sub(r"</?svg[^>]*>|<rect [^>]*>", "", favicon)
    # A phone may cut an icon to a circle of 80% of its width. Of a badge it keeps the outline.
    pictures = {f"icon-{size}": (size, "-3 -3.5 38 38", colour) for size in (180, 192, 512)}
    pictures["badge-96"] = (96, "3 3 26 26", "none")
    with chromium() as browser:
        page = browser.new_page()
        for name, (size, box, ground) in pictures.items():
            style = f"width: {size}px; height: {size}px; background: {ground}"
            page.set_content(f'<svg viewBox="{box}" style="{style}">{animal}</svg>')
            page.locator("svg").screenshot(path=TARGET / f"{name}.png", omit_background=True)


if __name__ == "__main__":
    main()
