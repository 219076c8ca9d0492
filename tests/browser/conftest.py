from pathlib import Path

import pytest
from playwright.sync_api import expect

from arknova.tables import Tables
from arknova.web.app import create_app
from tests.browser.hand import Hand
from tests.browser.kit import assert_fits, chromium, new_visitor, serving, visitor_of
from tests.table.situations import prepare, sit_down

expect.set_options(timeout=20_000)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    return create_app(Tables(tmp_path_factory.mktemp("data"), bot_workers=0))


@pytest.fixture(scope="module")
def address(app):
    with serving(app) as address:
        yield address


# Not for the whole session: Playwright holds this thread's event loop, which other tests need.
@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser, address):
    """`visit("/", phone=True, language="de", dark=True)` opens a page as a new visitor.

    The test fails if a page ends up with a console error or scrolls sideways.
    """
    pages = []

    def visit(path="/", **options):
        pages.append(page := new_visitor(browser, address, **options))
        page.goto(path)
        return page

    yield visit
    try:
        for page in pages:
            assert page.errors == []
            if not page.is_closed():
                assert_fits(page)
    finally:
        for page in pages:
            page.context.close()


@pytest.fixture
def sit(visit, app):
    """`sit("digging")` or `sit(position)` seats a new visitor there, beyond the curtain."""

    def sit(situation, page=None, **options):
        page, tables = page or visit("/", **options), app.state.tables
        make = prepare if isinstance(situation, str) else sit_down
        table_id = make(tables, visitor_of(page), situation)
        hand = Hand(page, tables, table_id, touch=options.get("phone", False))
        if len(hand.sight.mine) > 1:
            hand.lift_curtain()
        return hand

    return sit
