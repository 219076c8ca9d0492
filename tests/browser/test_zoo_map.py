"""Animals and markers on the map, touched as a person would."""

from playwright.sync_api import expect

from tests.table.situations import building, table

FENNEC, CARACAL, SLOW_WORM, ADDER = 405, 404, 488, 485
ZOO = [building("enclosure-5", "d3 d4 e2 e3 e4"), building("enclosure-2", "c4 c5")]


def test_an_animal_is_drawn_where_it_was_put_after_a_reload_too(sit):
    hand = sit(table("animals", hand=[FENNEC, CARACAL], buildings=ZOO))
    for move in ("animals", f"play {FENNEC}", "house d3", f"play {CARACAL}"):
        hand.play(move)
    for _ in range(2):
        large = hand.page.locator('[data-key="tile-0-d3"] [data-card]')
        expect(large).to_have_attribute("data-card", str(FENNEC))
        hand.page.reload()


def test_one_animal_of_a_reptile_house_is_released_by_touching_it(sit):
    house = building("reptile-house", "d3 d4 e3 f3 f4", 1)
    position = table("association", animals=[SLOW_WORM, ADDER], buildings=[house], hand=[113])
    hand = sit(position)
    for move in ("association", "support 113 2", "uncover 5"):
        hand.play(move)
    hand.send(lambda: hand.press(f'.map .lit[data-card="{ADDER}"]'))
    assert hand.zoo()["animals"] == [SLOW_WORM]


def test_a_continents_marker_is_claimed_by_touching_it(sit):
    hand = sit(table("association", map="9", buildings=[], animals=[FENNEC, CARACAL]))
    for move in ("association", "support 103 2", "uncover 3"):
        hand.play(move)
    while "claim asia" not in hand.sight.moves:
        hand.play(next(move for move in hand.sight.moves if "marker" in move))
    hand.send(lambda: hand.press('.map .feature.lit[aria-label^="Asia"]'))
    assert hand.zoo()["continents_claimed"] == ["asia"]
    expect(hand.page.locator("#zoo-0 .area-border")).to_have_count(4)
