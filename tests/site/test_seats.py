"""Nobody gets another's seat: borrowed browsers, imports, rematches, and leaving a lobby."""

import re
import sqlite3
import time
from contextlib import closing

import pytest

from arknova.tables import Options, Visitor
from tests.site.kit import ADA, BEN, GUEST, play_out, short_game, table_id, text, visitor


@pytest.fixture
def ben(new_client):
    return new_client()


@pytest.fixture
def together(tables, client, ben):
    """Makes a table of Ada, who uses `client`, and Ben."""

    def together(**options):
        made = tables.create(visitor(client), [ADA, GUEST], Options(shuffle_seats=False, **options))
        tables.join(made.id, visitor(ben), made.invitation, "Ben")
        return made.id

    return together


def as_offered(response):
    """What the page's form sends if nothing is changed."""
    inputs = re.findall(
        r'<input type="(\w+)" name="(\w+)" value="([^"]*)"( checked)?', response.text
    )
    return {name: value for kind, name, value, checked in inputs if checked or kind == "hidden"}


@pytest.mark.parametrize("asks_to_join", [False, True])
def test_a_borrowed_browser_is_given_back_with_nothing_lost(
    tables, client, ben, together, asks_to_join
):
    table, owner = together(), visitor(ben)
    form = {**as_offered(ben.get("/link")), "key": tables.personal_key(visitor(client))}
    assert form["bring_games"] == "off"
    answer = ben.post("/link", data={**form, "bring_games": "on"} if asks_to_join else form)
    start = ben.get(answer.headers["location"])
    assert "This browser is borrowed" in text(start)
    assert ("were not joined" in text(start)) == asks_to_join
    assert tables.look(table, visitor(ben)).mine == tables.look(table, visitor(client)).mine == (0,)
    ben.post("/give-back", data=as_offered(start))
    assert visitor(ben) == owner and tables.look(table, owner).mine == (1,)
    assert "borrowed" not in text(ben.get("/"))


def test_a_browser_lent_twice_goes_back_one_borrower_at_a_time(tables, client, ben, together):
    together()
    owner, cem = visitor(ben), Visitor("C" * 43)
    for borrower in (visitor(client), cem):
        ben.post("/link", data={"key": tables.personal_key(borrower)})
    for _ in range(2):
        ben.post("/give-back", data={"lenders_seen": 2})
    assert tables.identity(visitor(ben)) == tables.identity(visitor(client))
    ben.post("/link", data={"key": tables.personal_key(owner)})
    assert "borrowed" not in text(ben.get("/"))


def test_an_empty_browser_forgets_its_borrower(tables, client, ben):
    short_game(tables, visitor(client))
    ben.post("/link", data={"key": tables.personal_key(visitor(client)), "borrowed": "on"})
    assert tables.games(visitor(ben))
    ben.post("/give-back")
    assert not tables.games(visitor(ben))


def test_an_import_asks_for_the_seat_and_shows_its_result(tables, client, ben):
    played = short_game(tables, visitor(client), (ADA, BEN), shuffle_seats=False)
    asked = ben.post("/import", files={"file": tables.export_as_host(played.id)})
    assert "Which seat is yours?" in text(asked) and not tables.games(visitor(ben))
    copy = table_id(
        ben.post("/import", data={**as_offered(asked), "seat": played.result.winners[0]})
    )
    assert tables.look(copy, visitor(ben)).mine == played.result.winners[:1]
    assert re.search("With friends .* Won", text(ben.get("/")))
    assert ben.post("/import", data={"packed": "?", "seat": 0}).status_code == 422


def test_a_rematch_is_offered_on_the_start_page_and_declined_for_free(
    tables, client, ben, together
):
    first = together()
    tables.resign(first, visitor(client))
    second = table_id(client.post(f"/tables/{first}/rematch"))
    assert "Ada offers a rematch" in text(ben.get("/"))
    for _ in range(2):
        assert ben.post(f"/tables/{second}/decline").headers["location"] == "/"
    assert "1 of 1 game won" in text(ben.get("/")) and "best" not in text(ben.get("/"))
    assert "Ben has declined" in text(client.get(f"/tables/{second}/lobby"))


def test_a_guest_leaves_the_lobby_and_its_maker_cancels_it(tables, client, ben):
    made = tables.create(visitor(client), [ADA, GUEST, GUEST])
    tables.join(made.id, visitor(ben), made.invitation, "Ben")
    for browser, button in ((ben, "Leave the table"), (client, "Cancel the game")):
        assert button in text(browser.get(f"/tables/{made.id}/lobby"))
        browser.post(f"/tables/{made.id}/decline")
        assert not tables.games(visitor(browser))
    assert tables.latest(1) == []


def test_the_start_page_shows_whose_time_runs_and_when_it_has_run_out(
    tables, client, ben, together, monkeypatch
):
    table = together(minutes_to_decide=3 * 24 * 60)
    while (sight := tables.look(table, visitor(client))).moves:
        tables.play(table, visitor(client), sight.version, sight.moves[:1])
    assert "Ben to decide 3 days left" in text(client.get("/"))
    assert "Your move 3 days left" in text(ben.get("/"))
    monkeypatch.setattr(time, "time", lambda: sight.deadline + 1)
    assert "time is up" in text(client.get("/"))
    tables.hand_to_bot(table, visitor(client), 1)
    assert "Your time ran out" in text(ben.get("/"))


@pytest.mark.parametrize("events", ['[{"kind": "dance"}]', '[{"kind": "gain"}]'])
def test_a_game_whose_log_makes_no_sense_is_called_damaged(tables, client, events):
    table = tables.create(visitor(client), [ADA], Options(turn_limit=1)).id
    play_out(tables, visitor(client), table)
    with closing(sqlite3.connect(tables.database.path)) as connection, connection:
        connection.execute("UPDATE entries SET events = ? WHERE turn = 1", (events,))
    answer = client.get(f"/tables/{table}")
    assert answer.status_code == 410 and "damaged" in text(answer)
    assert client.get("/").status_code == 200
