import json
import shutil

import pytest

from arknova.lab import LabError, strength
from arknova.lab.intervals import wilson
from arknova.lab.provenance import PACKAGE, code_digest
from arknova.lab.strength import Trial, add_to_summary, measure, summed_up
from arknova.lab.workers import Workers

TRIAL = Trial(("easy",), "", start_appeal=10)


def test_a_measurement_that_was_cut_off_goes_on_to_the_same_result(tmp_path):
    with Workers(0) as workers:
        *_, whole = measure(TRIAL, 3, tmp_path / "whole", workers)
        list(measure(TRIAL, 2, tmp_path / "cut", workers))
        (file,) = (tmp_path / "cut").iterdir()
        file.write_bytes(file.read_bytes()[:-9])
        results = list(measure(TRIAL, 3, tmp_path / "cut", workers))
    assert [result.games for result in results] == [1, 2, 3]
    assert (results[-1].margin, results[-1].wins) == (whole.margin, whole.wins)
    assert whole.turns.value == 27


def made_up(won):
    return {"won": won, "margin": 5, "turns": 30, "at_limit": 0, "seconds": 3, "longest": 1}


def test_games_of_other_code_are_played_again(tmp_path, monkeypatch):
    def wins(won, code, games=2):
        monkeypatch.setattr(strength, "play", lambda job: made_up(won))
        monkeypatch.setattr(strength, "code_digest", lambda *further: code)
        *_, last = measure(TRIAL, games, tmp_path, Workers(0))
        return last.wins.value, last.games

    assert wins(1, "old") == wins(0, "old") == (1, 2)
    assert wins(0, "old", games=1) == (1, 1)
    assert wins(0, "new") == (0, 2)


@pytest.mark.parametrize(
    "changed", ["engine/rules/tracks.py", "bots/search/habits.py", "bots/weights.npz", "game.py"]
)
def test_a_change_of_rules_search_or_weights_is_other_code(tmp_path, changed):
    for name in ("same", "other"):
        (tmp_path / name / changed).parent.mkdir(parents=True)
        shutil.copy(PACKAGE / changed, tmp_path / name / changed)
    with (tmp_path / "other" / changed).open("ab") as file:
        file.write(b" ")
    assert code_digest(package=tmp_path / "same") != code_digest(package=tmp_path / "other")


def test_the_games_of_one_deal_count_as_one_if_they_end_alike():
    result = summed_up(Trial(("a", "b"), ""), [made_up(int(n < 12)) for n in range(20)])
    assert result.wins.low == pytest.approx(wilson(6, 10).low)


def test_a_summary_keeps_the_rows_of_other_trials_and_spares_other_files(tmp_path):
    path = tmp_path / "strength.json"
    for bots, won in ((("a",), 0), (("b",), 1), (("a",), 1)):
        result = summed_up(Trial(bots, ""), [made_up(won)])
        add_to_summary(path, result)
    rows = json.loads(path.read_text())["trials"]
    assert {name: row["wins"][0] for name, row in rows.items()} == {"a-solo-20": 1, "b-solo-20": 1}
    path.write_text("my notes")
    with pytest.raises(LabError, match="no summary"):
        add_to_summary(path, result)
    assert path.read_text() == "my notes"
