"""A player's fields are listed by hand in several methods, where a new one is easily forgotten."""

import re
from pathlib import Path

import pytest

from arknova import Game
from arknova.engine.editions import BASE
from arknova.engine.model.perks import Perks
from arknova.game import state_of

SOURCE = (Path(__file__).parents[2] / "src/arknova/engine/model/player.py").read_text("utf-8")
CONSTRUCTOR = SOURCE[SOURCE.index("def __init__") : SOURCE.index("def copy")]
FIELDS = re.findall(r"^ +self\.(\w+)", CONSTRUCTOR, re.MULTILINE)[1:]  # the seat never changes
FOLLOW_FROM_OTHERS = {"_slots", "covered", "kiosks", "covered_water", "university_hand_limit"}
NOT_PART_OF_THE_ZOO = {
    "known", "final_cards", "supported", "camouflage", "strength_bonus", "before_scoring", "owed",
    "aside", "map_offer", "map_aside", "draft_offer", "drafted",
}  # fmt: skip


def changed(field):
    """A player, and a copy in which `field` is different."""
    player = state_of(Game.from_position({"players": [{"map": "1"}, {}]})).players[0]
    other, value = player.copy(), getattr(player, field)
    others = {"map": BASE.maps["2"], "map_aside": BASE.maps["2"], "perks": Perks()}
    others |= {"counters": {215: 1}, "hand": [BASE.cards[401]]}
    if field in others:
        setattr(other, field, others[field])
    else:
        setattr(other, field, value + 1 if isinstance(value, int) else (*value, 0))
    return player, other


@pytest.mark.parametrize("field", FIELDS)
def test_a_copy_has_every_field(field):
    _, other = changed(field)
    assert getattr(other.copy(), field) == getattr(other, field)


@pytest.mark.parametrize("field", sorted(set(FIELDS) - FOLLOW_FROM_OTHERS - NOT_PART_OF_THE_ZOO))
def test_a_change_to_the_zoo_is_noticed(field):
    player, other = changed(field)
    assert player.looks_like(player.copy())
    assert not other.looks_like(player)
