"""What the table shows of Marine Worlds and the further maps."""

import random

import pytest

from arknova.web.table import draw_table, parts
from tests.engine.rich import expanded_position
from tests.table.reading import Drawn
from tests.table.situations import SMALL_AQUARIUM, prepare, sit_down, special, table
from tests.table.test_decisions import assert_sound


@pytest.fixture
def board(client, tables, visitor):
    def board(position, moves=(), seat=0):
        table_id = sit_down(tables, visitor, {**position, "marine_worlds": True}, moves)
        return Drawn(client.get(f"/tables/{table_id}/board?seat={seat}").text)

    return board


@pytest.mark.parametrize(
    ("kind", "move", "thing"),
    [
        ("fill-aquariums", "house e5", "tile"),
        ("mark", "mark 402", "card"),
        ("symbiosis", "copy 548 1", "tile"),
        ("expedition", "send-away 236", "chip"),
        ("take-pet", "take 519", "card"),
        ("cut-down", "cut-down b4", "tile"),
        ("move-buildings", "lift b4", "tile"),
        ("rescue", "rescue 403", "card"),
    ],
)
def test_a_new_move_is_made_on_the_thing_that_it_is_about(tables, visitor, kind, move, thing):
    sight = tables.look(prepare(tables, visitor, kind), visitor)
    offering = [
        each
        for each in Drawn(draw_table(sight, "en", live=True).html).elements
        if move in each.moves
    ]
    assert offering and all("lit" in each.classes for each in offering)
    assert {thing, "chip"} & {name for each in offering for name in each.classes}


def test_special_action_cards_show_for_everyone(board):
    drawn = board(table("cards", {"variants": {"build": 4}}, variants={"cards": 1}))
    card = drawn.control("cards")
    assert "special" in card.classes and "draw 3 or snap" in " ".join(card.text.split())
    (rivals,) = (each for each in drawn.of_class("special") if drawn["player-1"] in each.ancestors)
    assert "rock or water" in rivals["data-tip"]


def test_a_card_is_given_up_to_a_sponsors_card_only_when_that_is_asked_for(board):
    drawn = board(*special("sponsors-3", hand=[236, 403], side=2))
    asked = [
        each["move"]
        for card in (236, 403)
        for each in drawn.card(card).choices
        if "aside" not in each
    ]
    assert asked == ["play 236"]
    assert [each["data-verb"] for each in drawn.having("data-verb")] == ["sell", "discard-to-play"]


def test_a_place_on_rock_or_water_shows_its_higher_price(board):
    (zoo_map,) = board(*special("build-4", "building pavilion")).having("data-plan")
    prices = {place["move"]: place["price"] for place in zoo_map.places}
    assert (prices["place e5"], prices["place f3"]) == (2, 4)


def test_a_mark_shows_on_its_card_and_a_reef_dweller_says_what_it_would_set_off(board):
    zoo = {"animals": [530], "hand": [534], "buildings": [SMALL_AQUARIUM]}
    drawn = board(table("cards", {"marks": [401]}, on_board={"display": [401]}, **zoo))
    (mark,) = drawn.of_class("card-mark")
    assert (
        mark["aria-label"] == "Marked by Ben"
        and mark.ancestors[-1] is drawn.card(401).ancestors[-1]
    )
    _, clownfish, octopus = drawn.card(534)["data-tip"].split("\n")
    assert "Clownfish" in clownfish and "2 appeal" in clownfish and "3 money" in octopus


def test_stored_cards_show_to_their_owner_and_their_number_to_the_others(board):
    position = table("cards", {"map": "11", "stored": [402]}, map="11", buildings=[], stored=[401])
    drawn = board(position)
    assert drawn.control("retrieve 401")["data-card"] == "401" and not drawn.having(
        "data-card", "402"
    )
    assert "Stored 1/3" in drawn["played-1"].text


def test_a_kept_tile_is_used_on_itself_or_on_the_worker(board):
    drawn = board(table("cards", kept_tiles=["extra-shift"], workers_out={"reputation": 1}))
    places = [each.pane for each in drawn.elements if "extra-shift reputation" in each.moves]
    assert places == ["zoo", "association"]


def test_the_discard_pile_holds_what_the_seat_has_seen(client, tables, visitor):
    moves = ["cards", "draw", "discard 401", "end-turn"]
    table_id = sit_down(tables, visitor, table("cards", hand=[401]), moves)
    assert "1 was discarded unseen" in client.get(f"/tables/{table_id}/discard-pile?seat=1").text
    assert (
        "Cheetah" not in client.get(f"/tables/{table_id}/discard-pile?seat=0").text
    )  # the curtain
    tables.play(table_id, visitor, tables.table(table_id).version, ["x-token cards", "end-turn"])
    assert "Cheetah" in client.get(f"/tables/{table_id}/discard-pile?seat=0").text


def test_the_score_sheet_is_true_at_the_end_of_a_track(tables, visitor):
    zoo = {"appeal": 112, "sponsors": [219], "animals": [449, 420, 421, 422, 401, 402, 403]}
    position = {"players": [zoo], "turn": 27}
    sight = tables.look(sit_down(tables, visitor, position, ["x-token cards", "end-turn"]), visitor)
    (sheet,) = sight.table.result.sheet
    gained = sum(each["amount"] for each in sheet["end_scoring"] if each["resource"] == "appeal")
    text = " ".join(Drawn(draw_table(sight, "en").html)["score-sheet"].text.split())
    assert (
        gained > 1 and "Appeal before scoring 112" in text and f"{gained - 1} more beyond" in text
    )


@pytest.mark.parametrize("games", [2, pytest.param(12, marks=pytest.mark.slow)])
def test_from_rich_positions_every_move_has_a_control_and_no_part_is_stale(
    tables, visitor, monkeypatch, games
):
    first_drawn = {}

    def draw_anyway(mark, draw):
        html = draw()
        assert first_drawn.setdefault(mark, html) == html
        return html

    monkeypatch.setattr(parts._DRAWN, "recall", draw_anyway)
    monkeypatch.setattr(parts._FRAGMENTS, "recall", draw_anyway)
    for seed in range(games):
        chance, language = random.Random(seed), ("en", "de")[seed % 2]
        table_id = sit_down(tables, visitor, expanded_position(chance, seed % 3 + 1, seed % 5 < 4))
        for _ in range(25):
            sight = tables.look(table_id, visitor)
            drawing = draw_table(sight, language, tables.log(sight, 2), live=True)
            assert_sound(Drawn(drawing.html), sight, language)
            if sight.table.over:
                break
            worthwhile = [move for move in sight.moves if not move.startswith("x-token")]
            tables.play(
                table_id, visitor, sight.version, [chance.choice(worthwhile or sight.moves)]
            )
