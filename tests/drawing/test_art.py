import gzip
import re
from collections import Counter
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest

from arknova.drawing import art, pictures
from arknova.engine.editions import BASE, FULL
from arknova.engine.model import names
from arknova.engine.model.cards import Animal, Sponsor
from arknova.web import templating
from tests.browser.kit import chromium

FRAMES = dict.fromkeys(art.ICON_SPRITES, (24, 24)) | dict.fromkeys(art.PICTURE_SPRITES, (240, 160))


@pytest.mark.parametrize("sprite", FRAMES)
def test_symbols_have_distinct_names_and_one_frame(sprite):
    root = ElementTree.parse(art.FOLDER / f"{sprite}.svg").getroot()
    assert max(Counter(symbol.get("id") for symbol in root).values()) == 1
    assert {symbol.get("viewBox") for symbol in root} == {"0 0 {} {}".format(*FRAMES[sprite])}


@pytest.mark.parametrize("file", [*FRAMES, "favicon", "favicon-turn"])
def test_drawings_are_plain_shapes_without_styles_or_references(file):
    # Styles break the content security policy; Safari ignores url() inside an external sprite.
    for element in ElementTree.parse(art.FOLDER / f"{file}.svg").iter():
        assert element.tag.split("}")[1] in {"svg", "symbol", "g", "path", "circle", "rect"}
        for attribute, value in element.items():
            assert not re.search(r"style|class|href|^on", attribute)
            assert "url(" not in value


def test_the_base_games_sprites_are_under_45_kb_compressed():
    files = [(art.FOLDER / f"{sprite}.svg").read_bytes() for sprite in ("icons", "animals")]
    assert sum(len(gzip.compress(file)) for file in files) < 45_000


def test_no_symbol_is_in_two_sprites():
    count = sum(len(art.symbols(sprite)) for sprite in FRAMES)
    assert count == len(art.ICONS) + len(art.PICTURES)


def test_a_base_card_needs_no_picture_from_the_expansions_sprite():
    sprites = {art.picture_url(pictures.picture(number)).split("#")[0] for number in BASE.cards}
    assert sprites == {art.sprite_url("animals")}


def test_every_card_icon_and_action_is_drawn():
    assert {*FULL.icons, *(f"action-{action}" for action in names.ACTIONS)} <= art.ICONS


def test_every_icon_that_a_template_names_is_drawn():
    named = {
        name
        for template in templating.FOLDER.rglob("*.html")
        for name in re.findall(r'\bicon\("([\w-]+)"[,)]', template.read_text(encoding="utf-8"))
    }
    assert named
    assert named - art.ICONS == set()


def test_every_picture_is_drawn_and_shown():
    assert set(pictures.SHOWN_ON) == art.PICTURES
    assert set(pictures.STAND_INS.values()) <= art.PICTURES


def test_every_card_is_given_exactly_one_picture():
    shown = Counter(card for cards in pictures.SHOWN_ON.values() for card in cards)
    assert set(shown) == {*range(1, 18), *range(101, 140), *range(201, 281), *range(401, 561)}
    assert max(shown.values()) == 1


@pytest.mark.parametrize(
    ("name", "picture"),
    [
        ("Lion", "lion"),
        ("Jaguar", "leopard"),
        ("Bennett's Wallaby", "kangaroo"),
        ("Penguin Pool", "penguin"),
        ("Bamboo Forest", "bamboo"),
        ("Climbing Park", "rocks"),
    ],
)
def test_a_card_shows_what_it_names(name, picture):
    (number,) = (number for number, card in BASE.cards.items() if card.names["en"] == name)
    assert pictures.picture(number) == picture


@pytest.mark.parametrize(
    ("card", "picture"),
    [
        (Animal(900, "", "", "", cost=9, icons=(names.ASIA, names.REPTILE)), "lizard"),
        (Animal(900, "", "", "", cost=9, icons=(names.PREDATOR, names.BEAR)), "bear"),
        (Sponsor(900, "", "", level=3, icons=(names.SCIENCE,)), "microscope"),
        (Sponsor(900, "", "", level=3, water=1), "waves"),
        (Sponsor(900, "", "", level=3), "tracks"),
    ],
)
def test_a_new_card_gets_a_picture_by_its_icons(card, picture):
    assert pictures.picture(900, SimpleNamespace(cards={900: card})) == picture


def test_a_number_that_is_no_card_has_no_picture():
    with pytest.raises(ValueError, match="no card 900"):
        pictures.picture(900)


def sprite_file(url):
    return art.FOLDER / url.rsplit("/")[-1]


@pytest.mark.browser
def test_every_symbol_fills_its_frame_under_a_strict_policy():
    drawings = "".join(
        f'<svg id="{sprite}/{symbol.get("id")}" width="{width}" height="{height}">'
        f'<use href="/{sprite}.svg#{symbol.get("id")}"/></svg>'
        for sprite, (width, height) in FRAMES.items()
        for symbol in art.symbols(sprite)
    )
    headers = {"Content-Type": "text/html", "Content-Security-Policy": "default-src 'self'"}
    with chromium() as browser:
        page = browser.new_page()
        page.route("**/", lambda route: route.fulfill(body=drawings, headers=headers))
        page.route("**/*.svg", lambda route: route.fulfill(path=sprite_file(route.request.url)))
        page.goto("http://localhost/")
        boxes = page.eval_on_selector_all(
            "svg",
            """(all) => all.map((svg) => {
                const {x, y, width, height} = svg.getBBox();
                return [svg.id, x, y, width, height];
            })""",
        )
    assert len(boxes) == len(art.ICONS) + len(art.PICTURES)
    assert [box for box in boxes if not fills_its_frame(*box)] == []


def fills_its_frame(name, x, y, width, height):
    frame_width, frame_height = FRAMES[name.split("/")[0]]
    inside = 0 <= x <= frame_width - width and 0 <= y <= frame_height - height
    return inside and max(width / frame_width, height / frame_height) > 0.5
