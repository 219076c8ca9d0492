"""The review's story and continuations, its storage, and the puzzles that come of it."""

import html
import re

import pytest
from fastapi.testclient import TestClient

from arknova import Game, coach
from arknova.coach import Consequence, Contrast, Outlook, Reason, Verdict
from arknova.coach.swings import LARGE, Cause, swings
from arknova.tables import SeatPlan, Tables, Visitor
from arknova.web.app import create_app
from arknova.web.coach import Coach, review_jobs
from arknova.web.coach.narrator import Narrator
from arknova.wording import Words
from tests.coach.kit import CHEETAH, last_solo_turn, play_to_the_end, played

BUILD_STRONGEST = ["association", "cards", "sponsors", "animals", "build"]


def text_of(page, element):
    found = re.search(rf'<(\w+) id="{element}".*?</\1>', page.text, re.S)
    return " ".join(html.unescape(re.sub(r"<[^>]+>", "", found[0])).split())


def thrown_away(tables, client):
    """A finished solo game whose one turn left the cheetah in the hand."""
    table = tables.create(client.visitor, [SeatPlan("Ada")], position=last_solo_turn()).id
    play_to_the_end(tables, table, client.visitor, "x-token animals")
    return table


def no_home_yet():
    """Two turns before the end: only building now lets the cheetah in."""
    return {
        "turn": 26,
        "players": [{"map": "0", "money": 27, "hand": [CHEETAH], "actions": BUILD_STRONGEST}],
    }


def test_a_verdict_says_what_would_have_followed_and_both_ways_can_be_played():
    start = Game.from_position(no_home_yet())
    (verdict,) = coach.review(start, ["x-token build", "end-turn"], 0, positions=4000).verdicts
    assert verdict.grade in ("mistake", "blunder")
    assert Reason("prepares", "home", card=CHEETAH) in verdict.contrast.better
    outlook = verdict.contrast.outlook
    assert outlook.consequences[0] == Consequence("animal", outlook.deals, 0, CHEETAH)
    told = str(Narrator(Words("en"), ["Ada"], 0, 0).why(outlook))
    assert (
        f"Cheetah in the zoo in {outlook.deals} of {outlook.deals} deals; as played, in 0" in told
    )
    for line, has_it in zip(verdict.contrast.continuations, (True, False), strict=True):
        game = start.redeal(0, line.seed)
        for seat, move in line.moves:
            game.play(move, seat)
        assert (CHEETAH in game.view(0)["players"][0]["animals"]) == has_it


def test_what_is_left_to_a_rival_is_named_with_who_took_it():
    actions = ["build", "cards", "sponsors", "animals", "association"]
    zoos = [
        {"actions": actions, "animals": cards}
        for cards in ([401, 402, 403, 404, 405], [406, 407, 408, 409, 410])
    ]
    start = Game.from_position({"last_turns": 2, "base_projects": [110, 101, 102], "players": zoos})
    (verdict,) = coach.review(start, ["x-token build", "end-turn"], 0, positions=4000).verdicts
    assert any(each.rival == 1 and each.in_favour for each in verdict.contrast.outlook.consequences)


@pytest.mark.parametrize(
    ("loss", "error", "facts", "grade"),
    [
        (0.0, 0.0, [], "best"),
        (0.9, 0.1, [], "good"),
        (4.0, 2.5, [Reason("gains", "appeal", 3)], "close"),
        (8.0, 1.0, [Reason("gains", "cards", 3)], "unexplained"),
        (2.0, 0.5, [Reason("gains", "appeal", 3)], "inaccuracy"),
        (8.0, 1.0, [Reason("prepares", "home", card=CHEETAH)], "blunder"),
    ],
)
def test_a_loss_is_named_only_beyond_the_noise_and_with_a_reason(loss, error, facts, grade):
    contrast = Contrast(tuple(facts), (), Outlook(8, 2, 0, ()), ())
    assert Verdict(1, ("cards",), loss, None, 0, error, contrast).grade == grade


def test_the_set_up_and_the_hand_limit_are_judged_too():
    start, moves = played(1, 7, bot="random", maps="deal", seed=1)
    choices = coach.review(start, moves, 0, positions=0).choices
    assert {"choose-map", "opening-hand", "hand-limit"} <= {each.choice for each in choices}


def test_the_causes_of_a_swing_add_up_and_every_large_step_has_one():
    start, moves = played(2, 14, bot="random", seed=2)
    review = coach.review(start, moves, 0, positions=0)
    steps = {
        one.turn: two.chances[0] - one.chances[0]
        for one, two in zip(review.course, review.course[1:], strict=False)
    }
    assert review.swings
    for turn, step in steps.items():
        assert abs(step) < LARGE or any(each.first <= turn <= each.last for each in review.swings)
    for swing in review.swings:
        assert swing.causes
        assert all((each.change > 0) == (swing.after > swing.before) for each in swing.causes)


def test_a_fall_over_two_turns_is_one_swing_with_both_causes():
    course = [(1, 0.41), (2, 0.40), (3, 0.28), (4, 0.14), (5, 0.15)]
    parts = [Cause(2, "play", 1, -0.12), Cause(3, "draw", 0, -0.15), Cause(3, "play", 0, 0.01)]
    (swing,) = swings(course, parts)
    assert (swing.last, swing.after, swing.causes) == (3, 0.14, tuple(parts[:2]))


def test_the_review_opens_with_the_result_and_the_habit(tables, new_client):
    client, other = new_client(), new_client("de")
    address = f"/tables/{thrown_away(tables, client)}/review"
    story = text_of(client.get(address), "story")
    assert story.startswith("You ended 94 points short")
    assert re.search(r"The habit to change: use a weak action .* in your 27th turn", story)
    assert "im 27. Zug von Ada" in text_of(other.get(address), "story")


def test_a_resigned_games_chart_ends_with_its_result(tables, client, app):
    position = {"turn": 51, "players": [{"appeal": 90}, {}]}
    table = tables.create(
        client.visitor, [SeatPlan("Ada"), SeatPlan(bot="random")], position=position
    ).id
    tables.play(table, client.visitor, tables.table(table).version, ["x-token cards", "end-turn"])
    sight = tables.resign(table, client.visitor)
    page = client.get(f"/tables/{table}/review")
    assert text_of(page, "story").startswith("You gave the game up.")
    assert "Computer" in text_of(page, "zoos")
    course = app.state.coach.reviews.review("", sight, 0, client.visitor).review.course
    assert course[-2].chances[0] > 0.5
    assert course[-1].chances == (0, 1)


def test_a_continuation_is_stepped_through_on_the_table(tables, client, app):
    app.state.coach = Coach(tables, workers=0, positions=2000)
    table = tables.create(client.visitor, [SeatPlan("Ada")], position=no_home_yet()).id
    play_to_the_end(tables, table, client.visitor, "x-token build")
    links = re.findall(
        r'href="([^"]+/continuation/26/0/[^"]+)"', client.get(f"/tables/{table}/review").text
    )
    for address, has_it in zip(links[:2], (False, True), strict=True):
        page = client.get(address)
        last = html.unescape(re.search(r'id="go-last"[^>]* href="([^"]+)"', page.text)[1])
        assert ("You play Cheetah" in re.sub(r"<[^>]+>", "", client.get(last).text)) == has_it
    assert client.get(f"{links[0]}&step=999").status_code == 404


@pytest.mark.parametrize("damaged", [False, True])
def test_a_review_is_not_worked_out_again_after_a_restart(tmp_path, monkeypatch, damaged):
    examined, examine, pages = [], review_jobs.examine_stored, []
    monkeypatch.setattr(
        review_jobs, "examine_stored", lambda *given: examined.append(1) or examine(*given)
    )
    for restarted in (False, True):
        with Tables(tmp_path, bot_workers=0) as tables:
            app = create_app(tables)
            app.state.coach = Coach(tables, workers=0, positions=100)
            client = TestClient(app, "http://127.0.0.1")
            if not restarted:
                table = tables.create(Visitor(), [SeatPlan("Ada")], position=last_solo_turn())
                play_to_the_end(tables, table.id, Visitor(token=table.tokens[0]), "x-token animals")
            elif damaged:
                with tables.database.write() as connection:
                    connection.execute("UPDATE review_findings SET finding = 'nonsense'")
            pages.append(client.get(f"/tables/{table.id}/review").text)
    assert pages[0] == pages[1]
    assert len(examined) == 1 + damaged


def test_a_costly_turn_comes_back_as_a_puzzle(tables, new_client):
    client, other = new_client(), new_client()
    table = thrown_away(tables, client)
    assert "none yet" in client.get("/puzzles").text
    client.get(f"/tables/{table}/review")
    assert "Your 27th turn" in client.get("/puzzles").text
    assert "none yet" in other.get("/puzzles").text
    assert other.post(f"/puzzles/{table}/27").status_code == 404

    def attempt(*moves, hint=False):
        at = client.post(f"/puzzles/{table}/27").headers["location"].split("/")[-1]
        assert "Play a better one" in client.get(f"/tables/{at}").text
        if hint:
            client.post(f"/tables/{at}/hint")
        tables.play(at, client.visitor, tables.table(at).version, list(moves))
        return text_of(client.get(f"/tables/{at}"), "puzzle")

    assert attempt("x-token build").startswith("Not yet.")
    assert attempt("animals", f"play {CHEETAH}", hint=True).startswith("That is it.")
    assert "Solved" not in client.get("/puzzles").text
    assert attempt("animals", f"play {CHEETAH}").startswith("Solved.")
    assert "Solved" in client.get("/puzzles").text
    assert len(tables.games(client.visitor, over=False)) == 1


def test_the_record_shows_the_mean_loss_of_reviewed_games(tables, client):
    first, second = thrown_away(tables, client), thrown_away(tables, client)
    assert "Open a game" in text_of(client.get("/"), "coach-record")
    for table in (first, second):
        client.get(f"/tables/{table}/review")
    assert "in the latest of 2 reviewed games" in text_of(client.get("/"), "coach-record")
    tables.delete(first, client.visitor)
    assert "1 puzzle from your games" in text_of(client.get("/"), "coach-record")
