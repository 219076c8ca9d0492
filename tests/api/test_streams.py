import time
from contextlib import contextmanager

import pytest

from arknova.tables import Limits
from arknova.web.api import streams
from tests.api.kit import PLAIN, client_for, seated, serving


@pytest.fixture
def server(tmp_path):
    with (
        serving(tmp_path, Limits(streams_per_address=2)) as server,
        client_for(server.url) as client,
    ):
        server.client = client
        yield server


@contextmanager
def listening(seat):
    """The stream's events, as pairs of name and data."""

    def events(lines):
        for line in lines:
            if line.startswith("event: "):
                yield line.removeprefix("event: "), next(lines).removeprefix("data: ")

    with seat.client.stream("GET", f"/api/tables/{seat.table}/events") as answer:
        assert answer.raise_for_status().headers["content-type"].startswith("text/event-stream")
        yield events(answer.iter_lines())


def version(number):
    return "version", f'{{"version": {number}}}'


def test_everyone_hears_of_a_move_and_who_comes_late_catches_up(server):
    ada, ben = seated(server.client, position=PLAIN)
    with listening(ben) as early:
        assert next(early) == version(0)
        ada.play("build")
        assert next(early) == version(1)
        with listening(ada) as late:
            assert next(late) == version(1)
            ada.play("building pavilion")
            assert next(early) == next(late) == version(2)


def test_a_quiet_stream_pings(server, monkeypatch):
    monkeypatch.setattr(streams, "PING_SECONDS", 0.01)
    with listening(seated(server.client)[0]) as events:
        assert [next(events)[0] for _ in range(3)] == ["version", "ping", "ping"]


def test_a_stream_ends_with_its_table(server):
    (ada,) = seated(server.client, {"name": "Ada"})
    with listening(ada) as events:
        next(events)
        ada.request("DELETE")
        assert [name for name, _ in events] == ["gone"]
    assert ada.request("GET", "/events").status_code == 404


def test_streams_are_limited_and_a_closed_one_makes_room(server):
    ada, _ = seated(server.client)
    with listening(ada), listening(ada):
        assert ada.request("GET", "/events").json()["key"] == "too_many_streams"
    patience = time.monotonic() + 60
    while len(server.app.state.streams):
        assert time.monotonic() < patience
        time.sleep(0.01)
    with listening(ada) as events:
        assert next(events) == version(0)


def test_stopping_the_server_ends_its_streams_cleanly(server):
    with listening(seated(server.client)[0]) as events:
        next(events)
        server.stop()
        assert list(events) == []


def test_a_stream_with_a_token_counts_as_looking_and_passes_signals_on(tmp_path):
    with serving(tmp_path) as server, client_for(server.url) as client:
        ada, ben = seated(client)
        path, proof = f"/api/tables/{ada.table}/events", {"Authorization": f"Bearer {ben.token}"}
        with client.stream("GET", path, headers=proof) as stream:
            events = (line for line in stream.iter_lines() if line.startswith("event:"))
            assert next(events) == "event: version"
            assert server.tables.presence.looking(ada.table) == {1}
            server.tables.signal(ada.table, "talk")
            assert next(events) == "event: talk"
