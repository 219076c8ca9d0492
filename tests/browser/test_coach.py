import re

import pytest
from playwright.sync_api import expect

from arknova.tables import SeatPlan
from arknova.web.coach import Coach
from tests.browser.kit import assert_accessible, assert_fits, visitor_of
from tests.coach.kit import CHEETAH, finished_table, last_solo_turn

SCREENS = pytest.mark.parametrize(
    "screen", [{}, {"phone": True, "language": "de", "dark": True}], ids=["desktop", "phone"]
)
PATIENCE = 60_000


@pytest.fixture(scope="module", autouse=True)
def coach(app):
    app.state.coach = Coach(app.state.tables, workers=1, positions=0)


@pytest.fixture
def tables(app):
    return app.state.tables


def open_table(page, path):
    page.goto(path)
    page.wait_for_selector("#room[data-ready]")


def arrives(page, query):
    expect(page).to_have_url(re.compile(re.escape(query)), timeout=PATIENCE)


@SCREENS
def test_replay_by_buttons_keys_and_slider_and_play_on(visit, tables, screen):
    page = visit("/", **screen)
    table = finished_table(tables, visitor_of(page))
    open_table(page, f"/tables/{table}/replay")
    page.click("#go-turn-on")
    arrives(page, "turn=1&step=0")
    page.keyboard.press("ArrowRight")
    arrives(page, "turn=1&step=1")
    page.keyboard.press("Shift+ArrowRight")
    page.keyboard.press("ArrowRight")
    arrives(page, "turn=2&step=1")
    assert page.get_attribute("#room", "data-zoo") == "1"
    page.keyboard.press("Shift+ArrowRight")
    arrives(page, "turn=3&step=0")
    page.locator("#replay-slider").fill("5")
    arrives(page, "turn=5&step=0")
    page.locator("#replay-slider").press("ArrowRight")
    arrives(page, "turn=5&step=1")
    page.click("#all-open")
    arrives(page, "all_open=true")
    heading = page.text_content("#question")
    page.reload()
    assert page.text_content("#question") == heading
    assert_accessible(page)
    assert_fits(page)

    page.click("#play-on")
    page.select_option("#seat1", "medium")
    page.check('[value="shuffled"]')
    assert_accessible(page)
    assert_fits(page)
    page.click("form.narrow .primary")
    page.wait_for_selector("#table[data-mine]")
    new = tables.table(page.url.split("/")[-1])
    assert (new.turn, new.seats[1].bot) == (5, "medium")


@SCREENS
def test_a_hint_lights_the_chosen_turn_and_plays_it(visit, tables, screen):
    page = visit("/", **screen)
    table = tables.create(visitor_of(page), [SeatPlan("Ada")], position=last_solo_turn()).id
    open_table(page, f"/tables/{table}")
    page.click("#ask-hint")
    hints = page.locator("#hints [aria-pressed]")
    expect(hints).to_have_count(3, timeout=PATIENCE)
    strongest = page.locator(".dock.home li:last-child .action")
    expect(strongest).to_have_class(re.compile("hinted"))
    assert_accessible(page)
    assert_fits(page)
    for number, lit in [(1, False), (0, True)]:
        page.keyboard.press("Shift")
        hints.nth(number).locator(".rank").click()
        expect(hints.nth(number)).to_have_attribute("aria-pressed", "true", timeout=PATIENCE)
        assert ("hinted" in strongest.get_attribute("class")) == lit
    tap(page, '[data-path="hint/play"]')
    page.wait_for_selector("#table[data-only-end]")
    assert tables.look(table, visitor_of(page)).view["players"][0]["animals"] == [CHEETAH]


@SCREENS
def test_the_review_arrives_by_itself_and_a_turn_is_tried_again(visit, tables, screen):
    page = visit("/", **screen)
    table = finished_table(tables, visitor_of(page))
    page.goto(f"/tables/{table}/review")
    expect(page.locator("#story")).to_contain_text(re.compile("lost|verloren"), timeout=PATIENCE)
    expect(page.locator(".chart polyline")).to_have_count(6)
    assert_accessible(page)
    assert_fits(page)
    turn = int(page.locator('.costly [name="turn"]').first.input_value())
    page.click(".costly .primary")
    page.wait_for_selector("#table[data-mine]")
    assert tables.table(page.url.split("/")[-1]).turn == turn


IN_SIGHT = """() => {
  const marked = [...document.querySelectorAll("#table :is(.hinted, .suggested)")];
  const top = document.querySelector("#head").getBoundingClientRect().bottom;
  const dock = document.querySelector(".dock.home");
  const docked = getComputedStyle(dock).position === "fixed" && dock.getClientRects().length;
  const floor = docked ? dock.getBoundingClientRect().top : innerHeight;
  const shown = (thing) => {
    const box = thing.getBoundingClientRect(), middle = box.top + box.height / 2;
    const fixed = thing.closest("#head, .dock");
    return box.height > 0 && middle > (fixed ? 0 : top) && middle < (fixed ? innerHeight : floor);
  };
  return { marked: marked.length, shown: marked.some(shown), room: floor - top };
}"""


def read_lessons(page):
    """Tap through what the guide has to say now, and return the lessons' names."""
    page.wait_for_selector("#guide:not([data-thinking])", timeout=PATIENCE)
    read = []
    while (lesson := page.locator("[data-lesson]:visible")).count():
        read.append(lesson.get_attribute("data-lesson"))
        if page.get_attribute("#room", "data-teaching") == "more":
            expect(page.locator("#follow")).to_be_hidden()
        tap(page, "#lesson-read")
    return read


def tap(page, selector):
    page.keyboard.press("Shift")  # anything in between makes a second click a deliberate one
    page.click(selector)


def follow(page):
    version = page.get_attribute("#table", "data-version")
    tap(page, "#follow")
    page.wait_for_selector(f'#table:not([data-version="{version}"])')


def begin_guided_game(visit, **screen):
    page = visit("/", **screen)
    page.locator('form[action="/new/guided"] button').first.click()
    page.wait_for_selector("#room[data-ready]")
    return page


def test_the_guide_explains_each_rule_once_and_then_suggests_a_move(visit):
    page = begin_guided_game(visit)
    lesson = page.locator("[data-lesson]:visible")
    expect(lesson).to_have_attribute("data-lesson", "goal")
    tap(page, "#lesson-read")
    page.reload()
    expect(lesson).to_have_attribute("data-lesson", "zoo-cards")
    read = read_lessons(page)
    assert read == ["zoo-cards", "card-face", "opening-hand"]
    assert_accessible(page)
    page.click("[popovertarget=guide-why]")
    expect(page.locator("#guide-why .reasons .keeps")).to_be_attached()
    page.keyboard.press("Escape")
    while "end-turn" not in read:
        follow(page)
        read += read_lessons(page)
    assert len(read) == len(set(read))


def test_a_double_click_on_the_guides_button_plays_one_step(visit, tables):
    page = begin_guided_game(visit)
    read_lessons(page)
    follow(page)
    read_lessons(page)
    table = page.url.split("/")[-1].partition("?")[0]
    version, box = tables.table(table).version, page.locator("#follow").bounding_box()
    page.keyboard.press("Shift")
    for _ in range(2):
        page.mouse.click(box["x"] + 9, box["y"] + 9)
        page.wait_for_timeout(250)
    read_lessons(page)
    assert tables.table(table).version == version + 1


@pytest.mark.parametrize(
    ("width", "height", "turns"),
    [
        (360, 560, 2),
        pytest.param(360, 560, 27, marks=pytest.mark.slow),
        pytest.param(390, 720, 27, marks=pytest.mark.slow),
    ],
)
def test_on_a_phone_what_the_guide_suggests_is_in_sight(visit, tables, width, height, turns):
    viewport = {"width": width, "height": height}
    page = begin_guided_game(visit, phone=True, language="de", dark=True, viewport=viewport)
    table = page.url.split("/")[-1].partition("?")[0]
    while not tables.table(table).over and tables.table(table).turn <= turns:
        read_lessons(page)
        sight, kind = page.evaluate(IN_SIGHT), page.get_attribute("#table", "data-kind")
        assert sight["shown"] or not sight["marked"], kind
        if page.locator(".map.placing").count():
            assert sight["room"] >= 0.9 * page.locator(".map.placing").bounding_box()["height"]
        assert_fits(page)
        follow(page)


def test_a_long_plan_leaves_the_map_in_sight_on_a_low_phone(visit):
    viewport = {"width": 360, "height": 560}
    page = begin_guided_game(visit, phone=True, language="de", viewport=viewport)
    read_lessons(page)
    while not page.locator(".map.placing").count():
        follow(page)
        read_lessons(page)
    page.locator(".suggestion p").evaluate("(plan) => plan.append(' dann Pavillon,'.repeat(20))")
    room = page.evaluate(IN_SIGHT)["room"]
    assert room >= 0.9 * page.locator(".map.placing").bounding_box()["height"]
