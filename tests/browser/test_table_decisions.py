"""The rarer decisions and the ways of choosing, from prepared positions."""

import pytest
from playwright.sync_api import expect

from tests.browser.kit import assert_accessible, assert_fits
from tests.table.situations import HARBOR, SET_UPS, SITUATIONS, table


@pytest.mark.slow
@pytest.mark.parametrize("phone", [False, True])
def test_every_kind_of_decision_can_be_answered_and_is_accessible(sit, phone):
    page = None
    for kind in [*SET_UPS, *SITUATIONS]:
        hand = sit(kind, page, phone=phone, dark=phone, language="de")
        page = hand.page
        assert_fits(page)
        assert_accessible(page)
        hand.answer_somehow()


def test_x_tokens_are_spent_or_taken_beside_the_action_card(sit):
    hand = sit("choose-action")
    hand.play("build+2")
    assert hand.zoo()["x_tokens"] == 0
    hand.send(lambda: hand.press("#undo"))
    hand.play("x-token build")
    assert hand.zoo()["x_tokens"] == 3


def test_hypnosis_takes_a_target_and_then_its_action_card(sit):
    hand = sit("hypnosis", phone=True)
    hand.play("target 2")
    while "done" not in hand.sight.moves or hand.sight.view["decision"]["kind"] != "borrow-action":
        hand.play(hand.sight.moves[-1])
    expect(hand.page.locator(".lender")).to_contain_text("Cem")
    hand.play("x-token build")
    assert hand.zoo(2)["actions"][0] == "build" and hand.zoo(0)["x_tokens"] == 1


def test_the_victim_of_pilfering_chooses_between_money_and_a_card(sit):
    hand = sit("pilfered")
    assert hand.sight.seat == 1
    hand.play("give-card")
    assert 401 in hand.zoo(0)["hand"]


def test_digging_replaces_a_card_of_the_display_or_the_hand(sit):
    hand = sit("digging", phone=True)
    dug = hand.sight.view["display"][5]
    hand.play(f"dig {dug}")
    hand.play("dig 403")
    hand.play("done")
    assert dug not in hand.sight.view["display"] and 403 not in hand.zoo()["hand"]


def test_an_animal_is_released_by_touching_it_and_then_an_enclosure(sit):
    hand = sit("release-animal", phone=True)
    hand.play("release 477")
    hand.play("empty c4")
    assert hand.zoo()["animals"] == [473]
    assert [each["filled"] for each in hand.zoo()["buildings"][2:]] == [1, 0]


def test_animals_move_into_a_new_house(sit):
    hand = sit("move-animals")
    hand.play("move 473")
    hand.play("empty b4")
    hand.play("done")
    assert [each["filled"] for each in hand.zoo()["buildings"][2:4]] == [0, 1]


def test_one_click_takes_effects_in_the_usual_order_and_another_order_is_possible(sit):
    hand = sit("order-effects")
    orders = hand.sight.moves
    hand.play(next(move for move in orders if "appeal" in move))
    assert hand.zoo()["appeal"] > 10
    hand = sit("order-effects", hand.page)
    hand.send(lambda: hand.press('[data-do="usual-order"]'))
    assert hand.sight.view["decision"]["kind"] == "pilfered"


def test_the_harbor_sells_a_hand_card_only_when_asked_to(sit):
    hand = sit(HARBOR)
    hand.press('.hand [data-card="403"]')
    hand.press('.hand [data-card="403"]')
    assert hand.zoo()["money"] == 60
    hand.page.keyboard.press("Escape")
    hand.play("harbor 403")
    assert hand.zoo()["money"] == 63
    expect(hand.page.locator('[data-do="harbor"]')).to_have_count(0)


def test_several_cards_are_one_selection_one_confirmation_and_one_undo(sit):
    hand = sit("sun-bathing")
    money = hand.zoo()["money"]
    hand.pick([403])
    assert hand.zoo()["money"] == money + 4
    assert hand.sight.view["decision"]["kind"] != "sun-bathing"
    hand.send(lambda: hand.press('[data-do="undo"]'))
    hand.pick([403, 236, 130])
    assert hand.zoo()["hand"] == [403] and hand.zoo()["money"] == money + 8


def test_the_opening_hand_is_the_four_cards_selected(sit):
    hand = sit("opening-hand", phone=True)
    kept = hand.zoo()["hand"][2:6]
    expect(hand.page.locator("#pick")).to_be_disabled()
    assert_accessible(hand.page)
    hand.pick(kept)
    assert sorted(hand.zoo()["hand"]) == sorted(kept)


def test_the_ghost_snaps_turns_and_shows_what_it_would_touch_and_cover(sit):
    hand = sit(table("build", buildings=[{"type": "kiosk", "cells": ["e3"]}]))
    page = hand.page
    hand.play("build")
    hand.play("building enclosure-2")
    hand.preview("place e4 f4")
    expect(page.locator("#site-rock")).to_have_text("1")
    expect(page.locator("#site-water")).to_have_text("2")
    expect(page.locator("#site [data-cell]:visible")).to_have_count(2)
    assert_accessible(page)
    page.mouse.wheel(0, 100)
    expect(page.locator("#ghost")).not_to_have_attribute("data-move", "place e4 f4")
    hand.point_at("a6")
    expect(page.locator("#ghost.refused")).to_have_count(1)

    hand.press('[data-building="pavilion"]')
    expect(page.locator("#table")).to_have_attribute("data-building", "pavilion")
    hand.play("place e2")
    assert hand.zoo()["buildings"][-1]["type"] == "pavilion" and hand.zoo()["money"] == 58


def test_on_a_touch_screen_the_first_tap_only_previews(sit):
    hand = sit("place-building", phone=True)
    move, version = hand.sight.moves[0], hand.sight.version
    point = hand.preview(move)
    assert hand.sight.version == version
    hand.send(lambda: hand.page.touchscreen.tap(*point))
    assert hand.zoo()["buildings"][-1]["cells"] == move.split()[1:]


def test_a_turn_can_be_played_by_keyboard_alone(sit):
    hand = sit(table("build"))
    keys = hand.page.keyboard
    keys.press("Shift+Digit5")
    expect(hand.page.locator("#loupe .choice").first).to_be_focused()
    keys.press("Escape")
    hand.send(lambda: keys.press("5"))
    expect(hand.page.locator('[data-building="kiosk"]')).to_be_focused()
    keys.press("ArrowRight")
    hand.send(lambda: keys.press("Enter"))
    expect(hand.page.locator(".map.placing")).to_be_focused()
    keys.press("ArrowDown")
    cells = hand.ghost().split()[1:]
    hand.send(lambda: keys.press("Enter"))
    assert hand.zoo()["buildings"][-1]["cells"] == cells
    hand.send(lambda: keys.press("u"))
    assert len(hand.zoo()["buildings"]) == 4


def test_things_explain_themselves_on_hover_and_on_tap(sit):
    hand = sit("choose-animal")
    loupe = hand.page.locator("#loupe")
    hand.page.hover('.hand [data-card="426"]')
    expect(loupe).to_contain_text("Loxodonta")
    expect(loupe.locator(".loupe-why")).to_contain_text("II")

    hand = sit("choose-animal", phone=True, language="de")
    loupe = hand.page.locator("#loupe")
    hand.press('.dock.home [data-term="reputation"]')
    expect(loupe.locator("strong")).to_have_text("Ruf")
    hand.press('.hand [data-card="401"]')
    expect(loupe).to_contain_text("Acinonyx")
    assert hand.zoo()["animals"] == []
    assert_accessible(hand.page)
