import json

from arknova.tables import Options, Outcome, SeatPlan
from arknova.web.site.games import GAMES_A_PAGE
from arknova.web.site.record import standings
from tests.site.kit import ADA, BEN, BOT, GUEST, play_out, short_game, table_id, text, visitor


def test_the_start_page_lists_only_my_games(client, new_client, tables):
    table = tables.create(visitor(client), [ADA, BOT]).id
    assert f'href="/tables/{table}"' in client.get("/").text
    assert table not in new_client().get("/").text


def test_a_game_that_waits_for_me_comes_before_newer_ones(client, tables):
    mine = tables.create(visitor(client), [ADA]).id
    waiting = tables.create(visitor(client), [ADA, GUEST]).id
    page = client.get("/")
    assert page.text.index(mine) < page.text.index(f"{waiting}/lobby")
    assert text(page).count("Your move") == 1


def test_a_name_stays_text(client, tables):
    tables.create(visitor(client), [SeatPlan(name='<i a="b">{x}'), BOT])
    for path in ("/", "/new"):
        assert "<i " not in client.get(path).text
        assert "&lt;i a=&#34;b&#34;&gt;{x}" in client.get(path).text


def test_a_finished_game_shows_its_scores_and_enters_the_record(client, tables):
    table = short_game(tables, visitor(client))
    shown = text(client.get("/"))
    mine = [seat.name for seat in table.seats].index("Ada")
    assert f"Ada −{-table.result.scores[mine]}" in shown
    assert f"{int(mine in table.result.winners)} of 1 game won" in shown


def test_a_rematch_has_the_same_players_and_options(client, tables):
    table = short_game(tables, visitor(client), rules="kurzregel")
    again = tables.table(table_id(client.post(f"/tables/{table.id}/rematch")))
    assert (again.status, again.options.rules) == ("running", "kurzregel")
    assert set(again.seats) == set(table.seats)


def test_a_challenge_offers_its_next_game_and_no_review_until_it_is_over(client, tables):
    who = visitor(client)
    table = play_out(tables, who, tables.create(who, [ADA], Options("deal", challenge=True)).id)
    shown = text(client.get("/"))
    assert "Next game" in shown
    assert f"So far −{-table.result.scores[0]}" in shown
    assert "Review" not in shown
    client.post(f"/tables/{table.id}/rematch")
    assert "Solo challenge, game 2 of 3" in text(client.get("/"))


def test_only_a_player_can_delete_a_game(client, new_client, tables):
    table = tables.create(visitor(client), [ADA, BOT]).id
    assert new_client().post(f"/tables/{table}/delete").status_code in (401, 403)
    assert table in client.get("/").text
    assert client.post(f"/tables/{table}/delete").status_code == 303
    assert table not in client.get("/").text


def test_many_games_are_paged_and_none_is_lost(client, tables):
    made = {tables.create(visitor(client), [ADA]).id for _ in range(GAMES_A_PAGE + 1)}
    assert 'href="/games/running"' in client.get("/").text
    first, second = (client.get(f"/games/running?page={number}").text for number in (1, 2))
    assert all((table in first) != (table in second) for table in made)
    assert ("?page=2" in first, "?page=3" in second) == (True, False)


def test_an_exported_game_can_be_imported_elsewhere(client, new_client, tables):
    table = short_game(tables, visitor(client), [ADA, BEN])
    download = client.post(f"/tables/{table.id}/export")
    assert download.headers["content-disposition"].endswith(f'{table.id}.json"')
    copy = table_id(
        new_client().post("/import", files={"file": download.content}, data={"seat": "all"})
    )
    assert tables.table(copy).result.scores == table.result.scores


def test_export_is_offered_only_where_the_service_allows_it(client, tables):
    alone = tables.create(visitor(client), [ADA, BOT]).id
    together = tables.create(visitor(client), [ADA, BEN]).id
    page = client.get("/").text
    for table, status in ((alone, 200), (together, 403)):
        assert (f"{table}/export" in page) == (status == 200)
        assert client.post(f"/tables/{table}/export").status_code == status


def test_a_position_gives_me_the_seat_to_move(client, tables):
    position = json.dumps({"to_move": 1, "players": [{}, {"money": 99}, {}]}).encode("utf-16")
    response = client.post("/position", files={"file": position}, data={"others": "easy"})
    sight = tables.look(table_id(response), visitor(client))
    assert [seat.bot for seat in sight.table.seats] == ["easy", None, "easy"]
    assert (sight.mine, sight.view["players"][1]["money"]) == ((1,), 99)


def test_a_position_keeps_its_deck_unless_it_is_shuffled_afresh(client, tables):
    deck = list(range(401, 421))
    file = json.dumps({"deck": deck, "turn": 27, "players": [{}]}).encode()

    def top_cards(**fields):
        table = table_id(client.post("/position", files={"file": file}, data=fields))
        play_out(tables, visitor(client), table)
        return tables.history(table, visitor(client))[0].position["deck"][: len(deck)]

    assert top_cards() == deck != top_cards(fresh_shuffle="on")


def test_a_bad_position_names_its_field(client, tables):
    response = client.post("/position", files={"file": b'{"players": [{"mony": 1}]}'})
    assert (response.status_code, "mony" in text(response)) == (422, True)
    assert tables.games(visitor(client)) == []


def test_what_is_wrong_in_a_file_is_said_in_german(new_client, tables):
    client = new_client("de")
    position = client.post("/position", files={"file": b'{"players": [{"money": "viel"}]}'})
    assert "players[0].money: 'viel' ist keine ganze Zahl" in text(position)
    game = client.post(f"/tables/{short_game(tables, visitor(client)).id}/export").json()
    for change, sentence in (
        ({"assisted": 3}, "„assisted“ beschädigt: hier gehört true oder false hin"),
        ({"options": {**game["options"], "pace": 1}}, "eines von 'instant', 'steady'"),
        ({"turns": game["turns"][::2]}, "Zug 1 fehlt"),
    ):
        file = json.dumps({**game, **change}).encode()
        assert sentence in text(client.post("/import", files={"file": file}))


def outcome(score, *opponents, level=None, assisted=False):
    return Outcome("table", 0, score, score >= 0, opponents, level, assisted)


def test_the_record_files_a_game_under_its_hardest_opponent():
    record = [
        outcome(1, level=0),
        outcome(2, "easy", "expert"),
        outcome(3, level=20),
        outcome(4, "expert", "person"),
        outcome(5, "easy"),
        outcome(6, "expert"),
    ]
    assert [(s.opponent, s.level, [g.score for g in s.games]) for s in standings(record)] == [
        ("easy", None, [5]),
        ("expert", None, [2, 6]),
        ("person", None, [4]),
        ("solo", 20, [3]),
        ("solo", 0, [1]),
    ]


def test_assisted_games_are_charted_but_not_counted():
    games = [outcome(-5, "easy"), outcome(30, "easy", assisted=True), outcome(4, "easy")]
    (standing,) = standings(games)
    assert (standing.wins, len(standing.counted), standing.best) == (1, 2, 4)
    worst, best, middle = (point.y for point in standing.points)
    assert best < middle < standing.height_of(0) < worst
