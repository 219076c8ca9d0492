"""What the page asks for and sends."""

import re

import pytest

from arknova.tables import Options, SeatPlan, Visitor
from arknova.tables.keys import new_secret
from tests.table.games import asked, open_table, play_until
from tests.table.reading import Drawn
from tests.table.situations import LEADER, animal, prepare, sit_down, table

POSITION = table("cards", {"hand": [402], "final_cards": [5]}, hand=[401])


def post(client, tables, table_id, path, **values):
    body = {"version": tables.table(table_id).version, **values}
    return client.post(f"/tables/{table_id}/{path}?seat=0", json=body)


def test_a_move_is_answered_with_the_table_drawn_anew(client, tables, visitor):
    table_id = sit_down(tables, visitor, POSITION)
    drawn = Drawn(post(client, tables, table_id, "moves", moves=["x-token build"]).text)
    assert drawn["table"]["data-version"] == str(tables.table(table_id).version)
    assert drawn.moves == {"end-turn"}
    assert "cards" in Drawn(post(client, tables, table_id, "undo").text).moves


def test_an_illegal_move_is_refused_in_the_visitors_language(client, tables, visitor):
    client.headers["Accept-Language"] = "de"
    response = post(client, tables, sit_down(tables, visitor, POSITION), "moves", moves=["cards+3"])
    assert response.status_code == 422 and "X-Marker" in response.json()["detail"]


def test_a_move_on_an_old_drawing_is_refused(client, tables, visitor):
    table_id = sit_down(tables, visitor, POSITION)
    old = tables.table(table_id).version
    post(client, tables, table_id, "moves", moves=["x-token build"])
    assert (
        post(client, tables, table_id, "moves", moves=["end-turn"], version=old).status_code == 409
    )


@pytest.mark.parametrize(
    ("path", "values"),
    [
        ("moves", {"moves": []}),
        ("moves", {"moves": "build"}),
        ("pace", {"pace": "slow"}),
        ("to-bot", {"of": 9}),
    ],
)
def test_a_senseless_request_changes_nothing(client, tables, visitor, path, values):
    table_id = sit_down(tables, visitor, POSITION)
    before = tables.table(table_id)
    assert post(client, tables, table_id, path, **values).status_code == 422
    assert tables.table(table_id) == before


def test_the_usual_order_is_refused_where_no_effects_wait(client, tables, visitor):
    assert (
        post(client, tables, sit_down(tables, visitor, POSITION), "usual-order").status_code == 409
    )


def test_the_usual_order_stops_at_the_first_effect_that_asks(client, tables, visitor):
    position, moves = animal(456, LEADER, partner_zoos=["africa"], then=["house b4"])
    table_id = sit_down(tables, visitor, position, moves)
    post(client, tables, table_id, "usual-order")
    assert tables.look(table_id, visitor).view["decision"]["kind"] == "pilfered"


def test_a_spectator_sees_no_hand_and_can_do_nothing(client, tables):
    table_id = sit_down(tables, Visitor(new_secret()), POSITION)
    drawn = Drawn(client.get(f"/tables/{table_id}/board").text)
    assert not drawn.moves
    assert not {"401", "402", "5"} & {each["data-card"] for each in drawn.having("data-card")}
    assert client.get(f"/tables/{table_id}/board?seat=0").status_code in (401, 403)
    assert post(client, tables, table_id, "moves", moves=["cards"]).status_code in (401, 403)


def test_a_shared_screen_shows_only_the_hand_of_whoever_has_lifted_the_curtain(
    client, tables, visitor
):
    table_id = sit_down(tables, visitor, POSITION)

    def hands(query):
        drawn = Drawn(client.get(f"/tables/{table_id}/board{query}").text)
        return {"401", "402"} & {each["data-card"] for each in drawn.having("data-card")}

    assert (hands(""), hands("?seat=0"), hands("?seat=1")) == (set(), {"401"}, set())


def test_a_table_with_open_seats_leads_to_its_lobby(client, tables, visitor):
    table_id = tables.create(visitor, [SeatPlan("Ada"), SeatPlan()]).id
    response = client.get(f"/tables/{table_id}", follow_redirects=False)
    assert response.headers["location"] == f"/tables/{table_id}/lobby"


def test_names_stay_text(client, tables, visitor):
    name = "<i a='\">{0}&amp;"
    table_id = tables.create(visitor, [SeatPlan(name), SeatPlan("Ben")], position=POSITION).id
    post(client, tables, table_id, "moves", moves=["x-token build", "end-turn"])
    drawn = Drawn(client.get(f"/tables/{table_id}?seat=1").text)
    assert not drawn.having("a")
    assert name in drawn["log"].text and name in drawn["table"]["data-title"]


def test_the_page_needs_no_inline_style_or_script(client, tables, visitor):
    drawn = Drawn(client.get(f"/tables/{prepare(tables, visitor, 'place-building')}?seat=0").text)
    assert not drawn.having("style")
    assert all(
        "src" in each.attributes for each in drawn.elements if each.tag in ("script", "style")
    )


def test_parts_that_the_page_holds_are_left_out_until_they_change(client, tables, visitor):
    table_id = sit_down(tables, visitor, POSITION)
    first = Drawn(client.get(f"/tables/{table_id}/board?seat=0").text)
    client.headers["X-Drawn"] = " ".join(each["data-drawn"] for each in first.having("data-drawn"))
    second = Drawn(post(client, tables, table_id, "moves", moves=["x-token build"]).text)
    left_out = {each["id"] for each in second.having("data-same")}
    assert {"zoo-0", "zoo-1", "dock-1", "player-1"} <= left_out
    assert not {"dock-0", "player-0"} & left_out


def test_the_log_shows_recent_turns_and_all_when_asked(client, tables, visitor):
    table_id = open_table(tables, visitor, 2, seed=1, bot="random")
    play_until(tables, visitor, table_id, asked("choose-action", 21), "random")

    def turns(query):
        html = client.get(f"/tables/{table_id}/board{query}").text
        return sorted(set(map(int, re.findall(r'id="turn-(\d+)', html)))), "whole-log" in html

    assert turns("") == (list(range(10, 22)), True)
    assert turns("?log=all") == (list(range(22)), False)


def test_a_card_and_the_glossary_can_be_fetched_for_the_loupe(client):
    assert "Gepard" in client.get("/table-parts/cards/401?language=de").text
    assert client.get("/table-parts/cards/999").status_code == 404
    assert client.get("/table-parts/glossary?language=de").json()["appeal"][0] == "Attraktion"


def test_at_one_screen_each_seat_can_be_taken_back_from_behind_the_curtain(client, tables, visitor):
    table_id = sit_down(tables, visitor, table("cards", {}, {}))
    tables.hand_to_bot(table_id, visitor, 1)
    drawn = Drawn(client.get(f"/tables/{table_id}/board").text)
    assert drawn["curtain"] and "Let Ben play again" in drawn["prompt"].text
    post(client, tables, table_id, "from-bot", of=1)
    assert tables.table(table_id).seats[1].stand_in is None


def with_ben(tables, visitor, **more):
    ben, made = Visitor(new_secret()), tables.create(visitor, [SeatPlan("Ada"), SeatPlan()], **more)
    tables.join(made.id, ben, made.invitation, "Ben")
    return made.id, ben


def test_a_rematch_is_announced_on_the_score_sheet(client, tables, visitor):
    table_id, ben = with_ben(tables, visitor, position=POSITION)
    tables.resign(table_id, ben)
    tables.rematch(table_id, ben)
    sheet = Drawn(client.get(f"/tables/{table_id}/board").text)["score-sheet"].text
    assert "Ben offers a rematch" in sheet and "Play again" not in sheet


def test_the_prompt_shows_the_time_left_and_that_a_choice_can_be_changed(client, tables, visitor):
    options = Options(minutes_to_decide=24 * 60, shuffle_seats=False)
    table_id, _ = with_ben(tables, visitor, options=options)
    discards = tables.look(table_id, visitor).moves[:4]
    drawn = Drawn(post(client, tables, table_id, "moves", moves=discards).text)
    assert re.search("2[34] hours left", drawn["prompt"].text)
    assert "change your choice" in drawn["prompt"].text
    assert set(discards) <= Drawn(post(client, tables, table_id, "undo").text).moves
