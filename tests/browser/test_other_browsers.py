"""A few turns in Firefox and in WebKit, the engine of Safari. `make check-browsers` runs them.

They need Debian's firefox-esr, webkit2gtk-driver and xvfb, or the same programs on the PATH.
"""

import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager

import httpx
import pytest

from arknova import bots
from arknova.tables import Visitor
from arknova.web.guards import COOKIE
from tests.browser.hand import offering
from tests.table.games import open_table

pytestmark = [pytest.mark.slow, pytest.mark.other_browsers]

PATIENCE = 60
SHIFT = "\ue008"
WATCH_ERRORS = """() => {
    window.faults = [];
    addEventListener("error", (event) => faults.push(event.message));
    addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
}"""
MIDDLE = """(selector) => {
    const thing = [...document.querySelectorAll(selector)].find((it) => it.getClientRects().length);
    thing?.scrollIntoView({block: "nearest", behavior: "instant"});
    const box = thing?.getBoundingClientRect();
    const point = box && [box.x + box.width / 2, box.y + box.height / 2];
    return point && thing.contains(document.elementFromPoint(...point)) ? point : null;
}"""
FIRST_PLACE = """() => {
    const map = document.querySelector(".map.placing"), plan = JSON.parse(map.dataset.plan);
    map.scrollIntoView({block: "nearest", behavior: "instant"});
    const point = new DOMPoint(...plan.centres[plan.places[0].pivot]);
    const {x, y} = point.matrixTransform(map.getScreenCTM());
    return [x, y];
}"""
SHOWN_VERSION = """() => !document.getElementById("room").ariaBusy
    && Number(document.getElementById("table").dataset.version)"""


def program(name):
    return shutil.which(name) or pytest.skip(f"this needs {name}")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_for(probe):
    deadline = time.monotonic() + PATIENCE
    while not (found := probe()):
        assert time.monotonic() < deadline, "it did not happen in time"
        time.sleep(0.1)
    return found


class Firefox:
    """The system's own Firefox, over Mozilla's Marionette protocol."""

    def __init__(self, client):
        self.client, self.open, self.cookies = client, client.navigate, client.get_cookies
        self.version = client.start_session()["browserVersion"]
        client.set_window_rect(width=1440, height=960)

    @classmethod
    @contextmanager
    def started(cls):
        marionette = pytest.importorskip("marionette_driver.marionette")
        client = marionette.Marionette(
            bin=os.path.realpath(shutil.which("firefox-esr") or program("firefox")),
            port=free_port(),
            headless=True,
            gecko_log="-",
            prefs={"network.dns.disabled": True},
        )
        try:
            yield cls(client)
        finally:
            client.cleanup()

    def evaluate(self, function, argument=None):
        script = f"return ({function})(arguments[0])"
        return self.client.execute_script(script, [argument], sandbox=None)

    def click(self, x, y):
        self.client.actions.sequence("key", "keys").send_keys(SHIFT).perform()
        mouse = self.client.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.pointer_move(round(x), round(y)).click().perform()


class WebKit:
    """WebKitGTK over classic WebDriver, on a virtual screen."""

    def __init__(self, client):
        self.client = client
        session = self.send("/session", capabilities={})
        self.version = session["capabilities"]["browserVersion"]
        client.base_url = client.base_url.join(f"/session/{session['sessionId']}")
        self.send("/window/rect", width=1440, height=960)

    @classmethod
    @contextmanager
    def started(cls):
        port = free_port()
        screen = [program("xvfb-run"), "-a", "-s", "-screen 0 1600x1000x24"]
        command = [*screen, program("WebKitWebDriver"), f"--port={port}"]
        driver = subprocess.Popen(command, process_group=0)
        patient = httpx.HTTPTransport(retries=7)
        try:
            address = f"http://127.0.0.1:{port}"
            with httpx.Client(base_url=address, transport=patient, timeout=PATIENCE) as client:
                yield cls(client)
        finally:
            os.killpg(driver.pid, signal.SIGTERM)
            driver.wait()

    def send(self, path, **body):
        answer = self.client.post(path, json=body)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    def open(self, url):
        self.send("/url", url=url)

    def evaluate(self, function, argument=None):
        script = f"return ({function})(arguments[0])"
        return self.send("/execute/sync", script=script, args=[argument])

    def cookies(self):
        return self.client.get("/cookie").json()["value"]

    def click(self, x, y):
        keys = [{"type": each, "value": SHIFT} for each in ("keyDown", "keyUp")]
        steps = [{"type": "pointerMove", "x": round(x), "y": round(y)}]
        steps += [{"type": each, "button": 0} for each in ("pointerDown", "pointerUp")]
        self.send("/actions", actions=[{"type": "key", "id": "keys", "actions": keys}])
        self.send("/actions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])


def press(browser, selector):
    browser.click(*wait_for(lambda: browser.evaluate(MIDDLE, selector)))


def answer(browser, sight, move):
    """Click what `move` is about. Of cards to keep and of places to build, the first will do."""
    if most := browser.evaluate("() => document.getElementById('pick')?.dataset.most"):
        for each in [each for each in sight.moves if each != "done"][: int(most)]:
            press(browser, f'[data-pick][data-card="{each.split()[1]}"]')
        press(browser, "#pick")
    elif move.startswith("place "):
        browser.click(*browser.evaluate(FIRST_PLACE))
    else:
        control = offering(move)
        press(browser, f"#table {control}")
        if browser.evaluate(MIDDLE, f"#loupe {control}"):
            press(browser, f"#loupe {control}")


@pytest.mark.parametrize("kind", [Firefox, WebKit])
def test_a_game_is_started_and_its_first_turns_are_played(kind, app, address):
    tables, bot = app.state.tables, bots.make("easy", 2)
    with kind.started() as browser:
        print(kind.__name__, browser.version)
        browser.open(f"{address}/new")
        assert not browser.evaluate(MIDDLE, "[name=challenge]"), "the form's styles are dropped"
        press(browser, ".go .primary")
        wait_for(lambda: browser.evaluate("() => !!document.querySelector('#room[data-ready]')"))

        visitor = Visitor(next(it["value"] for it in browser.cookies() if it["name"] == COOKIE))
        table = open_table(tables, visitor, 2, seed=7, maps=("0", "A"))
        browser.open(f"{address}/tables/{table}")
        wait_for(lambda: browser.evaluate("() => !!document.querySelector('#room[data-ready]')"))
        browser.evaluate(WATCH_ERRORS)
        kinds = set()
        while (sight := tables.look(table, visitor)).view["turn"] < 12:
            wait_for(lambda: browser.evaluate(SHOWN_VERSION) == sight.version)
            kinds.add(sight.view["decision"]["kind"])
            mine = sight.game.seat == sight.seat
            answer(browser, sight, str(bot.choose(sight.game.copy())) if mine else sight.moves[0])
            wait_for(lambda: (browser.evaluate(SHOWN_VERSION) or 0) > sight.version)

        assert {"opening-hand", "choose-action", "place-building"} <= kinds
        assert browser.evaluate("() => faults") == []
        assert browser.evaluate("() => document.documentElement.scrollWidth <= innerWidth")
        named = "() => getComputedStyle(document.querySelector('#log .card-name'))"
        assert browser.evaluate(f"{named}.textDecorationStyle") == "dotted"
