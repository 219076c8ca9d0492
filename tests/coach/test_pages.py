import html
import re
import time
from concurrent.futures import BrokenExecutor, Future

import pytest

from arknova.tables import Options, SeatPlan
from arknova.web.coach import Coach, hint_jobs, review_jobs, service
from arknova.wording import Words, card_name
from tests.coach.kit import CHEETAH, finished_table, last_solo_turn, play_to_the_end

JSON = {"Accept": "application/json"}


def link(page, name):
    found = re.search(rf'id="{name}"[^>]* href="([^"]+)"', page.text)
    return found and html.unescape(found[1])


def post(client, tables, table, path):
    body = {"version": tables.table(table).version}
    return client.post(f"/tables/{table}/{path}", json=body, headers=JSON)


def kinds(tables, table, visitor):
    return [
        event["kind"] for turn in tables.log(tables.look(table, visitor)) for event in turn.events
    ]


def two_people(tables, ada, ben, **options):
    position = {"players": [{"hand": [CHEETAH]}, {"hand": [410]}]}
    seats = [SeatPlan("Ada"), SeatPlan()]
    made = tables.create(ada.visitor, seats, Options(**options), position=position)
    tables.join(made.id, ben.visitor, made.invitation, "Ben")
    return made.id


def solo(tables, client):
    return tables.create(client.visitor, [SeatPlan("Ada")], position=last_solo_turn()).id


class Stalled:
    """A pool in which the test decides what becomes of each job."""

    def __init__(self):
        self.jobs = []

    def submit(self, *call, owner):
        self.jobs.append(Future())
        job = self.jobs[-1]
        job.owner, job.finish = owner, lambda: job.set_result(call[0](*call[1:]))
        return job

    def unfinished(self, owner=None):
        return sum(not job.done() and owner in (None, job.owner) for job in self.jobs)


@pytest.fixture
def stalled(app, tables, monkeypatch):
    pool = Stalled()
    monkeypatch.setattr(service, "WorkerPool", lambda *_, **__: pool)
    app.state.coach = Coach(tables, positions=0)
    return pool


def test_the_replay_leads_through_every_move_and_back(tables, client):
    table = finished_table(tables, client.visitor, turn_limit=1)
    walked, address = [], f"/tables/{table}/replay?turn=0&step=0&seat=0"
    while address:
        page = client.get(address)
        assert page.status_code == 200
        assert link(page, "go-back") == (walked[-1] if walked else None)
        walked.append(address)
        address = link(page, "go-on")
    assert len(walked) == 1 + sum(len(turn.moves) for turn in tables.history(table, client.visitor))
    assert "The game is over." in page.text


def test_a_finished_game_shows_the_other_hand_only_when_asked(tables, client):
    table = finished_table(tables, client.visitor)
    card = tables.history(table, client.visitor)[1].position["players"][1]["hand"][0]
    for query, shown in [("", False), ("&seat=1", True), ("&all_open=true", True)]:
        page = client.get(f"/tables/{table}/replay?turn=1{query}")
        assert (f'data-card="{card}"' in page.text) == shown


def test_a_running_games_replay_keeps_its_secrets(tables, new_client):
    ada, ben = new_client(), new_client()
    table = two_people(tables, ada, ben)
    page = ada.get(f"/tables/{table}/replay?mark=cards&mark=draw")
    assert f'data-card="{CHEETAH}"' in page.text
    assert 'data-card="410"' not in page.text
    assert 'id="marked"' not in page.text
    for path in (
        "replay?seat=1",
        "replay?all_open=true",
        "review",
        "play-on?turn=1",
        "play-on/file?turn=1",
    ):
        assert ada.get(f"/tables/{table}/{path}").status_code == 403, path
    form = {"turn": 1, "sitters": ["person", "person"]}
    assert ada.post(f"/tables/{table}/play-on", data=form).status_code == 403


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("replay?turn=99", 404),
        ("replay?turn=1&step=99", 404),
        ("replay?turn=x", 422),
        ("replay?turn=1&mark=play+x&mark=%3Cb%3E", 200),
        ("review?seat=3", 404),
        ("play-on?turn=0", 404),
    ],
)
def test_a_wrong_address_is_explained(tables, client, path, status):
    table = finished_table(tables, client.visitor, turn_limit=1)
    assert client.get(f"/tables/{table}/{path}").status_code == status


@pytest.mark.parametrize("deck", ["same", "shuffled"])
def test_playing_on_begins_at_that_turn_with_anyone_in_any_seat(tables, client, deck):
    table = finished_table(tables, client.visitor)
    then = tables.history(table, client.visitor)[4].position
    assert client.get(f"/tables/{table}/play-on?turn=4").status_code == 200
    assert client.get(f"/tables/{table}/play-on/file?turn=4").json() == then
    form = {"turn": 4, "sitters": ["medium", "person"], "deck": deck}
    new = client.post(f"/tables/{table}/play-on", data=form).headers["location"].split("/")[-1]
    sight = tables.look(new, client.visitor)
    assert [(seat.name, seat.bot) for seat in sight.table.seats] == [
        (None, "medium"),
        ("Ada", None),
    ]
    assert sight.table.assisted
    tables.resign(new, client.visitor)
    now = tables.history(new, client.visitor)[0].position
    assert now["players"] == then["players"]
    assert sorted(now["deck"]) == sorted(then["deck"])
    assert (now["deck"] == then["deck"]) == (deck == "same")


def test_playing_on_needs_someone_for_each_seat(tables, client):
    table = finished_table(tables, client.visitor, turn_limit=1)
    form = {"turn": 1, "sitters": ["person"]}
    assert client.post(f"/tables/{table}/play-on", data=form).status_code == 422


def test_a_hint_is_lit_logged_and_can_be_played(tables, client):
    table = solo(tables, client)
    assert 'id="hints"' not in client.get(f"/tables/{table}").text
    page = post(client, tables, table, "hint").text
    assert page.count("hint/choose/") == 3
    assert " hinted" in page
    post(client, tables, table, "hint")
    assert kinds(tables, table, client.visitor).count("table-hint") == 1
    assert post(client, tables, table, "hint/play").status_code == 200
    assert tables.look(table, client.visitor).view["players"][0]["animals"] == [CHEETAH]


def test_a_hint_stays_while_it_is_followed_and_no_longer(tables, client):
    table = solo(tables, client)
    post(client, tables, table, "hint")
    assert post(client, tables, table, "hint/step").text.count("hint/choose/") == 1
    assert post(client, tables, table, "undo").text.count("hint/choose/") == 3
    tables.play(table, client.visitor, tables.table(table).version, ["x-token sponsors"])
    assert 'id="hints"' not in client.get(f"/tables/{table}").text


def test_a_closed_hint_cannot_be_played(tables, client):
    table = solo(tables, client)
    post(client, tables, table, "hint")
    assert 'id="hints"' not in post(client, tables, table, "hint/close").text
    refusal = post(client, tables, table, "hint/play")
    assert (refusal.status_code, refusal.json()["key"]) == (409, "no_hint")


@pytest.mark.parametrize("hints", [False, True])
def test_among_people_hints_exist_only_if_the_table_has_them(tables, new_client, hints):
    ada, ben, guest = new_client(), new_client(), new_client()
    table = two_people(tables, ada, ben, hints=hints)
    assert ('id="ask-hint"' in ada.get(f"/tables/{table}").text) == hints
    assert post(ada, tables, table, "hint").status_code == (200 if hints else 403)
    assert ("table-hint" in kinds(tables, table, ben.visitor)) == hints
    for other in (ben, guest):
        assert post(other, tables, table, "hint").status_code in (401, 403)
        post(other, tables, table, "hint/close")
        assert 'id="hints"' not in other.get(f"/tables/{table}").text
    assert ('id="hints"' in ada.get(f"/tables/{table}").text) == hints


def test_a_hint_that_fails_says_so_and_can_be_asked_again(tables, client, stalled):
    table = solo(tables, client)
    assert "data-thinking" in post(client, tables, table, "hint").text
    stalled.jobs[0].set_exception(BrokenExecutor())
    assert "Ask again." in client.get(f"/tables/{table}").text
    assert "data-thinking" in post(client, tables, table, "hint").text
    assert len(stalled.jobs) == 2


def test_a_hint_beyond_the_limit_is_refused_and_not_logged(tables, client, stalled, monkeypatch):
    monkeypatch.setattr(hint_jobs, "MOST_WAITING", 1)
    first, second = solo(tables, client), solo(tables, client)
    post(client, tables, first, "hint")
    refusal = post(client, tables, second, "hint")
    assert refusal.status_code == 429
    assert "Ask again" in refusal.json()["detail"]
    assert "table-hint" not in kinds(tables, second, client.visitor)


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_review_shows_the_better_turn_and_tries_it_again(tables, new_client, language):
    client = new_client(language)
    seats = [SeatPlan("<Ada>")]
    table = tables.create(client.visitor, seats, position=last_solo_turn()).id
    for move in ("x-token animals", "end-turn"):
        tables.play(table, client.visitor, tables.table(table).version, [move])
    page = client.get(f"/tables/{table}/review").text
    assert "<Ada>" not in page
    assert card_name(Words(language), CHEETAH) in page
    shown = html.unescape(re.search(r'href="([^"]+mark=[^"]+)"', page)[1])
    assert " hinted" in client.get(shown).text
    form = dict(re.findall(r'<input type="hidden" name="(turn|sitters)" value="(\w+)">', page))
    again = client.post(f"/tables/{table}/play-on", data=form).headers["location"]
    assert "animals" in tables.look(again.split("/")[-1], client.visitor).moves


def test_a_game_given_up_in_the_set_up_has_an_empty_review(tables, client):
    table = tables.create(client.visitor, [SeatPlan("Ada"), SeatPlan(bot="random")]).id
    tables.resign(table, client.visitor)
    assert "nothing to judge" in client.get(f"/tables/{table}/review").text
    assert client.get(f"/tables/{table}/replay").status_code == 200


def test_a_review_reports_progress_limit_and_failure(tables, client, stalled, monkeypatch):
    monkeypatch.setattr(review_jobs, "MOST_UNDER_WAY", 1)
    address = f"/tables/{finished_table(tables, client.visitor, turn_limit=1)}/review"
    assert "<progress" in client.get(address).text
    assert client.get(f"{address}?seat=1").status_code == 429
    stalled.jobs[1].finish()
    news = client.get(f"{address}/progress?seat=0").json()
    assert (news["done"], news["of"], news["failed"]) == (1, 3, False)
    stalled.jobs[0].set_exception(BrokenExecutor())
    assert stalled.jobs[2].cancelled()
    assert client.get(f"{address}/progress?seat=0").json()["failed"]
    assert "could not finish" in client.get(address).text
    assert client.post(f"{address}/retry?seat=0").status_code == 303
    assert "<progress" in client.get(address).text


def test_a_review_shows_its_first_findings_while_it_works(tables, client, stalled):
    position = {**last_solo_turn(), "turn": 26}
    table = tables.create(client.visitor, [SeatPlan("Ada")], position=position).id
    play_to_the_end(tables, table, client.visitor, "x-token build", "end-turn", "x-token cards")
    assert "Cheetah" not in client.get(f"/tables/{table}/review").text
    stalled.jobs[1].finish()
    news = client.get(f"/tables/{table}/review/progress").json()
    assert (news["done"], news["found"]) == (1, 1)
    assert "Cheetah" in news["html"]
    assert "Your 27th turn" in client.get(f"/tables/{table}/review").text
    assert "html" not in client.get(f"/tables/{table}/review/progress?shown=1").json()


def test_a_hint_goes_on_through_a_draw_and_is_logged_once(tables, client):
    zoo = {
        "hand": [],
        "money": 0,
        "upgraded": ["cards"],
        "x_tokens": 5,
        "workers_out": {"project": 1},
    }
    zoo["actions"] = ["sponsors", "animals", "build", "association", "cards"]
    table = tables.create(client.visitor, [SeatPlan("Ada")], position={"players": [zoo]}).id
    tables.play(table, client.visitor, tables.table(table).version, ["cards", "draw"])
    post(client, tables, table, "hint")
    for _ in range(2):
        page = client.post(
            f"/tables/{table}/moves",
            json={"version": tables.table(table).version, "moves": ["draw"]},
        ).text
        assert 'id="hint-line"' in page
        assert " hinted" in page
    assert kinds(tables, table, client.visitor).count("table-hint") == 1


def soon(holds):
    deadline = time.monotonic() + 30
    while not holds() and time.monotonic() < deadline:
        time.sleep(0.01)
    return holds()


@pytest.mark.parametrize("gone", ["table", "visitor"])
def test_work_that_nobody_waits_for_is_dropped(tables, client, stalled, monkeypatch, gone):
    if gone == "visitor":
        monkeypatch.setattr(hint_jobs, "UNASKED_SECONDS", 0.05)
        monkeypatch.setattr(review_jobs, "UNASKED_SECONDS", 0.05)
    running, over = solo(tables, client), finished_table(tables, client.visitor, turn_limit=1)
    post(client, tables, running, "hint")
    client.get(f"/tables/{over}/review")
    assert len(stalled.jobs) > 1
    if gone == "table":
        assert not any(job.cancelled() for job in stalled.jobs)
        tables.delete(running, client.visitor)
        tables.delete(over, client.visitor)
    assert soon(lambda: all(job.cancelled() for job in stalled.jobs))


def test_a_client_is_refused_only_for_its_own_hints(tables, client, app, stalled, monkeypatch):
    monkeypatch.setattr(hint_jobs, "MOST_WAITING_FOR_A_CLIENT", 1)
    assert post(client, tables, solo(tables, client), "hint").status_code == 200
    assert "of yours" in post(client, tables, solo(tables, client), "hint").json()["detail"]
    app.state.coach.hints.require_room("another address")


def test_closing_ends_a_job_that_would_never_finish(tables):
    coach = Coach(tables, workers=1)
    job = coach.hints.submit("someone", time.sleep, 10**6)
    coach.close()
    assert job.cancelled()


def test_at_one_screen_a_running_games_replay_shows_no_hand(tables, client):
    position = {"players": [{"hand": [CHEETAH], "final_cards": [3]}, {"hand": [410]}]}
    table = tables.create(client.visitor, [SeatPlan("Ada"), SeatPlan("Ben")], position=position).id
    for path in ("replay", "replay?seat=0", "replay?seat=1", "replay/board?turn=1&seat=0"):
        page = client.get(f"/tables/{table}/{path}").text
        assert 'id="hands-hidden"' in page
        assert not re.search(rf'data-card="({CHEETAH}|410|3)"', page)


def test_all_cards_open_shows_every_seats_final_scoring_cards(tables, client):
    table = finished_table(tables, client.visitor, turn_limit=1)
    players = tables.history(table, client.visitor)[1].position["players"]
    page = client.get(f"/tables/{table}/replay?turn=1&all_open=true").text
    assert all(f'data-card="{card}"' in page for each in players for card in each["final_cards"])


def test_with_marine_worlds_the_draft_gets_hints_and_a_verdict(tables, client):
    options = Options(marine_worlds=True, map_sets=("pack-1", "pack-2"), maps="deal", turn_limit=1)
    table = tables.create(
        client.visitor, [SeatPlan("Ada"), SeatPlan(bot="random")], options, seed=2
    ).id
    asked = set()
    while (sight := tables.look(table, client.visitor)).moves:
        if len(sight.moves) > 1 and not sight.table.turn:
            asked.add(sight.view["decision"]["kind"])
            assert '<div class="keeps">' in post(client, tables, table, "hint").text
            assert post(client, tables, table, "hint/play").status_code == 200
        else:
            tables.play(table, client.visitor, sight.version, [sight.moves[-1]])
    assert asked == {"choose-map", "draft-action-card", "keep-action-cards", "opening-hand"}
    assert client.get(f"/tables/{table}/review").text.count("<b>The draft</b>") == 3
