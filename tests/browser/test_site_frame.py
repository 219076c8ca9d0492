"""The language switch, large text, and live forms on a bad network."""

import pytest
from playwright.sync_api import expect

from arknova.tables import SeatPlan
from tests.browser.kit import assert_fits, expect_error, visitor_of
from tests.site.kit import ADA, BOT, GUEST, short_game


def switch_to(page, language):
    with page.expect_navigation():
        page.get_by_role("button", name=language).click()


def test_the_language_switch_keeps_the_personal_link(visit):
    page = visit("/")
    page.get_by_role("button", name="Play on another device").click()
    link = page.get_by_label("Your personal link").input_value()
    switch_to(page, "Deutsch")
    expect(page.get_by_label("Dein persönlicher Link")).to_have_value(link)
    other = visit(link)
    switch_to(other, "Deutsch")
    assert other.url == link


def test_the_language_switch_keeps_an_invitation_after_a_refusal(visit, app):
    tables, host = app.state.tables, visitor_of(visit("/"))
    table = tables.create(host, [ADA, GUEST, GUEST]).id
    guest = visit(f"/join/{table}#{tables.invitation(table, host)}")
    guest.get_by_label("Your name").fill(" ")
    guest.get_by_role("button", name="Take a seat").click()
    expect(guest.get_by_role("alert")).to_be_visible()
    expect_error(guest, "422")
    guest.get_by_label("Your name").fill("Ben")
    switch_to(guest, "Deutsch")
    with guest.expect_navigation():
        guest.get_by_role("button", name="Platz nehmen").click()
    assert "Ben" in [seat.name for seat in tables.table(table).seats]


def test_the_language_switch_keeps_a_half_filled_form(visit):
    page = visit("/new")
    page.get_by_label("Your name").fill("Ada")
    page.get_by_label("3 players").check()
    page.get_by_label("Player 3", exact=True).select_option("hard")
    switch_to(page, "Deutsch")
    expect(page.get_by_label("Dein Name")).to_have_value("Ada")
    expect(page.get_by_label("3 Spieler")).to_be_checked()
    expect(page.get_by_label("Spieler 3", exact=True)).to_have_value("hard")


def test_the_score_pad_shows_no_old_winner_and_catches_up_by_itself(visit):
    page = visit("/score-pad?appeal1=80&conservation1=18&appeal2=60&conservation2=18")
    expect(page.get_by_text("Player 1 wins")).to_be_visible()
    page.context.set_offline(True)
    page.locator("#appeal2").fill("90")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    expect(page.get_by_text("Player 1 wins")).to_be_hidden()
    expect(page.locator(".winner")).to_be_hidden()
    assert "appeal2=90" in page.url
    page.context.set_offline(False)
    expect(page.get_by_text("Player 2 wins")).to_be_visible()
    expect(page.get_by_role("alert")).to_be_hidden()
    expect_error(page, "ERR_INTERNET_DISCONNECTED")


@pytest.mark.parametrize("by", ["setting", pytest.param("style", marks=pytest.mark.slow)])
def test_text_of_twice_the_size_fits_a_phone(visit, app, by):
    page = visit("/", phone=True, language="de", viewport={"width": 360, "height": 740})
    if by == "setting":
        sizes = {"fontSizes": {"standard": 32, "fixed": 26}}
        page.context.new_cdp_session(page).send("Page.setFontSizes", sizes)

    def check(*paths):
        for path in paths:
            page.goto(path)
            if by == "style":
                page.evaluate("document.documentElement.style.fontSize = '200%'")
            expect(page.locator("body")).to_have_css("font-size", "32px")
            assert_fits(page)

    check("/")
    short_game(app.state.tables, visitor_of(page))
    app.state.tables.create(visitor_of(page), [SeatPlan(name="Maximiliane"), BOT])
    check("/", "/new?company=friends", "/new?company=solo", "/cards?q=eule", "/rules", "/score-pad")
    check("/rules/marine-worlds", "/cards?q=höhlen")
