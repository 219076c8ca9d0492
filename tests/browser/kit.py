"""A real server on the loopback address, a real Chromium, and what every page must pass."""

import shutil
import socket
import threading
import time
from contextlib import contextmanager
from importlib.resources import files

import pytest
import uvicorn
from playwright.sync_api import Error, sync_playwright

from arknova.tables import Visitor
from arknova.web.guards import COOKIE

DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
LOCALES = {"en": "en-GB", "de": "de-DE"}
NO_CHROMIUM = (
    "The browser tests need Chromium. Install it with your system's package manager "
    "(apt install chromium), run `python -m playwright install chromium`, "
    "or leave these tests out with -m 'not browser and not slow'."
)


@contextmanager
def serving(app):
    """Run `app` in a thread of this process, and yield its address."""
    listener = socket.create_server(("127.0.0.1", 0))
    server = uvicorn.Server(uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=1))
    thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
    thread.start()
    try:
        while not server.started:
            assert thread.is_alive(), "the server did not start"
            time.sleep(0.02)
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"
    finally:
        server.should_exit = True
        thread.join()
        listener.close()


@contextmanager
def chromium():
    """Yield the Chromium on the PATH, or else Playwright's own."""
    names = ("chromium", "chromium-browser", "google-chrome", "chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    with sync_playwright() as playwright:
        try:
            browser = playwright.chromium.launch(executable_path=path)
        except Error:
            if path:
                raise
            pytest.fail(NO_CHROMIUM, pytrace=False)
        try:
            yield browser
        finally:
            browser.close()


def new_visitor(browser, address, *, phone=False, language="en", dark=False, **options):
    """Return a page with cookies of its own. `page.errors` collects its console errors."""
    defaults = {
        "base_url": address,
        "locale": LOCALES[language],
        "color_scheme": "dark" if dark else "light",
        "reduced_motion": "reduce",
    }
    context = browser.new_context(**{**defaults, **(PHONE if phone else DESKTOP), **options})
    context.set_default_timeout(45_000)
    page = context.new_page()
    page.errors = []
    context.on("console", lambda line: line.type == "error" and page.errors.append(line.text))
    context.on("weberror", lambda failure: page.errors.append(str(failure.error)))
    return page


def visitor_of(page):
    """Who the page is to the service, once it has opened the start page."""
    return Visitor(next(each["value"] for each in page.context.cookies() if each["name"] == COOKIE))


def expect_error(page, text):
    """Accept the console errors that contain `text`, of which there must be one."""
    assert any(text in error for error in page.errors), f"no {text!r} in {page.errors}"
    page.errors[:] = [error for error in page.errors if text not in error]


def assert_fits(page):
    """Fail if the page scrolls sideways, and name what sticks out."""
    width = page.viewport_size["width"]
    culprits = page.evaluate(
        """(width) => document.documentElement.scrollWidth <= width ? null :
            [...document.querySelectorAll("body *")]
                .filter((element) => element.getBoundingClientRect().right > width + 0.5)
                .slice(0, 5).map((element) => element.cloneNode().outerHTML)""",
        width,
    )
    assert culprits is None, f"{page.url} is wider than {width} pixels: {culprits}"


def assert_accessible(page):
    """Fail on any serious or critical finding of axe-core, which includes contrast."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((files("axe_playwright_python") / "axe.min.js").read_text(encoding="utf-8"))
    violations = page.evaluate(
        "axe.run({resultTypes: ['violations'], preload: false}).then((found) => found.violations)"
    )
    findings = [
        f"{violation['id']}: {node['html'][:160]} {node['failureSummary']}"
        for violation in violations
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"][:4]
    ]
    assert not findings, f"{page.url}\n" + "\n".join(findings)
