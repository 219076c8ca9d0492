import re

import pytest

from arknova.web.assets import STATIC

HUES = ("green", "clay", "gold", "blue", "pink", "red")
TOKENS = {
    name: colours
    for name, *colours in re.findall(
        r"--([\w-]+): light-dark\(#(\w{6}), #(\w{6})\)",
        (STATIC / "css/base.css").read_text("utf-8"),
    )
}


def luminance(colour):
    shares = [channel / 255 for channel in bytes.fromhex(colour)]
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other, theme):
    dark, light = sorted(luminance(TOKENS[name][theme]) for name in (one, other))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("theme", [0, 1], ids=["light", "dark"])
def test_text_and_borders_meet_wcag_aa_on_their_grounds(theme):
    grounds = ("paper", "surface", "sunken")
    inks = ("ink", "ink-soft")
    pairs = [(ink, ground) for ink in (*inks, *HUES) for ground in grounds]
    pairs += [(ink, f"{hue}-soft") for hue in HUES for ink in (*inks, hue)]
    pairs += [("on-hue", hue) for hue in HUES]
    assert [pair for pair in pairs if contrast(*pair, theme) < 4.5] == []
    lines = [(line, ground) for line in ("line-strong", "focus") for ground in grounds]
    assert [pair for pair in lines if contrast(*pair, theme) < 3] == []
