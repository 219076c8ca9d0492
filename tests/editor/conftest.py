import pytest
from fastapi.testclient import TestClient

from arknova.tables import Tables
from arknova.web.app import create_app
from arknova.web.coach import Coach


@pytest.fixture
def tables(tmp_path):
    with Tables(tmp_path, bot_workers=0) as tables:
        yield tables


@pytest.fixture
def client(tables):
    app = create_app(tables)
    app.state.coach = Coach(tables, workers=0, positions=0)
    return TestClient(app, "http://127.0.0.1", follow_redirects=False)
