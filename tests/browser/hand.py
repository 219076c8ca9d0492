"""Plays at the table as a person does: by clicking or tapping the thing that a move is about."""

import json

from playwright.sync_api import expect

from tests.browser.kit import visitor_of

TO_SCREEN = """(map, [x, y]) => {
    const point = new DOMPoint(x, y).matrixTransform(map.getScreenCTM());
    return [point.x, point.y];
}"""
SETTLED = """(version) => Number(document.getElementById("table").dataset.version) > version
    && !document.getElementById("room").ariaBusy"""
ASKS_ANYWAY = """(thing, touch) => "ask" in thing.dataset
    || (touch && "card" in thing.dataset && !thing.closest(".stage"))"""


def offering(move):
    return f"""[data-choices*='"move":{json.dumps(move)}']"""


class Hand:
    def __init__(self, page, tables, table_id, touch=False):
        self.page, self.tables, self.id, self.touch = page, tables, table_id, touch
        self.visitor = visitor_of(page)
        page.goto(f"/tables/{table_id}")
        page.wait_for_selector("#room[data-ready]")

    @property
    def sight(self):
        return self.tables.look(self.id, self.visitor)

    def zoo(self, seat=0):
        return self.tables.look(self.id, self.visitor, seat).view["players"][seat]

    def press(self, target):
        thing = self.page.locator(target).first if isinstance(target, str) else target
        self.look_first()
        thing.tap() if self.touch else thing.click()

    def look_first(self):
        """A second press on one spot is taken for a slip, unless time or another input passes."""
        self.page.keyboard.press("Shift")

    def send(self, act):
        """Do something that changes the table, and wait until it is drawn."""
        version = int(self.page.get_attribute("#table", "data-version"))
        act()
        self.page.wait_for_function(SETTLED, arg=version, polling=10)

    def lift_curtain(self):
        self.press("#curtain button")
        expect(self.page.locator("#curtain")).to_have_count(0)

    def thing_for(self, move):
        """The control of `move`; its tab is opened if it is on another."""
        things = self.page.locator(f"#table {offering(move)}")
        pane = things.first.evaluate(
            "(it) => it.getClientRects().length ? null : it.closest('[data-pane]').dataset.pane"
        )
        if pane:
            self.press(f'[data-show-tab="{pane}"]')
        return things.first

    def play(self, move):
        self.send(lambda: self.place(move) if move.startswith("place ") else self.choose(move))

    def choose(self, move):
        thing = self.thing_for(move)
        choices = json.loads(thing.get_attribute("data-choices"))
        asked = [choice["move"] for choice in choices if "aside" not in choice]
        if asked and move not in asked and self.page.locator("#hand .free").count():
            self.press("#hand .free")
        asks = asked != [move] or thing.evaluate(ASKS_ANYWAY, self.touch)
        self.press(thing)
        if asks:
            self.press(f"#loupe {offering(move)}")

    def pick(self, cards):
        """Select `cards` and confirm."""
        for card in cards:
            self.press(f'[data-pick][data-card="{card}"]')
        self.send(lambda: self.press("#pick"))

    def point_at(self, cell):
        zoo_map = self.page.locator(".map.placing")
        zoo_map.scroll_into_view_if_needed()
        centre = json.loads(zoo_map.get_attribute("data-plan"))["centres"][cell]
        point = zoo_map.evaluate(TO_SCREEN, centre)
        self.look_first()
        (self.page.touchscreen.tap if self.touch else self.page.mouse.move)(*point)
        return point

    def ghost(self):
        return self.page.get_attribute("#ghost", "data-move")

    def preview(self, move):
        plan = json.loads(self.page.get_attribute(".map.placing", "data-plan"))
        point = self.point_at(next(at["pivot"] for at in plan["places"] if at["move"] == move))
        for _ in plan["outlines"]:
            if self.ghost() != move:
                self.press("#rotate") if self.touch else self.page.keyboard.press("r")
        assert self.ghost() == move
        return point

    def place(self, move):
        point = self.preview(move)
        self.look_first()
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(*point)

    def answer_somehow(self):
        sight = self.sight
        if self.page.locator("#pick").count():
            most = int(self.page.get_attribute("#pick", "data-most"))
            self.pick([each.split()[1] for each in sight.moves[:most]])
        else:
            self.play(next(move for move in reversed(sight.moves) if move != "done"))
        assert self.sight.version > sight.version

    def follow(self, bot):
        """Answer the decision on the screen as `bot` would."""
        sight = self.sight
        game, kind = sight.game.copy(), sight.view["decision"]["kind"]
        move = str(bot.choose(game)) if game.seat == sight.seat else sight.moves[0]
        if move == "done" or not self.page.locator("#pick").count():
            return self.play(move)
        offered = [int(each.split()[1]) for each in sight.moves if each != "done"]
        most = int(self.page.get_attribute("#pick", "data-most"))
        if kind == "opening-hand":
            return self.pick(offered[:most])
        first = int(move.split()[1])
        return self.pick([first, *(card for card in offered if card != first)][:most])
