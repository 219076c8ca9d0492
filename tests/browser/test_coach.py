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
        hints.nth(number).locator(".rank").click()
        expect(hints.nth(number)).to_have_attribute("aria-pressed", "true", timeout=PATIENCE)
        assert ("hinted" in strongest.get_attribute("class")) == lit
    page.click('[data-path="hint/play"]')
    page.wait_for_selector("#table[data-only-end]")
    assert tables.look(table, visitor_of(page)).view["players"][0]["animals"] == [CHEETAH]


@SCREENS
def test_the_review_arrives_by_itself_and_a_turn_is_tried_again(visit, tables, screen):
    page = visit("/", **screen)
    table = finished_table(tables, visitor_of(page))
    page.goto(f"/tables/{table}/review")
    expect(page.locator(".costly")).to_have_count(3, timeout=PATIENCE)
    expect(page.locator(".chart polyline")).to_have_count(6)
    assert_accessible(page)
    assert_fits(page)
    turn = int(page.locator('#costly-1 [name="turn"]').input_value())
    page.click("#costly-1 .primary")
    page.wait_for_selector("#table[data-mine]")
    assert tables.table(page.url.split("/")[-1]).turn == turn


@SCREENS
def test_the_guide_explains_each_rule_once_and_suggests_every_move(visit, screen):
    page = visit("/", **screen)
    page.locator('form[action="/new/guided"] button').first.click()
    page.wait_for_selector("#room[data-ready]")
    lesson = page.locator("[data-lesson]:visible")
    expect(lesson).to_have_attribute("data-lesson", "goal")
    page.click("#lesson-read")
    page.reload()
    expect(lesson).to_have_attribute("data-lesson", "score")
    page.wait_for_selector("#follow", timeout=PATIENCE)
    assert_accessible(page)

    read = []
    while "projects" not in read:
        page.wait_for_selector("#guide:not([data-thinking])", timeout=PATIENCE)
        while lesson.count():
            read.append(lesson.get_attribute("data-lesson"))
            page.click("#lesson-read")
        assert_fits(page)
        version = page.get_attribute("#table", "data-version")
        page.click("#follow")
        page.wait_for_selector(f'#table:not([data-version="{version}"])')
    assert len(read) == len(set(read))
    assert {"opening-hand", "action-row", "end-turn"} <= set(read)
