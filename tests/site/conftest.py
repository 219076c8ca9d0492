import pytest
from fastapi.testclient import TestClient

from arknova.tables import Tables
from arknova.web.app import create_app


@pytest.fixture
def tables(tmp_path):
    with Tables(tmp_path, bot_workers=0) as tables:
        yield tables


@pytest.fixture
def new_client(tables):
    """Makes browsers that have seen the start page, each with cookies of its own."""
    app = create_app(tables)

    def new_client(language="en"):
        headers = {"Accept": "text/html", "Accept-Language": language}
        client = TestClient(app, "http://127.0.0.1", headers=headers, follow_redirects=False)
        client.get("/")
        return client

    return new_client


@pytest.fixture
def client(new_client):
    return new_client()
