import json
import random
import time
from pathlib import Path

import httpx
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from arknova.web.api import bodies
from tests.api.kit import PLAIN, Seat, seated

JSON = {"Content-Type": "application/json"}


def test_a_whole_game_with_a_guest_and_a_bot(client):
    seats = [{"name": "Ada"}, {"bot": "random"}, {"open": True}]
    made = client.post("/api/tables", json={"seats": seats, "turn_limit": 3}).json()
    assert made["seats"][1:] == [{}, {}]
    assert made["invitation_url"].endswith(f"/join/{made['id']}#{made['invitation']}")
    ada = Seat(client, made["id"], made["seats"][0]["token"])
    assert (ada.state()["status"], ada.state()["moves"]) == ("waiting", [])
    joined = ada.request("POST", "/join", json={"invitation": made["invitation"], "name": "Ben"})
    ben = Seat(client, made["id"], joined.json()["token"])
    chance = random.Random(0)
    while not (state := ada.state())["over"]:
        seat, state = (ada, state) if state["moves"] else (ben, ben.state())
        answer = seat.play(chance.choice(state["moves"]), state["version"]).json()
        assert answer == seat.state() and answer["version"] > state["version"]
    assert bodies.State.model_validate(state).model_dump() == state
    assert state["result"]["winners"] == state["view"]["winners"]
    rematch = ada.request("POST", "/rematch").json()["id"]
    assert Seat(client, rematch, ben.token).state()["moves"]


def test_the_example_in_the_docs_plays_a_game(client, monkeypatch, capsys):
    page = (Path(__file__).parents[2] / "docs" / "http.md").read_text(encoding="utf-8")
    example = page.split("```python\n")[1].split("```")[0]

    def in_process(base_url):
        client.base_url = base_url
        return client

    monkeypatch.setattr(httpx, "Client", in_process)
    exec(example.replace('{"seats"', '{"turn_limit": 2, "seats"'), {})
    assert "'winners'" in capsys.readouterr().out


def test_without_a_token_one_is_a_spectator_even_with_the_cookie(client):
    client.get("/")
    ada, _ = seated(client)
    state = Seat(client, ada.table).state()
    assert (state["seat"], state["moves"]) == (None, [])
    assert {card for player in state["view"]["players"] for card in player["hand"]} == {None}


def test_each_refused_move_has_its_status_and_changes_nothing(client):
    ada, ben = seated(client, position=PLAIN)
    stranger = Seat(client, ada.table, seated(client)[0].token)
    before = ada.state()
    for answer, status in (
        (Seat(client, ada.table).play("build"), 401),
        (stranger.play("build", 0), 401),
        (ben.play("build"), 403),
        (ada.play("fly"), 422),
        (ada.play(["build", "fly"]), 422),
        (ada.play([]), 422),
        (ada.play("build", 7), 409),
        (Seat(client, "nowhere", ada.token).play("build", 0), 404),
        (ada.request("GET", headers={"Authorization": "Basic abc"}), 401),
    ):
        assert answer.status_code == status
        assert isinstance(answer.json()["detail"], str)
    assert ada.state() == before
    assert "fly" in ada.play("fly").json()["detail"]


def test_a_move_sent_twice_is_played_once(client):
    ada, _ = seated(client, position=PLAIN)
    statuses = [ada.play(["x-token build", "end-turn"], 0).status_code for _ in range(2)]
    assert statuses == [200, 409]


def test_undo_and_take_back(client):
    ada, _ = seated(client, {"name": "Ada"}, {"bot": "random"}, position=PLAIN)
    view = ada.state()["view"]
    for path, moves in (("/undo", "build"), ("/take-back", ["x-token build", "end-turn"])):
        version = ada.play(moves).json()["version"]
        state = ada.request("POST", path, json={"version": version}).json()
        assert state["view"] == view and state["version"] > version


def test_handing_over_resigning_and_deleting(client):
    ada, ben = seated(client, position=PLAIN)
    assert ben.request("POST", "/stand-in").json()["seats"][1]["stand_in"] == "medium"
    assert ben.request("DELETE", "/stand-in").json()["seats"][1]["stand_in"] is None
    assert ada.request("DELETE").status_code == 409
    assert ada.request("POST", "/resign").json()["result"]["winners"] == [1]
    (solo,) = seated(client, {"name": "Ada"})
    assert (solo.request("DELETE").status_code, solo.request("GET").status_code) == (204, 404)


def test_log_and_replay(client):
    ada, _ = seated(client, position=PLAIN)
    view = ada.play("x-token build").json()["view"]
    ada.play("end-turn")
    log = [bodies.TurnLog.model_validate(turn) for turn in ada.request("GET", "/log").json()]
    assert [(turn.number, turn.seat, turn.moves) for turn in log] == [(1, 0, 2), (2, 1, 0)]
    assert bodies.Moment.model_validate(ada.request("GET", "/turns/1?step=1").json()).view == view


def test_export_and_import(client):
    (ada,) = seated(client, {"name": "Ada"})
    file = ada.request("POST", "/export").text
    made = client.post("/api/import", content=file.encode("utf-16")).json()
    assert (
        Seat(client, made["id"], made["seats"][0]["token"]).state()["view"] == ada.state()["view"]
    )
    assert "cut off" in client.post("/api/import", content=file[:200]).json()["detail"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("{", "valid JSON"),
        ("[" * 20_000, "valid JSON"),
        ("{}", "seats"),
        ('{"seats": [{}]}', "exactly one"),
        ('{"seats": [{"name": 7}]}', "seats.0.name"),
        ('{"seats": [{"name": "\\ud800"}]}', "name"),
        ('{"seats": [{"bot": "\\ud800"}]}', "bot"),
        ('{"seats": [{"name": "A"}], "piecefull": true}', "piecefull"),
        ('{"seats": [{"name": "A"}], "\\ud800": true}', "not valid"),
        ('{"seats": [{"name": "A"}], "start_appeal": NaN}', "start_appeal"),
        ('{"seats": [{"name": "A"}], "start_appeal": 1' + "0" * 30 + "}", "start_appeal"),
        ('{"seats": [{"name": "A"}], "position": {"players": 3}}', "players"),
    ],
    ids=lambda value: value[:60],
)
def test_a_bad_body_is_refused_with_its_cause(client, body, cause):
    answer = client.post("/api/tables", content=body, headers=JSON)
    assert answer.status_code == 422
    assert cause in answer.json()["detail"]


def test_a_body_without_its_content_type_is_told_so(client):
    answer = client.post("/api/tables", data={"seats": "1"})
    assert "Content-Type" in answer.json()["detail"]


def test_errors_speak_the_callers_language(client):
    answer = client.get("/api/tables/nowhere", headers={"Accept-Language": "de"}).json()
    assert answer["key"] == "no_table" and "Tisch" in answer["detail"]
    ada, _ = seated(client, position={"players": [{"money": 0}, {}]})
    move = {"version": 0, "move": "build"}
    answer = ada.request("POST", "/moves", json=move, headers={"Accept-Language": "de"}).json()
    assert "Geld" in answer["detail"]


WORDS = ["build", "build+9", "x-token", "play", "place", "discard", "support", "resolve", "map"]
WORDS += ["401", "-1", "9" * 30, "a1", "z9", "²", "\ud800", "\x00", "", "{x}"]


@pytest.mark.parametrize("opening", [[], ["build", "building pavilion"]])
def test_any_other_text_as_a_move_is_refused(client, opening):
    ada, _ = seated(client, position={"players": [{"hand": [401]}, {}]})
    state = ada.play(opening).json() if opening else ada.state()

    @settings(max_examples=100, deadline=None)
    @given(st.text() | st.lists(st.sampled_from(WORDS), max_size=4).map(" ".join))
    def refuse(move):
        assume(" ".join(move.split()) not in state["moves"])
        body = json.dumps({"version": state["version"], "move": move})
        answer = ada.request("POST", "/moves", content=body, headers=JSON)
        assert (answer.status_code, answer.json()["key"]) == (422, "illegal_move")

    refuse()
    assert ada.state() == state


def test_openapi_describes_the_api_and_no_page(client):
    description = client.get("/openapi.json").json()
    assert description == client.get("/api/openapi.json").json()
    assert all(path.startswith("/api/") for path in description["paths"])
    move = description["paths"]["/api/tables/{table_id}/moves"]["post"]
    assert move["security"] == [{"seat": []}]
    assert set(move["responses"]) == {"200", "4XX"}


def test_a_table_takes_the_expansion_map_sets_and_a_time_to_decide(client):
    options = {"marine_worlds": True, "map_sets": ["pack-2"], "minutes_to_decide": 60}
    ada, _ = seated(client, {"name": "Ada"}, {"bot": "random"}, maps="draft", **options)
    state = ada.state()
    assert state["view"]["marine_worlds"] and 0 < state["deadline"] - time.time() <= 3600
    assert options.items() <= ada.request("POST", "/export").json()["options"].items()
    for field, value in [("map_sets", ["moon"]), ("marine_worlds", 1), ("minutes_to_decide", "a")]:
        answer = client.post("/api/tables", json={"seats": [{"name": "Ada"}], field: value})
        assert answer.status_code == 422 and field in answer.json()["detail"]
