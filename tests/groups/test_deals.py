import json
from datetime import date

import pytest

from arknova.groups import Groups
from arknova.tables import Options, SeatPlan, Tables, Visitor
from arknova.tables.keys import new_secret
from tests.api.kit import seated
from tests.site.kit import play_out, text
from tests.tables.kit import ADA, BEN, CEM, NOBODY, refused, sit

SHORT = Options(maps="deal", turn_limit=1)


def start_of(tables, table):
    """The seed and options of a finished game."""
    return json.loads(tables.export_game(table, NOBODY))["turns"][0]["start"]


def finish(tables, groups, deal, visitor, name):
    return play_out(tables, visitor, groups.deals.play(deal, visitor, name).id)


def results(groups, deal):
    return {each.name: each.score for each in groups.deals.deal(deal, NOBODY).results}


def test_programs_play_a_deal_and_read_its_results(api):
    options = {"marine_worlds": True, "start_appeal": 10, "turn_limit": 1}
    deal = api.post("/api/deals", json=options | {"maps": "deal"}).json()["id"]
    seats = [seated(api, {"name": name}, deal=deal)[0] for name in ("Ada", "Ben", "ada")]
    states = [seat.state() for seat in seats]
    assert states[0]["view"] == states[1]["view"] == states[2]["view"]
    assert [states[0]["view"]["players"][0]["map"]] == api.get(f"/api/deals/{deal}").json()[
        "options"
    ]["maps"]
    assert [state["assisted"] for state in states] == [False, False, True]
    assert api.get(f"/api/deals/{deal}").json()["results"] == []
    scores = []
    for seat, pick in zip(seats, (0, -1, 0), strict=True):
        while not (state := seat.state())["over"]:
            moves = ["end-turn"] if "end-turn" in state["moves"] else state["moves"]
            seat.play(moves[pick], state["version"]).raise_for_status()
        scores.append(state["result"]["scores"][0])
    answer = api.get(f"/api/deals/{deal}")
    expected = [{"name": "Ada", "score": scores[0]}, {"name": "Ben", "score": scores[1]}]
    assert answer.json()["results"] == sorted(expected, key=lambda each: -each["score"])
    assert isinstance(answer.json()["expert"], int) and "seed" not in answer.text
    assert answer.json()["options"].items() >= options.items()


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"seats": [{"bot": "random"}]}, "one seat"),
        ({"seats": [{"name": "Ada"}, {"name": "Ben"}]}, "one seat"),
        ({"seed": 0}, "seed"),
        ({"start_appeal": 0}, "start_appeal"),
        ({"deal": "nothing"}, "no such deal"),
    ],
)
def test_a_table_cannot_change_its_deal(api, body, cause):
    deal = api.post("/api/deals", json={}).json()["id"]
    answer = api.post("/api/tables", json={"seats": [{"name": "Ada"}], "deal": deal} | body)
    assert answer.is_client_error and cause in answer.json()["detail"]


@pytest.mark.parametrize("body", [{"seed": 1}, {"maps": ["nowhere"]}, {"turn_limit": 0}])
def test_a_deal_with_bad_options_is_refused(api, body):
    assert api.post("/api/deals", json=body).status_code == 422


def test_only_the_first_try_counts_and_it_has_no_help(tables, groups):
    deal = groups.deals.make(ADA, SHORT)
    table = groups.deals.play(deal, ADA, "Ada").id
    with refused("groups.try_running"):
        groups.deals.play(deal, ADA, "Someone else")
    with refused("no_help_at_a_deal"):
        tables.export_game(table, ADA)
    first = play_out(tables, ADA, table)
    second = finish(tables, groups, deal, ADA, "Ada again")
    assert (first.assisted, second.assisted) == (False, True)
    assert results(groups, deal) == {"Ada": first.result.scores[0]}


def test_giving_up_deleting_or_withdrawing_gives_no_new_first_try(tables, groups):
    deal = groups.deals.make(ADA, SHORT)
    tables.resign(groups.deals.play(deal, ADA, "Ada").id, ADA)
    tables.delete(groups.deals.play(deal, BEN, "Ben").id, BEN)
    finish(tables, groups, deal, CEM, "Cem")
    groups.deals.withdraw(deal, CEM)
    for visitor in (ADA, BEN, CEM):
        assert finish(tables, groups, deal, visitor, "Again").assisted
    assert results(groups, deal) == {}


def test_replays_open_to_those_who_have_finished(app, tables, browser_of):
    groups = app.state.groups
    deal = groups.deals.make(ADA, SHORT)
    adas = finish(tables, groups, deal, ADA, "Ada").id
    experts = groups.deals.deal(deal, ADA).expert.table_id
    bens = groups.deals.play(deal, BEN, "Ben").id
    seed = str(start_of(tables, adas)["new"]["seed"])
    for visitor in (BEN, CEM):
        page = browser_of(visitor).get(f"/deals/{deal}").text
        assert "Ada" in page and "trust" in page
        assert not any(secret in page for secret in (adas, experts, seed))
    assert bens not in browser_of(ADA).get(f"/deals/{deal}").text
    play_out(tables, BEN, bens)
    for table in (adas, experts):
        assert f"/tables/{table}/replay" in browser_of(BEN).get(f"/deals/{deal}").text
        assert browser_of(BEN).get(f"/tables/{table}/replay").status_code == 200
    assert start_of(tables, adas) == start_of(tables, bens) == start_of(tables, experts)


def test_a_finished_solo_game_becomes_a_deal_once(tables, groups):
    table = tables.create(ADA, [SeatPlan("Ada")], SHORT).id
    with refused("groups.not_shareable"):
        groups.deals.share(table, ADA)
    score = play_out(tables, ADA, table).result.scores[0]
    with refused("not_seated"):
        groups.deals.share(table, BEN)
    deal = groups.deals.share(table, ADA)
    assert groups.deals.share(table, ADA) == deal
    assert results(groups, deal) == {"Ada": score}
    bens = groups.deals.play(deal, BEN, "Ben").id
    tables.resign(bens, BEN)
    map_chosen = tables.replay(table, ADA, 0, 1).sight.game
    assert tables.look(bens, BEN).game.position() == map_chosen.position()


def test_the_solo_form_makes_a_deal_with_its_options_and_name(app, browser_of):
    form = {"players": 1, "names": ["Zoë", "", "", ""], "start_appeal": 0, "marine_worlds": "on"}
    page = browser_of(ADA).post("/deals", data=form)
    (deal,) = app.state.groups.deals.of(ADA, 9)
    assert (deal.options.start_appeal, deal.options.marine_worlds) == (0, True)
    assert 'value="Zoë"' in page.text and f"/deals/{deal.id}" == page.url.path
    assert "The same deal" in text(browser_of(ADA).get("/deals"))


def test_a_game_with_help_can_be_shared_but_is_not_ranked(tables, groups):
    table = sit(tables, "Ada", turn_limit=1)
    tables.use_hint(table, ADA)
    play_out(tables, ADA, table)
    deal = groups.deals.deal(groups.deals.share(table, ADA), ADA)
    assert (deal.results, [each.name for each in deal.unranked]) == ([], ["Ada"])


def test_the_deal_of_the_day_is_one_for_each_day_and_server(tmp_path):
    def start(folder, day):
        with Tables(tmp_path / folder, bot_workers=0, run_bots=False) as tables:
            deals, somebody = Groups(tables).deals, Visitor(new_secret())
            table = deals.play(deals.of_the_day(date(2026, 5, day)), somebody, "Ada").id
            tables.resign(table, somebody)
            return start_of(tables, table)["new"]["seed"]

    assert start("one", 1) == start("one", 1)
    assert len({start("one", 1), start("one", 2), start("other", 1)}) == 3


def test_its_maker_deletes_a_deal_and_people_keep_their_games(tables, groups):
    deal = groups.deals.make(ADA, SHORT)
    bens = finish(tables, groups, deal, BEN, "Ben").id
    with refused("groups.not_deal_maker"):
        groups.deals.delete(deal, BEN)
    groups.deals.delete(deal, ADA)
    with refused("groups.no_deal"):
        groups.deals.deal(deal, BEN)
    assert [table.id for table in tables.latest(10)] == [bens]


def test_of_two_browsers_that_become_one_person_the_earlier_try_counts(tables, groups):
    deal = groups.deals.make(ADA, SHORT)
    finish(tables, groups, deal, ADA, "Laptop")
    finish(tables, groups, deal, BEN, "Phone")
    tables.adopt(ADA, tables.personal_key(BEN))
    assert list(results(groups, deal)) == ["Laptop"]


def test_someone_who_plays_alone_meets_only_the_deal_of_the_day(tables, browser_of):
    ada = browser_of(ADA)
    for table in (sit(tables, "Ada"), sit(tables, "Ada", "random")):
        assert "/groups/" not in ada.get(f"/tables/{table}").text
    start = ada.get("/")
    assert "Deal of the day" in text(start) and "js/groups/" not in start.text
