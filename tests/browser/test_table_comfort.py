"""Few clicks, the race at a glance, planning, and small screens."""

import json

from playwright.sync_api import expect

from arknova.tables import SeatPlan, Visitor
from arknova.tables.keys import new_secret
from tests.browser.hand import Hand
from tests.browser.kit import assert_accessible, visitor_of
from tests.table.situations import building, table

COUNT_CLICKS = "(window.clicks = 0, addEventListener('click', () => clicks++, true))"
ONE_HOME = [building("enclosure-5", "d3 d4 e2 e3 e4")]
SMALL_LABELS = """() => [...document.querySelectorAll("#table *:not(.card *, svg *, dialog *)")]
    .filter((each) => each.checkVisibility() && !each.closest(".visually-hidden"))
    .filter((each) => [...each.childNodes].some((node) => node.nodeValue?.trim()))
    .filter((each) => parseFloat(getComputedStyle(each).fontSize) < 11)
    .map((each) => each.outerHTML.slice(0, 80))"""


def clicks_for(hand, *moves):
    """Play `moves` and end the turn; the clicks before End turn."""
    hand.page.evaluate(COUNT_CLICKS)
    for move in (*moves, "end-turn"):
        hand.play(move)
    assert hand.sight.table.turn == 2
    return hand.page.evaluate("clicks") - 1


def test_an_animal_takes_two_clicks_or_one_and_a_building_three(sit):
    zoo = table("animals", hand=[439], buildings=ONE_HOME, x_tokens=2)
    hand = sit(zoo)
    assert clicks_for(hand, "animals", "play 439") == 2
    assert clicks_for(sit(zoo, hand.page), "play 439") == 1
    hand = sit(table("build", upgraded=["build"], x_tokens=2), hand.page)
    assert clicks_for(hand, "build", "building kiosk", "place e5") == 3


def test_a_rivals_zoo_opens_beside_ones_own_and_either_scale_can_lead(sit):
    hand = sit(table("cards", {"animals": [401]}), viewport={"width": 1280, "height": 720})
    page = hand.page
    hand.press('.player-name[data-show-zoo="1"]')
    expect(page.locator("#played-1")).to_contain_text("Cheetah")
    own, rival = (page.locator(f"#zoo-{seat}").bounding_box() for seat in (0, 1))
    assert own["x"] + own["width"] < rival["x"]
    assert page.evaluate(SMALL_LABELS) == []
    assert_accessible(page)

    hand.press('.masthead-small [data-opens="table-menu"]')
    page.check('[data-setting="hundred"]')
    gap, hundred = (page.locator(f"#player-0 .by-{name}") for name in ("gap", "hundred"))
    assert hundred.bounding_box()["x"] < gap.bounding_box()["x"]


def test_the_hand_keeps_the_order_that_it_was_sorted_and_dragged_into(sit):
    hand = sit(table("animals", hand=[236, 401, 405]))
    page = hand.page

    def order():
        return page.locator("#hand li .card").evaluate_all(
            "(all) => all.map((it) => it.dataset.card)"
        )

    hand.press("#sort-hand")
    assert order() == ["405", "401", "236"]
    version = hand.sight.version
    page.drag_and_drop("#held-405", "#held-236")
    assert order() == ["401", "236", "405"] and hand.sight.version == version
    hand.play("x-token cards")
    page.reload()
    hand.lift_curtain()
    assert order() == ["401", "236", "405"]


def test_a_planned_building_stays_through_a_reload_and_into_ones_turn(visit, app):
    page, tables, ben = visit("/", phone=True), app.state.tables, Visitor(new_secret())
    position = {**table("cards"), "to_move": 1}
    made = tables.create(visitor_of(page), [SeatPlan("Ada"), SeatPlan()], position=position)
    tables.join(made.id, ben, made.invitation, "Ben")
    hand = Hand(page, tables, made.id, touch=True)
    hand.press("#plan")
    hand.press("#try-enclosure-2")
    hand.place(json.loads(page.get_attribute(".map.placing", "data-plan"))["places"][0]["move"])
    expect(page.locator(".planned")).to_have_count(1)
    assert_accessible(page)

    page.reload()
    tables.play(made.id, ben, hand.sight.version, ["x-token cards", "end-turn"])
    expect(page.locator("#prompt.mine")).to_be_visible()
    expect(page.locator(".planned")).to_have_count(1)
    hand.press("[data-ghost]")
    expect(page.locator(".planned")).to_have_count(0)
    assert len(hand.zoo()["buildings"]) == 4


def test_on_its_side_a_phone_keeps_the_prompt_in_sight_and_a_refused_place_says_why(sit):
    hand = sit("place-building", phone=True, viewport={"width": 844, "height": 340})
    hand.point_at("e3")
    expect(hand.page.locator("#refusal")).to_contain_text("already built")
    hand.page.evaluate("scrollTo(0, 2000)")
    for part in ("#question", "#rotate", "#build-here", "#undo"):
        expect(hand.page.locator(part)).to_be_in_viewport(ratio=0.9)
