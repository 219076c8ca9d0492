import pytest

from arknova.tables import Tables


@pytest.fixture
def tables(tmp_path):
    with Tables(tmp_path, bot_workers=0) as tables:
        yield tables
