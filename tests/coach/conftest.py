import pytest
from fastapi.testclient import TestClient

from arknova.tables import Tables, Visitor
from arknova.web.app import create_app
from arknova.web.coach import Coach
from arknova.web.guards import COOKIE


@pytest.fixture
def tables(tmp_path):
    with Tables(tmp_path, bot_workers=0) as tables:
        yield tables


@pytest.fixture
def app(tables):
    app = create_app(tables)
    app.state.coach = Coach(tables, workers=0, positions=0)
    return app


@pytest.fixture
def new_client(app):
    """Makes browsers with cookies of their own. `client.visitor` is who they are to the service."""

    def new_client(language="en"):
        headers = {"Accept": "text/html", "Accept-Language": language}
        client = TestClient(app, "http://127.0.0.1", headers=headers, follow_redirects=False)
        client.get("/")
        client.visitor = Visitor(client.cookies[COOKIE])
        return client

    return new_client


@pytest.fixture
def client(new_client):
    return new_client()
