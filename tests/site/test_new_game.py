import re

import pytest

from arknova.engine.editions import BASE
from arknova.tables import Options
from arknova.tables.first_deal import is_easy
from arknova.web.site.new_game import NewGame, suggestion
from tests.site.kit import ADA, BOT, table_id, text, visitor


def make(client, tables, **fields):
    return tables.table(table_id(client.post("/new", data=fields)))


def test_the_untouched_form_makes_a_game_against_the_medium_bot_on_map_a(client, tables):
    table = make(client, tables, players=2)
    assert {(seat.name, seat.bot) for seat in table.seats} == {("Player 1", None), (None, "medium")}
    assert (table.maps, table.options.rules, table.status) == (("A", "A"), "published", "running")
    assert table.options.pace == "steady"


def test_people_friends_and_bots_mix_in_the_order_given_if_i_go_first(client, tables):
    fields = {"names": ["Ada", "Ben", "ignored", ""], "others": ["person", "friend", "easy"]}
    response = client.post("/new", data={"players": 4, "i_start": "on", **fields})
    seats = tables.table(table_id(response)).seats
    assert [(seat.name, seat.bot) for seat in seats] == [
        ("Ada", None),
        ("Ben", None),
        (None, None),
        (None, "easy"),
    ]
    assert response.headers["location"].endswith("/lobby")


def test_a_chosen_map_stays_with_its_player_whoever_starts(client, tables):
    fields = {"names": list("abcd"), "others": ["person"] * 3, "picked": ["A", "0", "5", "8"]}
    table = make(client, tables, players=4, maps="pick", **fields)
    chosen = {seat.name: plan for seat, plan in zip(table.seats, table.maps, strict=True)}
    assert chosen == {"a": "A", "b": "0", "c": "5", "d": "8"}


def test_every_option_reaches_the_table(client, tables):
    fields = {"maps": "draft", "rules": "kurzregel", "peaceful": "on", "hints": "on"}
    options = make(client, tables, players=2, others=["person"] * 3, **fields).options
    assert options == Options("draft", "kurzregel", peaceful=True, hints=True, pace="steady")


def test_marine_worlds_is_off_until_it_is_ticked(client, tables):
    assert 'name="marine_worlds" value="on">' in client.get("/new").text
    assert not make(client, tables, players=2).options.marine_worlds
    for players in (1, 2):
        table = make(client, tables, players=players, marine_worlds="on")
        assert "sea-animal" in tables.look(table.id, visitor(client)).game.edition.icons


def test_maps_are_dealt_from_the_ticked_sets_only(client, tables):
    table = make(client, tables, players=1, maps="deal", map_sets=["pack-1"])
    assert set(tables.look(table.id, visitor(client)).moves) == {"map 9", "map 10"}


def test_any_map_can_be_picked_whatever_sets_are_ticked(client, tables):
    table = make(client, tables, maps="pick", picked=["T1", "3a", "1", "1"], map_sets=["pack-1"])
    assert (set(table.maps), table.options.map_sets) == ({"T1", "3a"}, Options().map_sets)


@pytest.mark.parametrize(("language", "cause"), [("en", "maps"), ("de", "läne")])
def test_too_few_maps_for_a_deal_are_refused_with_the_numbers(new_client, language, cause):
    fields = {"players": 4, "maps": "deal", "map_sets": ["pack-1"]}
    response = new_client(language).post("/new", data=fields)
    reason = re.search(r'role="alert">([^<]*)', response.text)[1]
    assert (response.status_code, cause in reason, "8" in reason) == (422, True, True), reason
    assert 'value="pack-1" checked' in response.text


def test_the_time_to_decide_holds_only_with_friends_and_is_shown_to_guests(client, tables):
    assert make(client, tables, speed="day", announce="on").options.minutes_to_decide is None
    table = make(client, tables, others=["friend"] * 3, speed="day", marine_worlds="on")
    assert table.options.minutes_to_decide == 24 * 60
    assert "Marine Worlds 1 day to decide" in text(client.get(f"/tables/{table.id}/lobby"))


def test_options_that_the_form_hides_are_left_out(client, tables):
    solo = make(client, tables, players=1, start_appeal=10, peaceful="on", maps="draft").options
    assert solo == Options(maps="deal", start_appeal=10)
    pair = make(client, tables, players=2, start_appeal=10, challenge="on").options
    assert (pair.challenge, pair.start_appeal) == (False, 20)


def test_the_challenge_deals_its_maps(client, tables):
    options = make(client, tables, players=1, challenge="on", maps="A", start_appeal=0).options
    assert options == Options(maps="deal", start_appeal=0, challenge=True)


def test_the_guided_game_deals_animals_that_can_be_played_soon(client, tables):
    for _ in range(5):
        view = tables.look(table_id(client.post("/new/guided")), visitor(client)).view
        assert sum(is_easy(BASE.cards[number]) for number in view["players"][0]["hand"]) >= 3


def test_the_guided_game_is_solo_on_map_a(client, tables):
    table = tables.table(table_id(client.post("/new/guided")))
    assert (len(table.seats), table.maps, table.options.guided) == (1, ("A",), True)


def test_a_refused_form_keeps_what_was_typed_and_says_why(client, tables):
    response = client.post("/new", data={"names": ["A" * 41, "", "", ""], "rules": "kurzregel"})
    assert response.status_code == 422
    assert "40" in text(response)
    assert f'value="{"A" * 41}"' in response.text
    assert 'value="kurzregel" checked' in response.text
    assert tables.games(visitor(client)) == []


@pytest.mark.parametrize(
    "fields",
    [
        {"players": 5},
        {"players": "two"},
        {"others": ["oracle"] * 3},
        {"names": ["Ada"]},
        {"maps": "pick", "picked": ["99"] * 4},
        {"players": 1, "start_appeal": 500},
        {"maps": "deal", "map_sets": ["atlantis"]},
        {"speed": "warp"},
    ],
)
def test_nonsense_is_refused_with_a_page_and_makes_no_table(client, tables, fields):
    response = client.post("/new", data=fields)
    assert (response.status_code, 'role="alert"' in response.text) == (422, True)
    assert tables.games(visitor(client)) == []


@pytest.mark.parametrize(
    ("company", "fields"),
    [
        ("computer", {"players": 3, "others": ["easy", "easy", "medium"], "maps": "deal"}),
        ("computer", {"others": ["easy", "medium", "medium"], "i_start": True, "maps": "0"}),
        ("solo", {"players": 1, "start_appeal": 0, "maps": "pick", "picked": list("7234")}),
        ("solo", {"players": 1, "start_appeal": 10, "challenge": True, "maps": "deal"}),
        ("computer", {"others": ["hard", "medium", "medium"]}),
        ("computer", {"marine_worlds": True, "maps": "draft", "map_sets": ["base", "pack-2"]}),
        ("friends", {"others": ["friend"] * 3, "speed": "days", "announce": True}),
        ("friends", {"others": ["friend"] * 3, "hints": True, "rules": "kurzregel"}),
    ],
)
def test_the_form_remembers_the_last_game_in_such_company(client, tables, company, fields):
    form = NewGame(names=["Ada", "", "", ""], **fields)
    make(client, tables, **form.model_dump())
    assert suggestion(tables, visitor(client), company) == form


def test_other_company_starts_from_the_defaults_but_knows_my_name(client, tables):
    tables.create(visitor(client), [ADA, BOT], Options(maps="deal", rules="kurzregel"))
    form = suggestion(tables, visitor(client), "solo")
    assert form == NewGame(players=1, names=["Ada", "", "", ""])


def test_a_bot_that_the_form_does_not_offer_is_remembered_as_a_bot(client, tables):
    tables.create(visitor(client), [ADA, BOT])
    assert suggestion(tables, visitor(client), "computer").others[0] == "easy"


def test_a_made_up_name_is_not_offered_again(client, tables):
    make(client, tables, players=1)
    assert suggestion(tables, visitor(client), "solo").names == [""] * 4
