"""The analysis board, used as at a real table: on a phone."""

import math

from playwright.sync_api import expect

from arknova import wording
from arknova.drawing.outlines import centre
from arknova.web.coach import Coach
from arknova.web.editor.draft import Draft
from arknova.web.position_links import editor_link, unpack
from tests.browser.kit import assert_accessible, expect_error
from tests.editor.kit import MID_GAME

ENGLISH = wording.Words("en")


class Finger:
    """Counts every touch of the screen. A letter or a digit is one, and a menu takes two."""

    def __init__(self, page):
        self.page, self.taps, self.keys = page, 0, 0

    def wait(self):
        self.page.wait_for_selector("[aria-busy]", state="detached")

    def tap(self, selector):
        self.page.locator(selector).first.tap()
        self.taps += 1
        self.wait()

    def edit(self, edit):
        self.tap(f'[data-edit="{edit}"]')

    def choose(self, edit, value):
        self.page.locator(f'select[data-edit="{edit}"]').select_option(value)
        self.taps += 2
        self.wait()

    def type(self, text):
        self.page.keyboard.type(text)
        self.keys += len(text)
        self.wait()

    def number(self, owner, key, value):
        field = f'input[data-edit="set {owner} {key}"]'
        difference = value - int(self.page.input_value(field))
        if abs(difference) <= 2:
            for _ in range(abs(difference)):
                self.edit(f"step {owner} {key} {1 if difference > 0 else -1}")
        else:
            self.tap(field)
            self.type(f"{value}\n")

    def cards(self, owner, pile, numbers):
        """Type until the card is among the first four, which a keyboard leaves in sight."""
        if not numbers:
            return
        self.tap(f'[data-finds="{pile}"]')
        for number in numbers:
            edit = f"add {owner} {pile} {number}"
            for letter in wording.card_name(ENGLISH, number).lower():
                if self.page.locator(f'#found li:nth-child(-n+4) [data-edit="{edit}"]').count():
                    break
                self.type(letter)
            self.edit(edit)
        if self.page.locator("#finder").is_visible():
            self.tap("#finder [data-closes]")

    def building(self, building):
        if self.page.get_attribute("#editor", "data-tool") != building["type"]:
            self.edit(f"tool {building['type']}")
        cells, tapped = list(building["cells"]), []
        while cells and not self.page.locator(f'[data-edit="cell {cells[0]}"][data-built]').count():
            cell = max(cells, key=lambda c: sum(math.dist(centre(c), centre(t)) for t in tapped))
            cells.remove(cell)
            tapped.append(cell)
            self.edit(f"cell {cell}")


def position_of(page):
    return unpack(page.get_attribute("#editor", "data-p"))


def enter_player(finger, seat, player):
    finger.edit(f"tab {seat}")
    if player["map"] != "A":
        finger.choose(f"map {seat}", player["map"])
    buildings = sorted(player["buildings"], key=lambda each: each["type"])
    for building in buildings:
        if not building["type"].startswith("sponsor-"):
            finger.building(building)
    finger.cards(seat, "zoo", player["animals"] + player["sponsors"])
    for building in buildings:
        if building["type"].startswith("sponsor-"):
            finger.building(building)
    for building in buildings:
        while filled(finger.page, seat, building) != building["filled"]:
            finger.edit(f"cell {building['cells'][0]}")
    for pile in ("hand", "final_cards"):
        finger.cards(seat, pile, [card for card in player[pile] if card])
    for _ in range(player["hand"].count(None)):
        finger.edit(f"add {seat} hand unknown")
    for key in ("money", "appeal", "conservation", "reputation", "x_tokens", "workers"):
        finger.number(seat, key, player[key])
    for action in reversed(player["actions"][:4]):
        finger.edit(f"slot {seat} {action} 1")
    for key in ("upgraded", "partner_zoos", "universities", "map_bonuses"):
        for name in player[key]:
            finger.edit(f"toggle {seat} {key} {name}")
    for task, workers in player["workers_out"].items():
        finger.number(seat, f"workers_out.{task}", workers)


def filled(page, seat, building):
    standing = position_of(page)["players"][seat]["buildings"]
    (same,) = [each for each in standing if each["cells"] == building["cells"]]
    return same.get("filled", 0)


def test_a_two_player_mid_game_is_entered_in_under_300_touches(visit):
    page = visit("/editor", phone=True)
    finger = Finger(page)
    finger.number(-1, "break_in", MID_GAME["break_in"])
    for pile in ("display", "base_projects"):
        finger.cards(-1, pile, MID_GAME[pile])
    finger.cards(-1, "projects", MID_GAME["projects"][::-1])
    for project, levels in MID_GAME["supporters"].items():
        for level, seat in enumerate(levels):
            for _ in range(0 if seat is None else seat + 1):
                finger.edit(f"support -1 {project} {level}")
    for key in ("partner_zoos", "universities"):
        for button in page.locator(f'[data-edit^="toggle -1 {key}"]').all():
            if (edit := button.get_attribute("data-edit")).split()[-1] not in MID_GAME[key]:
                finger.edit(edit)
    finger.number(-1, "donations", MID_GAME["donations"])
    for place, tiles in MID_GAME["bonus_tiles"].items():
        for tile in tiles:
            finger.choose(f"toggle -1 bonus_tiles.{place}", tile)
    for seat, player in enumerate(MID_GAME["players"]):
        enter_player(finger, seat, player)
    finger.edit("tab result")
    print(f"{finger.taps} taps and {finger.keys} keys")

    entered, wanted = (whole(each) for each in (position_of(page), MID_GAME))
    assert entered == wanted
    expect(page.get_by_text("Nothing in this position looks wrong.")).to_be_visible()
    assert finger.taps + finger.keys < 300
    assert_accessible(page)


def whole(position):
    position = Draft(position).game.position()
    for player in position["players"]:
        player["buildings"].sort(key=lambda building: building["cells"])
    return position


def test_the_board_outlasts_a_reload_and_a_new_visit_and_undo_goes_back(visit):
    page = visit("/editor?tab=0", language="de")
    money = page.get_by_role("textbox", name="Geld")
    page.get_by_role("button", name="Geld: eins mehr").click(click_count=3)
    expect(money).to_have_value("28")
    page.get_by_role("button", name="Rückgängig").click()
    expect(money).to_have_value("27")
    Finger(page).wait()
    page.reload()
    expect(money).to_have_value("27")
    page.goto("/editor?tab=0")
    expect(money).to_have_value("27")

    appeal = page.get_by_role("textbox", name="Attraktion")
    appeal.fill("200")
    appeal.press("Enter")
    expect(page.get_by_role("alert")).to_have_text("Das geht nur von 0 bis 113.")
    expect(appeal).to_have_value("0")
    assert_accessible(page)

    page.route("**/editor", lambda route: route.abort())
    page.get_by_role("button", name="Geld: eins mehr").click()
    expect(page.get_by_role("alert")).to_contain_text("Der Server hat nicht geantwortet")
    expect(money).to_have_value("27")
    expect_error(page, "ERR_FAILED")


def test_action_cards_are_dragged_and_all_works_by_keyboard(visit):
    page = visit("/editor?tab=1")
    cards, keys = page.locator("[data-slots]"), page.keyboard
    cards.first.drag_to(cards.nth(3))
    expect(cards.nth(3)).to_contain_text("Animals")
    Finger(page).wait()
    cards.nth(3).press("ArrowRight")
    expect(cards.nth(4)).to_contain_text("Animals")
    expect(cards.nth(4)).to_be_focused()

    page.get_by_role("button", name="Pavilion").press("Enter")
    page.locator('#zoo-map [tabindex="0"]').focus()
    keys.press("ArrowDown")
    keys.press("Enter")
    expect(page.get_by_role("button", name="E4, Pavilion")).to_be_focused()

    page.locator('[data-finds="hand"]').press("Enter")
    keys.type("gepard\n")
    expect(page.locator("#panel-cards")).to_contain_text("Cheetah")


def test_a_position_leads_to_a_hint_and_to_a_game(app, visit):
    app.state.coach = Coach(app.state.tables, workers=0, positions=0)
    page = visit(f"{editor_link(MID_GAME)}&tab=result", phone=True)
    page.get_by_role("button", name="Hint for Player 1").tap()
    expect(page.locator(".advice[open] li").first).to_be_visible(timeout=60_000)
    assert_accessible(page)
    page.locator("#hints [data-closes]").tap()
    page.get_by_role("button", name="Play on from here").tap()
    expect(page.get_by_text("Choose an action card.").first).to_be_visible()
