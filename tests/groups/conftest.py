import socket

import pytest
from fastapi.testclient import TestClient

from arknova.groups import Groups
from arknova.tables import Tables, presence
from arknova.web.app import create_app
from arknova.web.guards import COOKIE
from tests.groups.kit import mock_service


@pytest.fixture(autouse=True)
def lookups(monkeypatch):
    """The hosts that were looked up. Any but the loopback address fails before it is."""
    hosts, look_up = [], socket.getaddrinfo

    def guarded(host, *rest, **named):
        hosts.append(host)
        if host != "127.0.0.1":
            raise socket.gaierror("only the loopback address")
        return look_up(host, *rest, **named)

    monkeypatch.setattr(socket, "getaddrinfo", guarded)
    monkeypatch.setenv("no_proxy", "*")
    yield hosts
    assert set(hosts) <= {"127.0.0.1"}


@pytest.fixture
def nobody_looks(monkeypatch):
    monkeypatch.setattr(presence, "LOOKING_SECONDS", 0)


@pytest.fixture
def tables(tmp_path):
    with Tables(tmp_path, bot_workers=0) as tables:
        yield tables


@pytest.fixture
def push_service():
    with mock_service() as mock:
        yield mock


@pytest.fixture
def chat():
    with mock_service() as mock:
        yield mock


@pytest.fixture
def groups(tables):
    groups = Groups(tables)
    groups.deals.bot = "random"
    return groups


@pytest.fixture
def app(tables):
    app = create_app(tables)
    app.state.groups.deals.bot = "random"
    return app


@pytest.fixture
def api(app):
    return TestClient(app, "http://127.0.0.1")


@pytest.fixture
def browser_of(app):
    def browser_of(visitor, language="en"):
        headers = {"Accept": "text/html", "Accept-Language": language}
        return TestClient(
            app, "http://127.0.0.1", headers=headers, cookies={COOKIE: visitor.secret}
        )

    return browser_of
