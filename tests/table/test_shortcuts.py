"""What can be touched one step ahead, and buildings that are only planned."""

import pytest

from arknova.tables import SeatPlan, Visitor
from arknova.tables.keys import new_secret
from tests.table.reading import Drawn
from tests.table.situations import LEADER, building, enclosures, prepare, sit_down, table


@pytest.fixture
def board(client, tables, visitor):
    def board(position, *moves, seat=0):
        table_id = sit_down(tables, visitor, position, moves)
        return Drawn(client.get(f"/tables/{table_id}/board?seat={seat}").text)

    return board


def test_a_thing_starts_its_action_with_the_fewest_x_tokens(board):
    drawn = board(table("cards", x_tokens=3, hand=[401, 426, 236], animals=[404, 405]))
    wanted = ["play 401", "play 426", "play 236", "reputation", "partner-zoo asia", "support 103 2"]
    firsts = ["animals+1", None, "sponsors", "association", "association+1", "association+3"]
    assert [drawn.shortcuts.get(move) for move in wanted] == firsts
    assert "for 1 X-token" in drawn.card(401).choices[0]["note"]
    assert "data-ask" in drawn.card(401).attributes and "data-ask" not in drawn.card(236).attributes


def test_a_shortcut_that_cannot_be_undone_asks_first(board):
    drawn = board(table("animals", hand=[401, 439], buildings=enclosures()[:1]))
    assert "data-ask" in drawn.card(401).attributes and "data-ask" not in drawn.card(439).attributes


def test_a_display_card_is_snapped_only_when_that_is_asked_for(board):
    drawn = board(table("cards", on_board={"display": [401]}))
    assert [(each["move"], each["aside"]) for each in drawn.card(401).choices] == [
        ("snap 401", True)
    ]


def test_the_turn_can_be_ended_from_an_action_but_not_from_an_ability(
    client, tables, visitor, board
):
    moves = ["build", "building kiosk", "place e5"]
    assert board(table("build", upgraded=["build"]), *moves).shortcuts == {"end-turn": "done"}
    drawn = Drawn(
        client.get(f"/tables/{prepare(tables, visitor, 'sun-bathing')}/board?seat=0").text
    )
    assert "done" in drawn.moves and not drawn.shortcuts


def test_an_action_that_a_sale_would_pay_for_says_so(board):
    zoo = [building("kiosk", "a6"), building("enclosure-1", "a5")]
    drawn = board(table("animals", map="4", buildings=zoo, money=6, hand=[405, 236]))
    (card,) = drawn.having("data-term", "action:animals")[:1]
    assert "Possible after" in card["data-why"] and "Primatologist" in card["data-why"]


def test_the_victim_of_pilfering_is_not_shown_the_thiefs_gains(board):
    position = table("animals", LEADER, hand=[456], partner_zoos=["africa"])
    drawn = board(position, "animals", "play 456", "house b4", "resolve pilfering-1", seat=1)
    assert "give-card" in drawn.moves and "Still to come" not in drawn["prompt"].text


def test_a_project_shows_every_players_count(board):
    drawn = board(table("cards", {"animals": [401]}, animals=[404, 405]))
    africa = drawn.of_class("standings")[0]
    told = [each["aria-label"] for each in drawn.having("role") if africa in each.ancestors]
    assert told == ["Ada has 2", "Ben has 1"]


def test_the_last_solo_round_promises_no_break(board):
    assert board({"players": [{}], "turn": 25}).of_class("pay")
    last = board({"players": [{"appeal": 100}], "turn": 26})
    assert not last.of_class("pay") and "14 to go" in last["prompt"].text


@pytest.fixture
def waiting(tables, visitor):
    """The visitor waits for Ben."""
    position = {**table("cards"), "to_move": 1}
    made = tables.create(visitor, [SeatPlan("Ada"), SeatPlan()], position=position)
    tables.join(made.id, Visitor(new_secret()), made.invitation, "Ben")
    return f"/tables/{made.id}"


def test_ghosts_show_their_price_and_bonuses_and_the_next_may_touch_them(client, waiting):
    query = {"ghosts": "enclosure-2:f4,f5 kiosk:f1", "plan": "pavilion"}
    drawn = Drawn(client.get(f"{waiting}/board", params=query).text)
    assert drawn["ghosts-title"].text.split() == ["Planned", "6"]
    assert len(drawn.of_class("planned")) == 2
    assert "place f6" in drawn.moves and "place f5" not in drawn.moves
    assert not Drawn(client.get(f"{waiting}/board").text).of_class("planned")


@pytest.mark.parametrize(
    "ghost", ["kiosk:e3", "kiosk:z9", "castle:f1", "enclosure-2:a1,i1", "kiosk:", ":", "<b>"]
)
def test_a_ghost_that_is_built_over_or_senseless_is_left_out(client, waiting, ghost):
    drawn = Drawn(client.get(f"{waiting}/board", params={"ghosts": f"{ghost} kiosk:f1"}).text)
    assert [each["data-ghost"] for each in drawn.having("data-ghost")] == ["kiosk:f1"]


def test_a_refused_place_has_its_reason(client, tables, visitor, waiting):
    planned = client.get(f"{waiting}/why-not-here?plan=kiosk&cells=e3")
    table_id = sit_down(tables, visitor, table("build"), ["build", "building kiosk"])
    built = client.get(f"/tables/{table_id}/why-not-here?cells=e3")
    assert planned.text == built.text == "Something is already built there."
    assert client.get(f"{waiting}/why-not-here?cells=z9").status_code == 409
