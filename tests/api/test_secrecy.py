"""A redeal changes no byte that a seat, or a spectator, receives from any route."""

import itertools
import re
import time
from contextlib import ExitStack

import pytest
from fastapi.testclient import TestClient

from arknova import Game, bots
from arknova.tables import Options, SeatPlan, Tables, Visitor, keys
from arknova.web.app import create_app
from arknova.web.coach import Coach
from arknova.web.guards import COOKIE
from tests.tables.kit import EXPANDED

TABLE = "thetable"
VISITORS = [Visitor(letter * 43) for letter in "ABC"]


class Server:
    """An application with one table, whose id, secrets and times are the same on every server."""

    def __init__(self, folder, stack, monkeypatch, **how):
        numbers = itertools.count()
        monkeypatch.setattr(keys, "new_table_id", lambda: TABLE)
        monkeypatch.setattr(keys, "new_secret", lambda: f"{next(numbers):043}")
        monkeypatch.setattr(time, "time", lambda: 1_800_000_000.0)
        self.tables = Tables(folder, bot_workers=0)
        app = create_app(self.tables)
        app.state.coach = Coach(self.tables, workers=0, positions=100)
        client = TestClient(app, base_url="http://127.0.0.1", follow_redirects=False)
        self.client = stack.enter_context(client)
        chosen = {key: how.pop(key) for key in ("maps", *EXPANDED) if key in how}
        options = Options(shuffle_seats=False, hints=True, **chosen)
        made = self.tables.create(VISITORS[0], [SeatPlan()] * 3, options, **how)
        self.tokens = [
            self.tables.join(TABLE, visitor, made.invitation, f"Guest {seat}").token
            for seat, visitor in enumerate(VISITORS)
        ]

    def look(self, seat):
        return self.tables.look(TABLE, VISITORS[seat])

    def play(self, seat, move):
        return self.tables.play(TABLE, VISITORS[seat], self.look(seat).version, [move])

    def received(self, seat):
        """Every answer that this seat can get without making a move."""
        table = self.tables.table(TABLE)
        headers = {"Cookie": f"{COOKIE}={'Z' * 43 if seat is None else VISITORS[seat].secret}"}
        if seat is not None:
            headers["Authorization"] = f"Bearer {self.tokens[seat]}"
        asked = [("GET", path, None) for path in paths(self.client.app, table.turn)]
        asked += [("POST", f"/api/tables/{TABLE}/export", None)]
        legal = () if seat is None else self.look(seat).moves
        for move in GUESSES:
            if move not in legal:
                body = {"version": table.version, "move": move}
                asked.append(("POST", f"/api/tables/{TABLE}/moves", body))
        answers = {}
        for method, path, body in asked:
            answer = self.client.request(method, path, json=body, headers=headers)
            assert answer.status_code < 500, path
            answers[f"{method} {path} {body}"] = answer.status_code, answer.headers.raw, answer.text
        return answers


GUESSES = [
    f"{verb} {card}"
    for verb in ("play", "discard", "take", "keep", "retrieve")
    for card in (3, 401, 410)
]


def paths(app, turn):
    """Each route that names a table, and the start page. A stream has only version numbers."""
    found = {"/"}
    for route in routes(app):
        if "GET" in route.methods and "id}" in route.path and not route.path.endswith("/events"):
            path = re.sub(r"{\w*id}", TABLE, route.path)
            earlier = max(turn - 1, 0)
            path = re.sub(r"{.*?}", "1", path.replace("{turn}", str(earlier)))
            found |= {path, f"{path}?turn={earlier}&step=1", f"{path}?seat=1&all_open=true"}
    return sorted(found)


def routes(parent):
    for route in parent.routes:
        if hasattr(route, "methods"):
            yield route
        elif inner := getattr(route, "original_router", None):
            yield from routes(inner)


@pytest.fixture
def new_server(tmp_path, monkeypatch):
    folders = (tmp_path / str(number) for number in itertools.count())
    with ExitStack() as stack:
        yield lambda **how: Server(next(folders), stack, monkeypatch, **how)


def assert_same(one, other):
    assert [asked for asked in one if one[asked] != other[asked]] == []


def test_the_routes_under_test_include_the_pages_and_show_a_seats_own_cards(new_server):
    one, other = new_server(seed=1), new_server(seed=2)
    first, second = one.received(0), other.received(0)
    differing = {asked.split()[1] for asked in first if first[asked] != second[asked]}
    assert {f"/tables/{TABLE}", f"/api/tables/{TABLE}", f"/api/tables/{TABLE}/turns/0"} <= differing


@pytest.mark.parametrize("seat", [0, None])
@pytest.mark.parametrize("moments", [5, pytest.param(1000, marks=pytest.mark.slow)])
@pytest.mark.parametrize("edition", [{}, EXPANDED], ids=["base", "expanded"])
def test_a_redeal_in_the_middle_of_any_kind_of_decision_changes_nothing(
    new_server, seat, moments, edition
):
    server, bot, seen = new_server(seed=5, maps="deal", **edition), bots.make("easy"), set()
    table = server.tables.table(TABLE)
    while len(seen) < moments and not table.over:
        live = server.tables._cache.state(TABLE)
        moment = live.game.view(None)["decision"]["kind"], 0 in table.deciding
        if moment not in seen:
            seen.add(moment)
            before = server.received(seat)
            live = server.tables._cache.state(TABLE)
            truth, live.game = live.game, live.game.redeal(seat, 1)
            assert live.game.position() != truth.position()
            assert_same(before, server.received(seat))
            live.game = truth
        mover = table.deciding[table.version % len(table.deciding)]
        table = server.play(mover, str(bot.choose(live.game, mover))).table
    assert len(seen) >= min(moments, 30)


@pytest.mark.parametrize("seat", [0, None])
def test_stored_turns_tell_nothing_of_what_others_drew_and_discarded(new_server, seat):
    actions = ["animals", "association", "build", "sponsors", "cards"]
    players = [
        {"hand": [card], "final_cards": [card - 400], "actions": actions}
        for card in (401, 402, 410)
    ]
    game = Game.from_position({"players": players, "to_move": 1})
    servers = [new_server(position=each.position()) for each in (game, game.redeal(seat, 1))]
    for server, pick in zip(servers, (0, -1), strict=True):
        for mover in (1, 2):
            sight = server.play(mover, "cards")
            while sight.moves:
                plain = [move for move in sight.moves if move in ("draw", "end-turn")]
                sight = server.play(mover, (plain or sight.moves)[pick])
    assert servers[0].look(1).view != servers[1].look(1).view
    assert_same(*(server.received(seat) for server in servers))


def test_a_hint_is_the_same_after_a_redeal(new_server):
    game = Game.from_position({"players": [{"hand": [card]} for card in (401, 402, 410)]})
    servers = [new_server(position=each.position()) for each in (game, game.redeal(0, 1))]
    cookie = {"Cookie": f"{COOKIE}={VISITORS[0].secret}"}
    answers = [each.client.post(f"/tables/{TABLE}/hint", headers=cookie) for each in servers]
    assert answers[0].raise_for_status().text == answers[1].text
    assert all(each.client.app.state.coach.hints.advice(each.look(0)).hints for each in servers)
    assert_same(*(server.received(0) for server in servers))


@pytest.mark.parametrize("how", [{"maps": "deal"}, {}, {"marine_worlds": True}])
def test_a_secret_answer_to_a_common_choice_shows_nowhere(new_server, how):
    servers = [new_server(seed=1, **how) for _ in range(2)]
    for server, pick in zip(servers, (0, -1), strict=True):
        while moves := server.look(1).moves:
            server.play(1, moves[pick])
    for seat in (0, None):
        assert_same(*(server.received(seat) for server in servers))


@pytest.mark.parametrize(
    ("zoo", "verb"),
    [
        ({"map": "11", "stored": [401, 402]}, "retrieve"),
        ({"map": "T1", "hand": [401, 402], "map_bonuses": [0]}, "strengthen"),
    ],
)
def test_which_card_a_secret_free_move_took_shows_nowhere(new_server, zoo, verb):
    servers = [new_server(position={"players": [{}, zoo, {}], "to_move": 1}) for _ in range(2)]
    for server, card in zip(servers, (401, 402), strict=True):
        server.play(1, f"{verb} {card}")
    for seat in (0, None):
        assert_same(*(server.received(seat) for server in servers))
