from arknova.lab.strength import Trial, measure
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
