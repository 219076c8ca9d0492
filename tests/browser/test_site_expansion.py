"""Marine Worlds and the further maps on the pages around the table."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.kit import assert_accessible, assert_fits, visitor_of


def test_a_map_is_seen_and_chosen_in_the_gallery_for_a_game_with_marine_worlds(visit, app):
    page = visit("/new?company=solo", phone=True)
    expect(page.get_by_label("11–14")).to_be_hidden()
    page.get_by_label("Keep one of two").tap()
    expect(page.get_by_label("11–14")).to_be_visible()
    page.get_by_label("Choose freely").tap()
    page.get_by_role("button", name="Browse maps").tap()
    expect(page.get_by_role("dialog").locator(".map-picture")).to_have_count(25)
    page.get_by_role("button", name="11 · Caves").tap()
    expect(page.get_by_label("Your map")).to_have_accessible_description(re.compile("store", re.I))
    expect(page.locator(".preview svg.map").first).to_have_accessible_name("Caves")
    page.get_by_label("Marine Worlds").tap()
    assert_fits(page)
    assert_accessible(page)
    page.get_by_role("button", name="Start the game").tap()
    page.wait_for_url("**/tables/*")
    [game] = app.state.tables.games(visitor_of(page))
    assert (game.table.maps, game.table.options.marine_worlds) == (("11",), True)


@pytest.mark.slow
def test_the_expansions_pages_are_accessible_and_fit_a_small_phone(visit):
    page = visit("/", language="de", phone=True, viewport={"width": 320, "height": 640})
    for path in (
        "/rules/marine-worlds",
        "/cards?q=kiosk&edition=changes",
        "/score-pad?appeal1=70&conservation1=20&card1=m13&count1=4",
    ):
        page.goto(path)
        assert_fits(page)
        assert_accessible(page)
