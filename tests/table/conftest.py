import pytest
from fastapi.testclient import TestClient

from arknova.tables import Tables, Visitor
from arknova.tables.keys import new_secret
from arknova.web.app import create_app
from arknova.web.guards import COOKIE


@pytest.fixture(scope="module")
def tables(tmp_path_factory):
    with Tables(tmp_path_factory.mktemp("data"), bot_workers=0) as tables:
        yield tables


@pytest.fixture(scope="module")
def app(tables):
    return create_app(tables)


@pytest.fixture
def visitor():
    return Visitor(new_secret())


@pytest.fixture
def client(app, visitor):
    return TestClient(app, base_url="http://127.0.0.1", cookies={COOKIE: visitor.secret})
