import pickle
import re
from pathlib import Path

import pytest

import arknova
from arknova import Game
from arknova.engine.model.faults import MESSAGES, Fault
from arknova.wording import Words
from arknova.wording.catalogue import catalogue
from arknova.wording.faults import fault_text

ENGINE = Path(arknova.__file__).parent / "engine"


def test_the_english_catalogue_says_what_the_engine_says():
    assert {key: catalogue("en").get(f"faults.{key}") for key in MESSAGES} == MESSAGES


def test_every_key_that_the_engine_raises_has_a_message():
    source = "".join(path.read_text(encoding="utf-8") for path in ENGINE.rglob("*.py"))
    raised = set(re.findall(r'raise (?:fault|\w+\.error)\(\s*[^,]+,\s*"(\w+)"', source))
    assert len(raised) > 30 and raised <= set(MESSAGES)


@pytest.mark.parametrize(
    ("position", "german"),
    [
        ({"players": [{"animals": [9]}]}, "players[0].animals: 9 ist kein Tier"),
        ({"players": [{}], "turn": "{x}"}, "turn: '{x}' ist keine ganze Zahl"),
        ({"players": [{"money": 10**400}]}, "players[0].money: ~10^400 liegt nicht zwischen 0"),
    ],
)
def test_a_fault_keeps_its_place_and_values_in_both_languages_and_when_pickled(position, german):
    with pytest.raises(Fault) as raised:
        Game.from_position(position)
    error = pickle.loads(pickle.dumps(raised.value))
    assert fault_text(Words("de"), error).startswith(german)
    assert fault_text(Words("en"), error) == str(raised.value)
