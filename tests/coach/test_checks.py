import json

import pytest
from typer.testing import CliRunner

from arknova.cli import app
from arknova.coach.winning import CORRECTIONS, with_odds
from arknova.lab import coach_checks
from arknova.lab.coach_calibration import Calibration, Setting
from arknova.lab.coach_checks import Job, Plan, Tally, play, run
from arknova.lab.workers import Workers


def game_of(estimates, won, players=2):
    return {
        "kind": f"chances-{players}",
        "players": players,
        "marine_worlds": False,
        "estimates": [estimates],
        "won": [won],
    }


def verdicts(chance, wins, games=400):
    """Whether the calibration and the Brier score hold, if the coach always says `chance`."""
    tally, (power, divisor) = Tally(), CORRECTIONS[2, False]
    estimate = with_odds(chance, 1 / power, divisor ** (-1 / power))
    for number in range(games):
        tally.add(game_of([estimate] * 3, float(number < wins)))
    return list(tally.verdicts().values())


def duel(**losses):
    turn = {"random": 4, "easy": 2, "medium": 1, "expert": 0.5, "planted": 3, **losses}
    return {"kind": "duel-2", "losses": [[turn] * 9] * 2}


def test_true_chances_pass_and_bold_or_idle_ones_fail():
    assert verdicts(0.85, 340) == [True, True]
    assert verdicts(0.95, 340) == [False, True]
    assert verdicts(0.5, 200) == [True, False]


def test_a_small_sample_holds_within_its_interval():
    assert verdicts(0.95, 9, games=10)[0]


def test_the_fit_finds_the_correction_behind_the_results():
    calibration = Calibration(Setting(3))
    for estimate in (0.1, 0.3, 0.6, 0.9):
        calibration.add([[estimate] * 5000], [with_odds(estimate, 1.5, 2.0)])
    assert calibration.fit() == pytest.approx((1.5, 2.0), abs=0.02)


def test_a_lucky_seat_does_not_move_the_fit():
    calibration = Calibration(Setting(2))
    for _ in range(100):
        calibration.add([[0.5], [0.5]], [1.0, 0.0])
    assert calibration.fit() == (1.0, 1.0)
    (tenth,) = calibration.tenths()
    assert (tenth.positions, tenth.real.value, calibration.brier.groups) == (200, 0.5, 100)


def test_every_seat_of_a_game_is_watched():
    record = play(Job("chances", 0, Setting(2), Plan(1, 0, 0)))
    first, second = record["estimates"]
    assert len(first) == len(second) > 40
    assert sum(record["won"]) == 1


def test_the_usual_figures_are_means_over_the_zoos():
    tally = Tally()
    tally.add({"kind": "zoos-2", "figures": [{"turns": 30}, {"turns": 33}]})
    assert tally.usual()["games"] == [{"players": 2, "zoos": 2, "figures": {"turns": 31.5}}]


@pytest.mark.parametrize(
    ("losses", "planted", "ranking"),
    [({}, True, True), ({"planted": 0.2}, False, True), ({"medium": 0.4}, True, False)],
)
def test_planted_turns_and_the_ranking_can_fail(losses, planted, ranking):
    tally = Tally()
    tally.add(duel(**losses))
    assert tally.verdicts() == {"planted turns": planted, "ranking": ranking}


@pytest.fixture
def played(monkeypatch):
    """The numbers of the games played, by a quick stand-in whose chances are always wrong."""
    numbers = []

    def stand_in(job):
        numbers.append(job.number)
        return {**game_of([0.99], 0.0, job.setting.players), "number": job.number}

    monkeypatch.setattr(coach_checks, "play", stand_in)
    return numbers


def test_a_run_goes_on_where_it_was_cut_off(tmp_path, played):
    plan = Plan(games=3, duels=0, zoos=0)
    whole = list(run(plan, tmp_path, Workers(0)))
    file = plan.file(tmp_path)
    file.write_bytes(file.read_bytes()[:-9])
    for _ in range(2):
        assert list(run(plan, tmp_path, Workers(0))) == whole
    assert played == [0, 1, 2, 2]
    assert Plan(3, 0, 0, seed=1).file(tmp_path) != file


def test_games_of_other_code_are_played_again(tmp_path, played, monkeypatch):
    for code in ("old", "old", "new"):
        monkeypatch.setattr(coach_checks, "code_digest", lambda *further, code=code: code)
        list(run(Plan(games=2, duels=0, zoos=0), tmp_path, Workers(0)))
    assert played == [0, 1, 0, 1]


def test_the_command_prints_the_figures_and_fails_on_a_miss(tmp_path, played):
    sizes = ["--games", "30", "--duels", "0", "--jobs", "0", "--folder", str(tmp_path)]
    result = CliRunner().invoke(
        app, ["check-coach", *sizes, "--players", "1", "--players", "4", "--fit"]
    )
    assert result.exit_code == 1
    assert result.output.count("Best fit") == 2
    assert "calibration (solo)" in result.output
    assert "Brier score (4 players)" in " ".join(result.output.split())


@pytest.mark.slow
def test_real_games_give_all_four_verdicts():
    plan, tally = Plan(1, 1, 0, player="medium", positions=0), Tally()
    for kind in ("chances", "duel"):
        tally.add(json.loads(json.dumps(play(Job(kind, 0, Setting(2, kind == "chances"), plan)))))
    assert len(tally.verdicts()) == 4
    assert tally.verdicts()["planted turns"]
    assert tally.losses["random"].value > tally.losses["medium"].value
