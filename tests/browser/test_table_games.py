"""Whole games, played by touching what a person would touch."""

import pytest
from playwright.sync_api import expect

from arknova import bots
from tests.browser.hand import Hand
from tests.browser.kit import assert_accessible, assert_fits, visitor_of
from tests.table.games import open_table


def play_to_the_end(hand):
    bot, kinds = bots.make("easy", 2), set()
    while not (sight := hand.sight).table.over:
        if sight.view["decision"]["kind"] not in kinds:
            kinds.add(sight.view["decision"]["kind"])
            assert_fits(hand.page)
        hand.follow(bot)
    return kinds


def test_a_whole_solo_game_at_desktop_size_in_german(visit, app):
    page, tables = visit("/", language="de"), app.state.tables
    hand = Hand(page, tables, open_table(tables, visitor_of(page), 1, seed=4, maps="deal"))
    kinds = play_to_the_end(hand)

    assert {"choose-map", "opening-hand", "place-building", "choose-animal", "choose-task"} <= kinds
    (score,) = hand.sight.table.result.scores
    expect(page.locator("#score-sheet h2")).to_have_text("Endwertung")
    expect(page.locator(".result td")).to_have_text(str(score).replace("-", "−"))
    expect(page.locator("#log")).to_be_visible()
    assert_accessible(page)


@pytest.mark.slow
def test_a_whole_two_player_game_at_phone_size_by_touch(visit, app):
    page, tables = visit("/", phone=True, dark=True), app.state.tables
    table_id = open_table(tables, visitor_of(page), 2, seed=7, maps=("0", "A"))
    hand = Hand(page, tables, table_id, touch=True)
    kinds = play_to_the_end(hand)

    assert {"opening-hand", "place-building", "choose-animal", "choose-task", "final-card"} <= kinds
    scores = [str(score).replace("-", "−") for score in hand.sight.table.result.scores]
    expect(page.locator("#score-sheet")).to_be_visible()
    expect(page.locator(".result td")).to_have_text(scores)
    assert_accessible(page)
    hand.press("#score-sheet .primary")
    page.wait_for_url(lambda url: table_id not in url)
    expect(page.locator("#pick")).to_be_visible()


@pytest.mark.parametrize(
    ("players", "phone", "maps"),
    [(1, False, "deal"), pytest.param(2, True, ("11", "9"), marks=pytest.mark.slow)],
)
def test_a_whole_game_with_marine_worlds(visit, app, players, phone, maps):
    page, tables = visit("/", phone=phone), app.state.tables
    expansions = {"marine_worlds": True, "map_sets": ("pack-1", "pack-2")}
    table_id = open_table(tables, visitor_of(page), players, seed=2, maps=maps, **expansions)
    hand = Hand(page, tables, table_id, touch=phone)
    kinds = play_to_the_end(hand)

    assert {"keep-action-cards", "opening-hand", "choose-animal", "choose-task"} <= kinds
    scores = [str(score).replace("-", "−") for score in hand.sight.table.result.scores]
    expect(page.locator(".result td")).to_have_text(scores)
    assert_accessible(page)
