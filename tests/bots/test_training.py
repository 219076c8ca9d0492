import json
from pathlib import Path

import numpy as np
import pytest
from typer.testing import CliRunner

from arknova.bots.network import Network, shipped
from arknova.cli import train
from arknova.engine.model.names import ACTIONS, BUILD, CARDS
from arknova.lab.provenance import current_commit
from arknova.lab.training import selfplay
from arknova.lab.training.forks import MOST_LINES
from arknova.lab.training.inputs import widened
from arknova.lab.training.rounds import Round
from arknova.lab.training.selfplay import play_games
from arknova.lab.training.settings import Settings
from arknova.lab.workers import Workers

WIDE = widened(shipped())
START = Path(__file__).parents[2] / "weights" / "all-editions.npz"


def test_self_play_depends_on_the_games_number_alone():
    (alone,) = play_games(shipped(), range(1, 2), "later")
    _, second = play_games(shipped(), range(2), "later")
    for ours, theirs in zip(alone.tracks, second.tracks, strict=True):
        assert np.array_equal(ours.inputs, theirs.inputs)
        assert len(ours.inputs) == len(ours.rounds) == len(ours.rewards) > 20


@pytest.mark.slow
def test_a_return_mixes_the_next_value_with_the_result():
    from arknova.lab.training.learner import returns
    from arknova.lab.training.selfplay import Track

    ones = np.ones(2, np.float32)
    track = Track(np.zeros((2, 1), np.uint8), ones, ones, ones, margin=10, won=1)
    found = returns(track, np.array([0, 4], np.float32), 10, 0.5, ones)
    assert found.tolist() == [1 + (4 + 11) / 2, 11]


@pytest.mark.slow
def test_a_stopped_run_goes_on_to_the_same_weights(tmp_path, monkeypatch):
    from arknova.lab.training import run

    monkeypatch.setattr(run, "GAMES_A_ROUND", 3)
    monkeypatch.setattr(run, "REPLAYS", (1, 2))
    with Workers(0) as workers:
        list(run.Run(tmp_path / "whole", Settings(9)).rounds(workers))
        next(run.Run(tmp_path / "stopped", Settings(9)).rounds(workers))
    with Workers(2) as workers:
        assert [
            point.games for point in run.Run(tmp_path / "stopped", Settings(9)).rounds(workers)
        ] == [6, 9]
    whole, stopped = (
        Network.load(tmp_path / name / "teacher.npz") for name in ("whole", "stopped")
    )
    assert whole.weights["w3"].any()
    assert np.allclose(whole.weights["w3"], stopped.weights["w3"], atol=1e-5)
    curve = (tmp_path / "stopped" / "curve.jsonl").read_text().splitlines()
    assert [json.loads(line)["games"] for line in curve] == [3, 6, 9]
    kept = {path.name for path in (tmp_path / "stopped").glob("games-*")}
    assert kept == {"games-2.npz", "games-3.npz"}


@pytest.mark.slow
def test_a_run_from_a_start_writes_the_mean_of_its_rounds_wherever_it_stops(tmp_path, monkeypatch):
    from arknova.lab.training import run

    monkeypatch.setattr(run, "GAMES_A_ROUND", 2)
    whole = run.Run(tmp_path / "whole", Settings(6, start=START))
    with Workers(0) as workers:
        by_round = [whole.learner.network().weights["w2"] for _ in whole.rounds(workers)]
        for games in 4, 6:
            list(run.Run(tmp_path / "extended", Settings(games, start=START)).rounds(workers))
    assert not np.allclose(by_round[-1], np.mean(by_round, 0), atol=1e-6)
    for name in "whole", "extended":
        written = Network.load(tmp_path / name / "teacher.npz")
        assert np.allclose(written.weights["w2"], np.mean(by_round, 0), atol=1e-6)


@pytest.mark.slow
def test_a_model_keeps_finished_weights_values_when_it_scales_its_inputs():
    from arknova.lab.training.model import Model

    track = play_games(shipped(), range(1), "later")[0].tracks[0]
    model = Model(0, WIDE)
    model.scale_to(track.inputs, keep_values=True)
    before = WIDE.predict_with_numpy(track.inputs, track.estimates)
    after = model.network().predict_with_numpy(track.inputs, track.estimates)
    assert np.allclose(before, after, atol=0.01)
    margins, odds, rounds = model(track.inputs, track.estimates)
    learnt = [each.detach() for each in (10 * margins, odds.sigmoid(), 10 * rounds)]
    assert np.allclose(before, np.stack(learnt), atol=0.01)


@pytest.mark.slow
def test_a_student_learns_its_forks_and_a_stopped_one_ends_the_same(tmp_path, monkeypatch):
    from arknova.lab.training import sharpening
    from arknova.lab.training.model import Model

    monkeypatch.setattr(sharpening, "GAMES_A_ROUND", 2)
    monkeypatch.setattr(sharpening, "FIRST_ROUNDS", 1)
    whole, stopped = tmp_path / "whole", tmp_path / "stopped"
    whole.mkdir(), stopped.mkdir()
    with Workers(0) as workers:
        assert list(sharpening.sharpen(whole, Settings(0, 3), WIDE, workers)) == [2, 3]
        next(sharpening.sharpen(stopped, Settings(0, 3), WIDE, workers))
        list(sharpening.sharpen(stopped, Settings(0, 3), WIDE, workers))
    student, again = (Network.load(folder / "weights.npz") for folder in (whole, stopped))
    assert np.array_equal(student.weights["w3"], again.weights["w3"])
    forks = Round.load(next(whole.glob("forks-*-0-0-2.npz"))).forks
    later = forks.a_round_later(WIDE)
    before, after = (Model(0, each).fork_loss(forks, later) for each in (WIDE, student))
    assert after < before


def test_a_fork_holds_two_or_more_lines_and_a_round_survives_saving(tmp_path):
    (game,) = play_games(shipped(), range(1), "forks")
    forks = game.forks
    assert len(forks.lines) > 10
    for inputs, lines in zip(forks.inputs, forks.lines, strict=True):
        assert 2 <= lines <= MOST_LINES
        assert inputs[:lines].any(-1).all()
        assert not inputs[lines:].any()
    with (tmp_path / "round.npz").open("wb") as file:
        Round(game.tracks, forks).save(file)
    loaded = Round.load(tmp_path / "round.npz")
    assert all(map(np.array_equal, loaded.forks, forks))
    assert [track.margin for track in loaded.tracks] == [track.margin for track in game.tracks]


def test_a_seat_with_a_plan_upgrades_in_its_order(monkeypatch):
    monkeypatch.setattr(selfplay, "PLANNED", 1)
    monkeypatch.setattr(selfplay, "PLANS", [(BUILD, CARDS)])
    (game,) = play_games(shipped(), range(1), "early")
    columns = [WIDE.inputs.index(f"own.{action}.upgraded") for action in ACTIONS]
    stages = np.unique(game.tracks[0].inputs[:, columns], axis=0).tolist()
    assert stages[1] in ([0, 0, 1, 0, 0], [0, 0, 1, 1, 0])
    assert all(stage[BUILD] and stage[CARDS] for stage in stages[2:])


@pytest.mark.slow
def test_the_command_learns_and_records_itself(tmp_path, monkeypatch):
    from arknova.lab.training import run

    monkeypatch.setattr(run, "GAMES_A_ROUND", 2)
    monkeypatch.chdir(Path(__file__).parents[2])
    command = "train --games 4 --fork-games 1 --seed 2 --start weights/base-game.npz"
    where = ["--folder", str(tmp_path), "--jobs", "0"]
    assert CliRunner().invoke(train.app, [*command.split()[1:], *where]).exit_code == 0
    learnt, start = Network.load(tmp_path / "weights.npz"), Network.load("weights/base-game.npz")
    assert learnt.origin["command"] == f"arknova {command}"
    assert (learnt.origin["seed"], learnt.origin["commit"]) == (2, current_commit())
    assert not np.allclose(learnt.weights["w1"], widened(start).weights["w1"], atol=1e-5)
    refused = CliRunner().invoke(train.app, [*command.split()[1:-2], *where])
    assert "another --start" in refused.output


@pytest.mark.slow
def test_a_share_of_the_start_can_be_kept(tmp_path, monkeypatch):
    from arknova.lab.training import run

    monkeypatch.setattr(run, "GAMES_A_ROUND", 2)
    command = ["--games", "4", "--fork-games", "0", "--start", str(START), "--jobs", "0"]

    def written(*more):
        assert CliRunner().invoke(train.app, [*command, "--folder", tmp_path, *more]).exit_code == 0
        return Network.load(tmp_path / "weights.npz")

    learnt, mixed = written(), written("--keep", "0.25")
    change = learnt.weights["w2"] - Network.load(START).weights["w2"]
    assert np.abs(change).max() > 1e-5
    assert np.allclose(learnt.weights["w2"] - mixed.weights["w2"], change / 4, atol=1e-6)
    assert mixed.origin["command"].endswith("--keep 0.25")


def test_nothing_can_be_kept_without_a_start():
    refused = CliRunner().invoke(train.app, ["--keep", "0.5"])
    assert refused.exit_code
    assert "--keep needs" in refused.output


def test_the_shipped_weights_say_how_they_were_made():
    origin = shipped().origin
    manual = (START.parents[1] / "docs" / "bots.md").read_text("utf-8")
    assert origin["command"] in manual.splitlines()
    assert f"--seed {origin['seed']} --start weights/{START.name} " in origin["command"] + " "
    assert origin["start"] == widened(Network.load(START)).digest
    assert len(origin["commit"]) == 40
