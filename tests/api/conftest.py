from contextlib import ExitStack

import pytest
from fastapi.testclient import TestClient

from arknova.tables import Limits, Tables
from arknova.web.app import create_app


@pytest.fixture
def client_with(tmp_path):
    """A client of an application in this process; it opens no socket."""
    with ExitStack() as stack:

        def client_with(host="127.0.0.1", public_url=None, **limits):
            app = create_app(Tables(tmp_path, Limits(**limits), bot_workers=0), host, public_url)
            return stack.enter_context(TestClient(app, base_url="http://127.0.0.1:8000"))

        yield client_with


@pytest.fixture
def client(client_with):
    return client_with()
