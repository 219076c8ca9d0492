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
        if asked and move not in asked and thing.get_attribute("data-card"):
            self.press(f'[data-verb="{move.split()[0]}"]')
        asks = asked != [move] or thing.evaluate(ASKS_ANYWAY, self.touch)
        self.press(thing)
        if asks:
            self.press(f"#loupe {offering(move)}")

    def pick(self, cards):
        """Select `cards`, which are numbers or the names of action cards, and confirm."""
        for card in cards:
            self.press(f"""[data-pick][data-choices*=' {card}"']""")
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

    def pick_from(self, moves):
        """Select as many as may be, in this order, and no two action cards of one action."""
        most, named = int(self.page.get_attribute("#pick", "data-most")), {}
        for subject in (move.split()[1] for move in moves if move != "done"):
            named.setdefault(subject.partition("-")[0], subject)
        self.pick(list(named.values())[:most])

    def answer_somehow(self):
        sight = self.sight
        own = [move for move in sight.moves if move.split()[0] not in sight.view["free_verbs"]]
        if self.page.locator("#pick").count():
            self.pick_from(own)
        else:
            self.play(next((move for move in reversed(own) if move != "done"), "done"))
        assert self.sight.version > sight.version

    def follow(self, bot):
        """Answer the decision on the screen as `bot` would."""
        sight = self.sight
        game = sight.game.copy()
        move = str(bot.choose(game)) if game.seat == sight.seat else sight.moves[0]
        if move == "done" or not self.page.locator("#pick").count():
            return self.play(move)
        return self.pick_from([move, *sight.moves])
