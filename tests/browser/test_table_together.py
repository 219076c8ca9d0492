"""Several people, the connection to the server, and the table's menu."""

import re

import pytest
from playwright.sync_api import expect

from arknova.tables import SeatPlan
from tests.browser.hand import Hand
from tests.browser.kit import assert_accessible, assert_fits, expect_error, visitor_of
from tests.table.situations import table

POSITION = table("cards", {"hand": [402]}, hand=[401])
OUTLINE = """() => [...document.querySelectorAll("#table *:not(.rival, .rival *)")].map((each) => [
    each.tagName, each.children.length || each.textContent,
    ...[...each.attributes].filter(({ name }) => name !== "aria-pressed")
        .map(({ name, value }) => `${name}=${value}`).sort(),
].join(" "))"""
COUNT_ANIMATIONS = """() => {
    window.animated = [];
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...values) {
        animated.push(this.dataset.key ?? this.textContent);
        return animate.apply(this, values);
    };
}"""


@pytest.fixture
def ada_and_ben(visit, app):
    tables, pages = app.state.tables, [visit("/"), visit("/")]
    made = tables.create(visitor_of(pages[0]), [SeatPlan("Ada"), SeatPlan()], position=POSITION)
    tables.join(made.id, visitor_of(pages[1]), made.invitation, "<b>Ben</b>")
    return [Hand(page, tables, made.id) for page in pages]


@pytest.fixture
def against_a_bot(visit, app):
    tables, page = app.state.tables, visit("/", viewport={"width": 1280, "height": 600})
    seats = [SeatPlan("Ada"), SeatPlan(bot="random")]
    return Hand(page, tables, tables.create(visitor_of(page), seats, position=POSITION).id)


def pass_turn(hand):
    hand.play("x-token cards")
    hand.play("end-turn")


def open_menu(hand):
    hand.press('.masthead-small [data-opens="table-menu"]')


def test_a_move_appears_for_everyone_and_the_tab_says_whose_turn_it_is(ada_and_ben, visit):
    ada, ben = ada_and_ben
    watcher = visit(f"/tables/{ada.id}")
    assert "Your turn" in ada.page.title() and "Your turn" not in ben.page.title()
    ben.press('.player-name[data-show-zoo="0"]')
    ben.page.focus(".turns")
    ada.play("x-token cards")
    expect(ben.page.locator("#log")).to_contain_text("to slot 1")
    expect(ben.page.locator("#zoo-0")).to_be_visible()
    expect(ben.page.locator(".turns")).to_be_focused()

    ada.play("end-turn")
    expect(ben.page).to_have_title(re.compile("Your turn"))
    expect(ben.page.locator('link[rel="icon"]')).to_have_attribute("href", re.compile("-turn"))
    expect(ben.page.locator("#zoo-1")).to_be_visible()
    expect(watcher.locator("#question")).to_contain_text("<b>Ben</b>")
    expect(watcher.locator('[data-choices], [data-card="401"], [data-card="402"]')).to_have_count(0)


def test_a_page_without_a_connection_says_so_cannot_act_and_catches_up(ada_and_ben):
    ada, ben = ada_and_ben
    ada.play("x-token cards")
    ada.page.context.set_offline(True)
    expect(ada.page.locator("#connection")).to_contain_text("No connection")
    version = ada.sight.version
    ada.choose("end-turn")
    assert ada.sight.version == version

    ada.tables.play(ada.id, ada.visitor, version, ["end-turn"])
    pass_turn(ben)
    ada.page.context.set_offline(False)
    expect(ada.page.locator("#connection")).to_be_empty(timeout=15_000)
    expect(ada.page.locator("#table")).to_have_attribute("data-version", str(ada.sight.version))
    ada.play("x-token build")
    expect_error(ada.page, "ERR_INTERNET_DISCONNECTED")


def test_a_seat_is_handed_to_a_bot_taken_back_and_resigned(ada_and_ben):
    ada, ben = ada_and_ben
    open_menu(ada)
    assert_accessible(ada.page)
    ada.send(lambda: ada.press('[data-do="to-bot"]'))
    expect(ben.page).to_have_title(re.compile("Your turn"))
    ada.send(lambda: ada.press('#prompt [data-do="from-bot"]'))
    pass_turn(ben)
    expect(ada.page).to_have_title(re.compile("Your turn"))

    open_menu(ada)
    ada.press('[data-opens="resign"]')
    ada.send(lambda: ada.press('[data-do="resign"]'))
    expect(ben.page.locator("#question")).to_have_text("You win!")


def test_people_at_one_screen_get_a_curtain_between_their_hands(visit, app):
    page, tables = visit("/", phone=True), app.state.tables
    seats = [SeatPlan("W" * tables.limits.name_length), SeatPlan("Ben")]
    table_id = tables.create(visitor_of(page), seats, position=POSITION).id
    hand = Hand(page, tables, table_id, touch=True)
    assert_fits(page)
    hands = page.locator('[data-card="401"], [data-card="402"]')
    expect(hands).to_have_count(0)
    hand.lift_curtain()
    pass_turn(hand)
    expect(page.locator("#curtain")).to_contain_text("Ben")
    expect(hands).to_have_count(0)
    hand.lift_curtain()
    expect(hands).to_have_attribute("data-card", "402")
    for tab in ("zoo", "association", "score", "log"):
        hand.press(f'[data-show-tab="{tab}"]')
        assert_fits(page)


def test_the_end_of_a_turn_need_not_be_confirmed_and_a_turn_can_be_taken_back(against_a_bot):
    hand = against_a_bot
    open_menu(hand)
    hand.page.uncheck('[data-setting="confirmEnd"]')
    hand.page.reload()
    hand.play("x-token cards")
    expect(hand.page.locator("#turn-3-0")).to_be_attached()

    open_menu(hand)
    hand.send(lambda: hand.press('[data-do="take-back"]'))
    assert hand.sight.view["turn"] == 1 and hand.zoo()["x_tokens"] == 0


def test_changes_move_to_where_they_belong_unless_motion_is_reduced(against_a_bot):
    hand, page = against_a_bot, against_a_bot.page
    page.evaluate(COUNT_ANIMATIONS)
    hand.play("x-token cards")
    assert page.evaluate("animated") == []
    page.emulate_media(reduced_motion="no-preference")
    hand.send(lambda: hand.press('[data-do="undo"]'))
    assert {"action-0-0-cards", "−1"} <= set(page.evaluate("animated"))


def test_a_page_that_has_followed_the_game_equals_one_loaded_afresh(against_a_bot):
    hand, page = against_a_bot, against_a_bot.page
    for move in ("cards", "draw"):
        hand.play(move)
    hand.play(hand.sight.moves[0])
    hand.play("end-turn")
    followed = page.evaluate(OUTLINE)
    page.reload()
    page.wait_for_selector("#room[data-ready]")
    assert followed == page.evaluate(OUTLINE)


def test_the_scroll_position_survives_a_move(against_a_bot):
    hand = against_a_bot
    hand.page.mouse.wheel(0, 40)
    hand.page.wait_for_function("() => scrollY === 40")
    hand.page.keyboard.press("Shift+Digit5")
    hand.send(lambda: hand.press("#loupe .aside"))
    assert hand.page.evaluate("scrollY") == 40


def test_more_tabs_than_the_browser_has_connections_all_follow_and_play(ada_and_ben):
    ada, ben = ada_and_ben
    tabs = [Hand(ben.page.context.new_page(), ben.tables, ben.id) for _ in range(7)]
    pass_turn(ada)
    for tab in (ben, *tabs):
        expect(tab.page).to_have_title(re.compile("Your turn"))
    tabs[2].play("x-token build")
    expect(ben.page.locator("#table")).to_have_attribute("data-kind", "end-turn")


def test_a_log_that_has_been_scrolled_says_that_there_is_more(ada_and_ben):
    ada, ben = ada_and_ben
    ben.page.set_viewport_size({"width": 1280, "height": 600})
    for hand in [ada, ben] * 5:
        hand.tables.play(hand.id, hand.visitor, hand.sight.version, ["x-token cards", "end-turn"])
    turns, news = ben.page.locator("#log .turns"), ben.page.locator("#log-news")
    expect(turns).to_contain_text("Turn 11")
    turns.evaluate("(it) => it.scrollTo(0, 200)")
    expect(news).to_be_hidden()
    ada.tables.play(ada.id, ada.visitor, ada.sight.version, ["sponsors"])
    ben.press(news)
    assert turns.evaluate("(it) => it.scrollTop") == 0
    expect(news).to_be_hidden()
