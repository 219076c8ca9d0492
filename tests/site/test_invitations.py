import re

from fastapi.testclient import TestClient

from arknova.web.app import create_app
from arknova.web.site.parts import qr_code
from tests.site.kit import ADA, BOT, GUEST, text, visitor


def shared_link(response):
    return re.search(r'id="shared-link" readonly value="([^"]+)"', response.text)[1]


def test_only_those_at_the_table_see_the_invitation(client, new_client, tables):
    made = tables.create(visitor(client), [ADA, GUEST])
    lobby = f"/tables/{made.id}/lobby"
    assert shared_link(client.get(lobby)).endswith(f"/join/{made.id}#{made.invitation}")
    stranger = new_client()
    for path in (lobby, f"/join/{made.id}"):
        page = stranger.get(path)
        assert (page.status_code, made.invitation in page.text) == (200, False)


def test_a_server_that_others_cannot_reach_says_so_instead_of_showing_a_code(client, tables):
    page = client.get(f"/tables/{tables.create(visitor(client), [ADA, GUEST]).id}/lobby")
    assert ("--host 0.0.0.0" in page.text, "qr-code" in page.text) == (True, False)
    assert "make run" in page.text


def test_the_code_holds_the_public_invitation(tables):
    app = create_app(tables, public_url="https://zoo.example")
    client = TestClient(app, "https://zoo.example", headers={"Accept": "text/html"})
    page = client.post("/new", data={"others": ["friend"] * 3})
    link = shared_link(page)
    assert link.startswith("https://zoo.example/join/")
    assert qr_code(link) in page.text.replace("&#39;", "'")


def test_a_guest_who_sends_the_form_twice_takes_one_seat(client, new_client, tables):
    made = tables.create(visitor(client), [ADA, GUEST, GUEST])
    guest = new_client()
    for _ in range(2):
        guest.post(f"/join/{made.id}", data={"invitation": made.invitation, "name": "Ben"})
    assert sorted(seat.name or "" for seat in tables.table(made.id).seats) == ["", "Ada", "Ben"]


def test_a_refused_name_keeps_the_invitation_for_another_try(client, new_client, tables):
    made = tables.create(visitor(client), [ADA, GUEST])
    page = new_client().post(f"/join/{made.id}", data={"invitation": made.invitation, "name": " "})
    assert (page.status_code, f'value="{made.invitation}"' in page.text) == (422, True)


def test_a_wrong_invitation_takes_no_seat(client, new_client, tables):
    made = tables.create(visitor(client), [ADA, GUEST])
    page = new_client().post(f"/join/{made.id}", data={"invitation": "guess", "name": "Eve"})
    assert (page.status_code, tables.table(made.id).status) == (403, "waiting")


def test_a_bot_takes_the_seat_of_a_guest_who_does_not_come(client, new_client, tables):
    made = tables.create(visitor(client), [ADA, GUEST])
    client.post(f"/tables/{made.id}/fill", data={"seat": made.seats[1], "bot": "easy"})
    assert client.get(f"/tables/{made.id}/lobby").headers["location"] == f"/tables/{made.id}"
    assert "All seats are taken" in text(new_client().get(f"/join/{made.id}"))


def test_a_personal_link_joins_the_games_of_two_devices(client, new_client, tables):
    phone = new_client()
    made = [tables.create(visitor(each), [ADA, BOT]).id for each in (client, phone)]
    key = shared_link(client.post("/devices")).partition("#")[2]
    assert phone.post("/link", data={"key": key, "bring_games": "on"}).status_code == 303
    assert all(table in each.get("/").text for table in made for each in (client, phone))


def test_a_wrong_personal_link_changes_nothing(client, tables):
    table = tables.create(visitor(client), [ADA, BOT]).id
    assert client.post("/link", data={"key": "x" * 43}).status_code == 403
    assert table in client.get("/").text
