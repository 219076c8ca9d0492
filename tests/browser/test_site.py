import re

import pytest
from playwright.sync_api import expect

from arknova.tables import Options, SeatPlan
from arknova.web.sitters import LEVELS
from arknova.wording import Words
from tests.browser.kit import assert_accessible, assert_fits, expect_error, visitor_of
from tests.site.kit import ADA, BOT, GUEST, short_game

TABLE = re.compile(r"/tables/[^/#]+#?$")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_a_new_game_takes_two_clicks_and_is_there_to_continue(visit):
    page = visit("/", language="de")
    page.get_by_role("link", name="Gegen den Computer").click()
    button(page, "Partie beginnen").dblclick()
    page.wait_for_url(TABLE)
    page.goto("/")
    expect(page.get_by_text("Du bist dran")).to_have_count(1)


def test_the_form_shows_only_what_applies(visit):
    page = visit("/new", phone=True)
    challenge, hints = page.get_by_label("Solo challenge"), page.get_by_label("Hints allowed")
    third = page.get_by_label("Player 3", exact=True)
    for hidden in (challenge, hints, third, page.get_by_label("Your map")):
        expect(hidden).to_be_hidden()
    page.get_by_label("3 players").tap()
    third.select_option("person")
    page.get_by_label("Choose freely").tap()
    for shown in (
        hints,
        page.get_by_label("Name of Player 3"),
        page.get_by_label("Map of Player 3"),
    ):
        expect(shown).to_be_visible()
    page.get_by_label("Your map").select_option("5")
    expect(page.get_by_label("Your map")).to_have_accessible_description(re.compile("restaurant"))
    assert_fits(page)
    page.get_by_label("Solo", exact=True).tap()
    challenge.tap()
    for hidden in (hints, third, page.get_by_label("Choose freely")):
        expect(hidden).to_be_hidden()


def test_the_form_tells_of_whoever_takes_the_seat(visit):
    page = visit("/new")
    seat = page.locator(".seat").nth(1)
    for sitter in (*LEVELS, "friend", "person"):
        seat.get_by_role("combobox").select_option(sitter)
        expect(seat.locator(".hint:visible")).to_have_text(
            Words("en")(f"site.sitter.{sitter}.line")
        )


def test_a_guest_follows_the_link_and_both_reach_the_table(visit):
    host = visit("/new?company=friends", permissions=["clipboard-read", "clipboard-write"])
    host.get_by_label("Your name").fill("Ada")
    button(host, "Start the game").click()
    button(host, "Copy").click()
    expect(button(host, "Copied")).to_be_visible()
    guest = visit(host.evaluate("navigator.clipboard.readText()"), phone=True)
    guest.get_by_role("button", name="Deutsch").tap()
    expect(guest.get_by_text("Am Tisch: Ada.")).to_be_visible()
    guest.get_by_label("Dein Name").fill("Ben")
    button(guest, "Platz nehmen").tap()
    guest.wait_for_url(TABLE)
    host.wait_for_url(TABLE)


def test_the_personal_link_carries_games_to_a_phone(visit, app):
    laptop = visit("/")
    app.state.tables.create(visitor_of(laptop), [ADA, BOT])
    laptop.get_by_role("button", name="Play on another device").click()
    link = laptop.get_by_label("Your personal link").input_value()
    phone = visit("/link", phone=True)
    expect(phone.get_by_text("This link is incomplete")).to_be_visible()
    phone.goto(link)
    expect(phone.get_by_text("This link is incomplete")).to_be_hidden()
    button(phone, "Yes, it is my link").tap()
    expect(phone.get_by_text("Your move")).to_be_visible()
    assert link.partition("#")[2] not in phone.url


def test_a_game_is_exported_deleted_and_imported_again(visit, app, tmp_path):
    page = visit("/")
    short_game(app.state.tables, visitor_of(page))
    page.reload()
    button(page, "Replay, export or delete").click()
    assert_accessible(page)
    with page.expect_download() as download:
        button(page, "Export").click()
    download.value.save_as(tmp_path / "game.json")
    button(page, "Delete").click()
    expect(page.get_by_text("Build a zoo that saves species")).to_be_visible()
    page.get_by_role("button", name="Import a game").click()
    page.get_by_role("dialog").get_by_label("File").set_input_files(tmp_path / "game.json")
    button(page, "Open").click()
    page.wait_for_url(TABLE)
    page.goto("/")
    expect(button(page, "Rematch")).to_be_visible()


def test_theme_and_language_last_and_keep_the_search(visit):
    page = visit("/cards?q=owl")
    with page.expect_response("**/preferences"):
        button(page, "Dark colours").click()
    page.get_by_role("searchbox").fill("wuesten fuchs")
    expect(page.get_by_role("status")).to_contain_text("1 card")
    expect(page.locator("#card-405")).to_contain_text("Fennec Fox")
    page.get_by_role("button", name="Deutsch").click()
    expect(page.locator("#card-405")).to_contain_text("Wüstenfuchs")
    expect(page.get_by_role("status")).to_contain_text("1 Karte")
    expect(button(page, "Dunkle Farben")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")


def test_a_card_is_found_by_its_icons_and_opens_large_by_keyboard(visit):
    page = visit("/cards?kind=animal")
    for name in ("Africa", "Predator", "Rock"):
        page.get_by_role("checkbox", name=name).press("Space")
    expect(page.locator(".gallery > li")).to_have_count(1)
    page.get_by_role("button", name="Leopard").press("Enter")
    expect(page.get_by_role("dialog").locator("p")).to_contain_text("Hunter 4")
    assert_accessible(page)


def test_the_score_pad_settles_a_tie_by_touch_and_survives_a_reload(visit):
    page = visit("/score-pad", phone=True)
    page.get_by_label("Name of Player 2").fill("Ben")
    for field, value in {"#appeal1": 80, "#conservation1": 18, "#appeal2": 76}.items():
        page.locator(field).fill(str(value))
    page.locator("#conservation2").fill("19")
    verdict = page.get_by_role("status")
    expect(verdict).to_have_text("Player 1 wins")
    button(page, "Appeal of Player 2: one more").tap()
    expect(verdict).to_contain_text("A tie")
    page.locator("#projects1").fill("3")
    page.locator("#projects2").fill("4")
    expect(verdict).to_have_text("Ben wins with more projects")
    page.reload()
    expect(verdict).to_have_text("Ben wins with more projects")
    assert_accessible(page)

    page.context.set_offline(True)
    button(page, "Clear the points").tap()
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    expect_error(page, "ERR_INTERNET_DISCONNECTED")


@pytest.mark.parametrize(
    "look",
    [
        {"language": "de", "phone": True, "dark": True, "viewport": {"width": 320, "height": 640}},
        {"language": "en"},
    ],
    ids=["small-dark-german", "desktop-light-english"],
)
def test_every_page_is_accessible_and_fits(visit, app, look):
    page, guest = visit("/", **look), visit("/", **look)
    assert_accessible(page)
    tables, me = app.state.tables, visitor_of(page)
    long_name = SeatPlan(name="W" * tables.limits.name_length)
    short_game(tables, me, [long_name, BOT])
    tables.create(me, [long_name], Options(start_appeal=10))
    made = tables.create(me, [long_name, GUEST, BOT], Options(maps="deal", peaceful=True))
    paths = [
        "/",
        "/games/finished",
        "/new",
        "/new?company=solo",
        f"/tables/{made.id}/lobby",
        "/link",
        "/cards?icon=europe&icon=water",
        "/rules",
        "/score-pad?players=4&appeal1=200",
        "/nowhere",
    ]
    for each, path in [*((page, path) for path in paths), (guest, f"/join/{made.id}#x")]:
        each.goto(path)
        assert_fits(each)
        assert_accessible(each)
    expect_error(page, "404")


def test_the_checks_of_the_kit_can_fail(visit):
    page = visit("/link", phone=True)
    page.locator("main").evaluate(
        "(main) => Object.assign(main.style, {width: '600px', color: '#eee'})"
    )
    with pytest.raises(AssertionError, match="wider than 390"):
        assert_fits(page)
    with pytest.raises(AssertionError, match="color-contrast"):
        assert_accessible(page)
    page.reload()
