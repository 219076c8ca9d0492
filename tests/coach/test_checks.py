import json

import pytest
from typer.testing import CliRunner

from arknova.cli import app
from arknova.lab import coach_checks
from arknova.lab.coach_checks import Job, Plan, Tally, play, run
from arknova.lab.workers import Workers


def foretelling(chance, wins, games=400):
    tally = Tally()
    for number in range(games):
        tally.add({"kind": "chances", "chances": [chance] * 3, "won": float(number < wins)})
    return tally


def duel(**losses):
    turn = {"random": 4, "easy": 2, "medium": 1, "expert": 0.5, "planted": 3, **losses}
    return {"kind": "duel", "losses": [[turn] * 9] * 2, "figures": [{"turns": 30}, {"turns": 33}]}


def test_true_chances_pass_and_bold_or_idle_ones_fail():
    assert foretelling(0.85, 340).verdicts() == {"calibration": True, "Brier score": True}
    assert foretelling(0.95, 340).verdicts() == {"calibration": False, "Brier score": True}
    assert foretelling(0.5, 200).verdicts() == {"calibration": True, "Brier score": False}


def test_a_small_sample_holds_within_its_interval():
    assert foretelling(0.95, 9, games=10).verdicts()["calibration"]


@pytest.mark.parametrize(
    ("losses", "planted", "ranking"),
    [({}, True, True), ({"planted": 0.2}, False, True), ({"medium": 0.4}, True, False)],
)
def test_planted_turns_and_the_ranking_can_fail(losses, planted, ranking):
    tally = Tally()
    tally.add(duel(**losses))
    assert tally.verdicts() == {"planted turns": planted, "ranking": ranking}
    assert tally.usual()["games"] == [{"players": 2, "zoos": 2, "figures": {"turns": 31.5}}]


@pytest.fixture
def played(monkeypatch):
    """The numbers of the games played, by a quick stand-in whose chances are always wrong."""
    numbers = []

    def stand_in(job):
        numbers.append(job.number)
        return {"kind": job.kind, "number": job.number, "chances": [0.9], "won": 0.0}

    monkeypatch.setattr(coach_checks, "play", stand_in)
    return numbers


def test_a_run_goes_on_where_it_was_cut_off(tmp_path, played):
    plan = Plan(games=3, duels=0, solos=0)
    whole = list(run(plan, tmp_path, Workers(0)))
    file = plan.file(tmp_path)
    file.write_bytes(file.read_bytes()[:-9])
    for _ in range(2):
        assert list(run(plan, tmp_path, Workers(0))) == whole
    assert played == [0, 1, 2, 2]
    assert Plan(3, 0, 0, seed=1).file(tmp_path) != file


def test_the_command_prints_the_figures_and_fails_on_a_miss(tmp_path, played):
    sizes = ["--games", "30", "--duels", "0", "--jobs", "0", "--folder", str(tmp_path)]
    result = CliRunner().invoke(app, ["check-coach", *sizes])
    assert result.exit_code == 1
    assert "Brier score: 0.810" in result.output
    assert "misses: calibration, Brier score" in result.output


@pytest.mark.slow
def test_real_games_give_all_four_verdicts():
    plan, tally = Plan(1, 1, 0, player="medium", positions=0), Tally()
    for kind in ("chances", "duel"):
        tally.add(json.loads(json.dumps(play(Job(kind, 0, plan)))))
    assert len(tally.verdicts()) == 4
    assert tally.verdicts()["planted turns"]
    assert tally.losses["random"].value > tally.losses["medium"].value
