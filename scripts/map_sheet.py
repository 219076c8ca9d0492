"""Draw maps side by side into a PNG, to judge them: `map_sheet.py OUT.png 9 13 T1`."""

import argparse
from pathlib import Path

from card_sheet import screenshot

from arknova.drawing.maps import map_picture
from arknova.engine.editions import FULL
from arknova.wording import Words


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("maps", nargs="*", help="all if none")
    parser.add_argument("--width", type=int, default=380, help="of one map, in pixels")
    parser.add_argument("--dark", action="store_true")
    given = parser.parse_args()
    words = Words("en", FULL)
    maps = [f"<div>{each}{map_picture(each, words)}</div>" for each in given.maps or FULL.maps]
    screenshot(maps, given.out, given.width, dark=given.dark)


if __name__ == "__main__":
    main()
