"""Reading positions: the defaults, and an error that names the field for whatever cannot be."""

import copy
import json
import random
import re
from types import MappingProxyType

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arknova import Game, IllegalMove
from tests.engine.kit import (
    building,
    pass_turn,
    play_out,
    player,
    seat,
    solo,
    table,
    texts,
    without_piles,
)
from tests.engine.rich import eager_move, rich_position

SEEDED = settings(derandomize=True, deadline=None, database=None, max_examples=400)


def test_a_key_left_out_has_its_default():
    position = table({}, {}, {}, {}).position()
    assert position["base_projects"] == [101, 102, 103, 104]
    assert (position["turn"], position["break_in"], position["last_turns"]) == (1, 15, None)
    assert (len(position["deck"]), len(position["display"]), len(position["final_deck"])) == (
        206,
        6,
        11,
    )
    assert position["bonus_tiles"] == {"5": [], "8": []}
    assert [one["appeal"] for one in position["players"]] == [0, 1, 2, 3]
    assert player(solo(start_appeal=10))["appeal"] == 10


def test_defaults_never_use_a_card_that_is_named_elsewhere():
    position = table(seat(hand=[102, 401]), projects=[101], display=[402], deck=[403]).position()
    assert position["base_projects"] == [103, 104, 105]
    assert (position["display"][0], position["deck"][0]) == (402, 403)
    assert 401 not in position["deck"] + position["display"]


def test_the_seed_orders_the_cards_that_are_not_named():
    assert table(seed=1).position() == table(seed=1).position()
    assert table(seed=1).position()["deck"] != table(seed=2).position()["deck"]


@pytest.mark.parametrize(
    ("zoo", "field"),
    [({"money": 10**400}, "money"), ({"tokens": {"build": ["multiplier"] * 300}}, "tokens.build")],
)
def test_a_position_has_bounds_but_a_game_stored_beyond_them_still_opens(zoo, field):
    position = {"players": [zoo, {}]}
    with pytest.raises(ValueError, match=rf"players\[0\].{field}: "):
        Game.from_position(position)
    saved = {"format": "arknova-game", "version": 1, "position": position, "moves": []}
    assert zoo.items() <= player(Game.from_json(json.dumps(saved))).items()


def test_a_saved_game_opened_as_a_position_says_what_it_is():
    with pytest.raises(ValueError, match="format: this is a saved game, not a position"):
        Game.from_position(json.loads(table().to_json()))


def test_unnamed_cards_in_a_hand_are_dealt_by_the_seed_from_those_named_nowhere():
    zoo = seat(hand=[None, 401, None], final_cards=[None, 3])
    first, again, other = (player(table(zoo, deck=[402], seed=seed)) for seed in (1, 1, 2))
    assert first == again != other
    assert (first["hand"][1], first["final_cards"][1]) == (401, 3)
    assert len({*first["hand"], *first["final_cards"], 402}) == 6
    with pytest.raises(ValueError, match=r"players\[0\].final_cards: there are not enough cards"):
        table(seat(final_cards=[None] * 12))


def test_any_mapping_will_do_and_is_left_as_it_was():
    position = rich_position(random.Random(1))
    before = copy.deepcopy(position)
    play_out(Game.from_position(MappingProxyType(position)), random.Random(1))
    assert position == before


def test_a_game_without_any_cards_left_goes_on():
    game = table(seat(upgraded=["cards"], x_tokens=5), break_in=1, **without_piles())
    pass_turn(game)
    assert (game.turn, player(game)["hand"], game.position()["display"]) == (2, [], [None] * 6)
    assert play_out(game, random.Random(1)).over


def first(**keys):
    return {"players": [keys, {}]}


def blank(**keys):
    return {"players": [{}, {}], **keys}


@pytest.mark.parametrize(
    ("position", "field"),
    [
        ([], "position"),
        ({}, "players"),
        ({"players": []}, "players"),
        ({"players": [{}] * 5}, "players"),
        ({"players": [3]}, "players[0]"),
        (blank(weather="fine"), "weather"),
        (blank(version=2), "version"),
        (blank(rules="house"), "rules"),
        (blank(turn=0), "turn"),
        ({"players": [{}], "turn": 28}, "turn"),
        ({"players": [{}], "break_in": 3}, "break_in"),
        (blank(to_move=2), "to_move"),
        (blank(break_in=10), "break_in"),
        (blank(last_turns=3), "last_turns"),
        (blank(deck=[401], discard=[401]), "discard"),
        (blank(deck=[1]), "deck"),
        (blank(display=[401, 402, 403, 404, 405, 406, 407]), "display"),
        (blank(base_projects=[113]), "base_projects"),
        (blank(projects=[113, 114, 115]), "projects"),
        (blank(supporters={"110": [0, None, None]}), "supporters.110"),
        (blank(supporters={"103": [2, None, None]}), "supporters.103"),
        (blank(bonus_tiles={"5": ["gold"]}), "bonus_tiles.5"),
        (blank(bonus_tiles={"5": ["sponsor"], "8": ["sponsor"]}), "bonus_tiles"),
        (blank(donations=5), "donations"),
        (blank(universities=["oxford"]), "universities"),
        ({"players": [{"hand": [401]}, {"animals": [401]}]}, "players[1].animals"),
        (first(colour="red"), "players[0].colour"),
        (first(map=1), "players[0].map"),
        (first(money=-1), "players[0].money"),
        (first(money=2.5), "players[0].money"),
        (first(appeal=114), "players[0].appeal"),
        (first(conservation=42), "players[0].conservation"),
        (first(reputation=0), "players[0].reputation"),
        (first(x_tokens=6), "players[0].x_tokens"),
        (first(x_tokens=True), "players[0].x_tokens"),
        (first(actions=["build"]), "players[0].actions"),
        (first(upgraded=["build", "build"]), "players[0].upgraded"),
        (first(tokens={"build": ["venom", "venom"]}), "players[0].tokens.build"),
        (first(hand=[999]), "players[0].hand"),
        (first(known=[401]), "players[0].known"),
        (first(sponsors=[401]), "players[0].sponsors"),
        (first(pouched={"528": [203]}), "players[0].pouched.528"),
        (first(sponsors=[215], counters={"215": 3}), "players[0].counters.215"),
        (first(workers=5), "players[0].workers"),
        (first(workers_out={"project": 3}), "players[0].workers_out"),
        (first(map_bonuses=[7]), "players[0].map_bonuses"),
        (first(buildings=[building("castle", "a1")]), "players[0].buildings[0].type"),
        (first(buildings=[building("kiosk", "a7")]), "players[0].buildings[0].cells"),
        (first(buildings=[building("kiosk", "a1 a2")]), "players[0].buildings[0].cells"),
        (first(buildings=[building("kiosk", "a1", 1)]), "players[0].buildings[0].filled"),
        (first(buildings=[building("kiosk", "a1")] * 2), "players[0].buildings[1].cells"),
    ],
)
def test_a_position_that_cannot_be_is_refused_by_its_field(position, field):
    with pytest.raises(ValueError, match=f"^{re.escape(field)}: "):
        Game.from_position(position)


WORDS = [
    "build",
    "a1",
    "kiosk",
    "asia",
    "venom",
    "map",
    "5",
    "103",
    "sponsor",
    "A",
    "hunter",
    "kind",
]
ATOMS = (
    st.none() | st.booleans() | st.integers(-2, 16) | st.integers(100, 530) | st.integers()
    | st.floats() | st.text(max_size=3) | st.sampled_from(WORDS)
)  # fmt: skip
VALUES = st.recursive(
    ATOMS,
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(WORDS), inner, max_size=2)
    ),
    max_leaves=4,
)


def damaged(data, chance, value):
    """`data` with `value` in one random place, or with that place left out."""
    if not isinstance(data, dict | list) or not data or chance.random() < 0.15:
        return value
    changed = copy.copy(data)
    keys = list(data) if isinstance(data, dict) else range(len(data))
    key = "players" if "players" in keys and chance.random() < 0.5 else chance.choice(keys)
    if chance.random() < 0.1:
        del changed[key]
    else:
        changed[key] = damaged(data[key], chance, value)
    return changed


def names_a_field(error):
    return re.match(r"[^ ]*: |not a saved game: ", str(error))


def plays_on(game, chance):
    for _ in range(8):
        if not game.over:
            game.play(eager_move(chance, game.moves()))
    json.dumps(game.view(0))
    assert Game.from_json(game.to_json()).position() == game.position()


@SEEDED
@given(st.integers(0, 10**6), VALUES)
def test_a_damaged_position_is_refused_by_its_field_or_can_be_played(seed, value):
    chance = random.Random(seed)
    position = damaged(Game.from_position(rich_position(chance)).position(), chance, value)
    try:
        game = Game.from_position(position)
    except ValueError as error:
        assert names_a_field(error), error
    else:
        plays_on(game, chance)


@SEEDED
@given(st.integers(0, 10**6), VALUES)
def test_a_damaged_saved_game_is_refused_by_its_field_or_can_be_played(seed, value):
    chance = random.Random(seed)
    game = Game.from_position(rich_position(chance)) if seed % 4 else Game.new(2, seed, maps="deal")
    for _ in range(2):
        game.play(eager_move(chance, game.moves()))
    saved = json.loads((game.redeal(0, seed) if seed % 3 == 0 else game).to_json())
    try:
        game = Game.from_json(json.dumps(damaged(saved, chance, value)))
    except ValueError as error:
        assert names_a_field(error), error
    else:
        plays_on(game, chance)


@pytest.mark.parametrize(
    "text", ["", "{", "[" * 100_000, b"\xff\xfe\xfd", "null", '{"players": [{}]}']
)
def test_text_that_is_no_saved_game_is_called_so(text):
    with pytest.raises(ValueError, match="not a saved game"):
        Game.from_json(text)


VERBS = [
    "place",
    "play",
    "support",
    "building",
    "harbor",
    "resolve",
    "house",
    "take",
    "keep",
    "bonus",
]
ARGUMENTS = [
    "a1",
    "b2",
    "i6",
    "401",
    "103",
    "0",
    "7",
    "-1",
    "kiosk",
    "sponsor-243",
    "٤٠١",
    "9" * 99,
]
MOVE_TEXTS = st.builds(
    lambda verb, words: " ".join([verb, *words]),
    st.sampled_from(VERBS),
    st.lists(st.sampled_from(ARGUMENTS), max_size=3),
)


@settings(SEEDED, max_examples=150)
@given(st.integers(0, 10**6), st.lists(MOVE_TEXTS | VALUES, min_size=5, max_size=10))
def test_whatever_is_offered_as_a_move_is_legal_or_refused_with_a_reason(seed, offered):
    chance = random.Random(seed)
    game = Game.from_position(rich_position(chance))
    for _ in range(6):
        for move in offered:
            if game.why_not(move) is None:
                assert sorted(move.split()) in [sorted(text.split()) for text in texts(game)]
                continue
            with pytest.raises(IllegalMove, match=" is not legal: "):
                game.play(move)
        game.play(eager_move(chance, game.moves()))
