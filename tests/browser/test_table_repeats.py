"""A repeated click or key never answers the next question."""

from functools import partial
from itertools import cycle

import pytest
from playwright.sync_api import expect

from tests.table.situations import SET_UPS, SITUATIONS, table

WATCH = """() => {
    window.sent = 0;
    const room = document.getElementById("room");
    new MutationObserver(() => room.ariaBusy && sent++)
        .observe(room, { attributeFilter: ["aria-busy"] });
    document.addEventListener("click", ({ clientX: x, clientY: y, timeStamp }) => {
        window.lastClick = { x, y, at: performance.timeOrigin + timeStamp };
    }, true);
    addEventListener("pointerup", () => (window.released = true), true);
}"""
STATE = """() => [sent, document.querySelector("#loupe.pinned:popover-open") !== null,
    document.querySelectorAll('[data-pick][aria-pressed="true"], #curtain').length]"""
# As on a busy page, a timer that a touch starts has run before the touch is heard to end.
STALL = """() => {
    const later = setTimeout;
    setTimeout = (work, delay) => event?.type === "pointerdown" ? work() : later(work, delay);
}"""
TWO_HANDS = table("cards", {"hand": [402]}, hand=[401])


def click_again(hand, delay):
    """The browser is told the time of the click, so that a slow machine changes nothing."""
    page = hand.page
    click = page.evaluate("(released = false, lastClick)")
    spot, at = {"x": click["x"], "y": click["y"]}, {"timestamp": (click["at"] + delay) / 1000}
    devtools = page.context.new_cdp_session(page)
    if hand.touch:
        for kind, points in (("touchStart", [spot]), ("touchEnd", [])):
            devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, **at})
    else:
        for kind in ("mousePressed", "mouseReleased"):
            button = {"type": kind, "button": "left", "clickCount": 1}
            devtools.send("Input.dispatchMouseEvent", {**button, **spot, **at})
    page.wait_for_function("() => released")
    page.wait_for_timeout(50)
    devtools.detach()


def assert_repeat_does_nothing(hand, answer, delay, about):
    hand.page.evaluate(WATCH)
    answer()
    before = hand.page.evaluate(STATE), hand.sight.version
    click_again(hand, delay)
    assert (hand.page.evaluate(STATE), hand.sight.version) == before, about


@pytest.mark.parametrize(
    ("phone", "kinds"),
    [
        (False, ["end-turn", "digging"]),
        (True, ["opening-hand"]),
        pytest.param(False, [*SET_UPS, *SITUATIONS], marks=pytest.mark.slow),
        pytest.param(True, [*SET_UPS, *SITUATIONS], marks=pytest.mark.slow),
    ],
)
def test_a_click_repeated_after_any_decision_does_nothing(sit, phone, kinds):
    page, undo_places = None, set()
    for kind, delay in zip(kinds, cycle([500, 100, 300, 450]), strict=False):
        hand = sit(kind, page, phone=phone)
        page = hand.page
        undo_places.add(tuple(page.locator("#undo").bounding_box().values()))
        assert_repeat_does_nothing(hand, hand.answer_somehow, delay, kind)
        undo_places.add(tuple(page.locator("#undo").bounding_box().values()))
    assert len(undo_places) == 1


def test_the_same_spot_counts_again_after_a_pause_and_undo_at_once(sit):
    hand = sit("digging")
    hand.page.evaluate(WATCH)
    hand.play(hand.sight.moves[0])
    hand.page.wait_for_timeout(700)
    hand.send(lambda: click_again(hand, 700))

    hand = sit("place-building", hand.page)
    hand.page.dblclick("#undo")
    expect(hand.page.locator("#table")).to_have_attribute("data-kind", "choose-action")


def test_no_key_that_ends_a_turn_lifts_the_curtain_by_being_held_or_repeated(sit):
    hand = sit(TWO_HANDS)
    page, keys = hand.page, hand.page.keyboard
    hand.play("x-token cards")
    page.evaluate(WATCH)
    hand.look_first()
    page.focus("#prompt .primary")
    hand.send(lambda: keys.down("Enter"))
    expect(page.locator("#curtain button")).to_be_focused()
    page.wait_for_timeout(700)
    keys.down("Enter")
    keys.up("Enter")
    keys.press("e")
    assert page.evaluate("sent") == 1
    keys.press("Enter")
    expect(page.locator('[data-card="402"]')).to_be_visible()


@pytest.mark.parametrize(("held", "chooses"), [(0.08, True), (0.45, False)])
def test_a_tap_is_no_long_press_because_the_page_hears_late_of_its_end(sit, held, chooses):
    hand = sit(TWO_HANDS, phone=True)
    page = hand.page
    box = hand.thing_for("build").bounding_box()
    spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] * 0.75}
    page.evaluate(WATCH)
    page.evaluate(STALL)
    touch = partial(page.context.new_cdp_session(page).send, "Input.dispatchTouchEvent")
    now = page.evaluate("Date.now() / 1000")
    touch({"type": "touchStart", "touchPoints": [spot], "timestamp": now})
    touch({"type": "touchEnd", "touchPoints": [], "timestamp": now + held})
    page.wait_for_function("() => window.released")
    if chooses:
        page.wait_for_function("() => sent === 1")
    expect(page.locator("#loupe:popover-open")).to_have_count(0 if chooses else 1)
    assert page.evaluate("sent") == chooses
