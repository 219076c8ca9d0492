import json
import time

import pytest

from arknova.groups.talk import messages
from arknova.tables import SeatPlan
from tests.api.kit import Seat, seated
from tests.tables.kit import ADA, BEN, CEM, NOBODY, refused, sit


def said(groups, table, visitor):
    return [(each.name, each.text) for each in groups.messages.since(table, visitor)]


def test_messages_are_for_the_seats_alone(api):
    ada, ben = seated(api)
    before = ada.state()["version"]
    for seat, text in ((ada, "<b>Hi</b> 🦒"), (ben, " two\r\nlines ")):
        assert seat.request("POST", "/messages", json={"text": text}).status_code == 200
    listed = ben.request("GET", "/messages").json()
    assert [(each["seat"], each["text"]) for each in listed] == [
        (0, "<b>Hi</b> 🦒"),
        (1, "two\nlines"),
    ]
    assert ada.request("GET", "/messages?after=1").json() == listed[1:]
    assert ada.state()["version"] == before
    for outsider in (Seat(api, ada.table), Seat(api, ada.table, seated(api)[0].token)):
        assert outsider.request("GET", "/messages").status_code == 401
        assert outsider.request("POST", "/messages", json={"text": "Hi"}).status_code == 401
        assert outsider.request("GET", "/notes").status_code == 401


@pytest.mark.parametrize(
    ("text", "cause"),
    [(" \n", "empty"), ("x" * 1001, "at most 1,000"), ("a\0", "control"), ("\ud83e", "control")],
)
def test_a_bad_message_is_refused_with_its_cause(api, text, cause):
    ada, _ = seated(api)
    body, headers = json.dumps({"text": text}), {"Content-Type": "application/json"}
    answer = ada.request("POST", "/messages", content=body, headers=headers)
    assert answer.status_code == 422 and cause in answer.json()["detail"]
    assert ada.request("GET", "/messages").json() == []


def test_rate_and_number_of_messages_are_limited(tables, groups, monkeypatch):
    table = sit(tables, "Ada", "Ben")
    for _ in range(messages.MESSAGES_PER_MINUTE):
        groups.messages.send(table, ADA, "Go!")
    with refused("groups.messages_fast"):
        groups.messages.send(table, ADA, "Go!")
    groups.messages.send(table, BEN, "I am thinking.")
    later = time.time() + 61
    monkeypatch.setattr(time, "time", lambda: later)
    monkeypatch.setattr(
        messages, "MESSAGES_PER_TABLE", groups.messages.send(table, ADA, "?").number
    )
    with refused("groups.messages_full"):
        groups.messages.send(table, BEN, "Done.")


def test_the_mark_of_what_has_been_read_only_moves_forward(tables, groups):
    table = sit(tables, "Ada", "Ben")
    for text in "ab":
        groups.messages.send(table, ADA, text)
    for number in (99, 1):
        groups.messages.mark_read(table, BEN, number)
    assert [groups.messages.last_read(table, who) for who in (ADA, BEN)] == [0, 2]


def test_notes_are_private_and_a_stale_device_does_not_overwrite_them(api):
    ada, ben = seated(api)
    ada.request("PUT", "/notes", json={"text": "Lion next", "revision": 0}).raise_for_status()
    assert ada.request("PUT", "/notes", json={"text": "No", "revision": 0}).status_code == 409
    assert [each.request("GET", "/notes").json()["text"] for each in (ada, ben)] == [
        "Lion next",
        "",
    ]


def test_nobody_names_another_seat(tables, groups):
    table = sit(tables, "Ada", "Ben")
    with refused("not_your_seat"):
        groups.notes.read(table, BEN, seat=0)
    with refused("not_your_seat"):
        groups.messages.send(table, BEN, "I resign", seat=0)


def test_the_next_guest_inherits_neither_notes_nor_words(tables, groups):
    made = tables.create(ADA, [SeatPlan("Ada"), SeatPlan(), SeatPlan()])
    tables.join(made.id, BEN, made.invitation, "Ben")
    groups.notes.write(made.id, BEN, "Mine")
    groups.messages.send(made.id, BEN, "Bye")
    tables.delete(made.id, BEN)
    tables.join(made.id, CEM, made.invitation, "Cem")
    assert groups.notes.read(made.id, CEM).text == ""
    assert said(groups, made.id, CEM) == [("Ben", "Bye")]


@pytest.fixture
def finished(tables, groups):
    table = sit(tables, "Ada", "Ben")
    groups.messages.send(table, BEN, "Good luck")
    groups.notes.write(table, ADA, "Ada's plan")
    groups.notes.write(table, BEN, "Ben's plan")
    tables.resign(table, BEN)
    return table


def test_a_game_file_has_what_its_exporter_may_read(tables, groups, finished):
    assert b"Good luck" not in tables.export_game(finished, NOBODY)
    file = tables.export_game(finished, ADA)
    assert b"Ben's plan" not in file
    copy = tables.import_game(CEM, file)
    assert said(groups, copy, CEM) == [("Ben", "Good luck")]
    assert groups.notes.read(copy, CEM, 0).text == "Ada's plan"


@pytest.mark.parametrize(("key", "value"), [("seat", 3), ("text", None), ("sent", 1e99)])
def test_a_damaged_message_in_a_file_is_named(tables, finished, key, value):
    file = json.loads(tables.export_game(finished, ADA))
    file["extras"]["messages"][0][key] = value
    with refused("groups.file_entry") as caught:
        tables.import_game(CEM, json.dumps(file).encode())
    assert f"extras.messages.0.{key}" in str(caught.value) and tables.games(CEM) == []


def test_deleting_a_game_deletes_what_was_written(tables, finished):
    def stored():
        with tables.database.read() as connection:
            query = "SELECT text FROM messages UNION SELECT text FROM private_notes"
            return {text for (text,) in connection.execute(query)}

    tables.delete(finished, ADA)
    assert stored() == {"Good luck", "Ben's plan"}
    tables.delete(finished, BEN)
    assert stored() == set()
