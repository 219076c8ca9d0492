"""The ways of choosing that Marine Worlds brings, and its waves."""

from playwright.sync_api import expect

from tests.browser.kit import assert_accessible
from tests.table.situations import special, table


def test_of_two_drafted_cards_of_one_action_only_one_can_be_selected(sit):
    hand = sit("keep-action-cards", phone=True)
    page = hand.page
    assert_accessible(page)
    for card in page.locator("[data-pick]").all():
        hand.press(card)
    selected = page.locator('[data-pick][aria-pressed="true"]')
    assert len(set(selected.evaluate_all("(all) => all.map((it) => it.dataset.group)"))) == 2
    hand.send(lambda: hand.press("#pick"))
    assert len(hand.zoo()["drafted"]) == 2


def test_a_new_university_is_chosen_on_the_common_tile_and_a_card_is_sold_on_request(sit):
    hand = sit(table("association", on_board={"marine_worlds": True}))
    hand.play("university science-bird")
    assert hand.zoo()["universities"] == ["science-bird"]

    hand = sit(special("sponsors-3", hand=[236])[0], hand.page)
    hand.play("sponsors")
    hand.play("sell 236")
    assert (hand.zoo()["hand"], hand.zoo()["sponsors"]) == ([], [])


def test_a_wave_rolls_over_the_display_and_takes_a_card_along(sit):
    on_board = {
        "marine_worlds": True,
        "display": [401, 402, 403, 404, 405, 406],
        "deck": [530, 407],
    }
    position = table("cards", on_board=on_board)
    hand = sit({**position, "players": position["players"][:1]})
    page = hand.page
    hand.play("cards")
    hand.play("snap 406")
    page.emulate_media(reduced_motion="no-preference")
    page.evaluate("""() => {
        window.shown = [];
        const note = (changes) => shown.push(...changes.map((it) => it.addedNodes[0]?.className));
        new MutationObserver(note).observe(document.getElementById("room"), { childList: true });
    }""")
    hand.play("end-turn")
    assert {"flood", "card leaving"} <= set(page.evaluate("shown"))
    expect(page.locator("#log")).to_contain_text("wave")
