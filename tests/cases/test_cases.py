"""Each line of the case files is a test: what one turn can and cannot lead to."""

import json
from pathlib import Path

import pytest

from tests.cases.check_cases import faults

CASES = [
    pytest.param(case, id=f"{path.stem}: {case['name']}")
    for path in sorted(Path(__file__).parent.rglob("*.jsonl"))
    for case in map(json.loads, path.read_text(encoding="utf-8").splitlines())
]


@pytest.mark.parametrize("case", CASES)
def test_case_holds(case):
    assert list(faults(case)) == []


def test_the_checker_reports_an_outcome_that_is_stated_wrongly():
    outcome = {"players": [{"x_tokens": 1}]}
    case = {"position": {"players": [{}, {}]}, "opening": "x-token build"}
    assert not list(faults({**case, "can": [outcome]}))
    assert list(faults({**case, "cannot": [outcome]}))
    assert list(faults({**case, "can": [{"players": [{"x_tokens": 2}]}]}))
