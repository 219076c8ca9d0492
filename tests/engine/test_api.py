"""`Game` as a Python object, and the pages that describe it."""

import copy
import doctest
import json
import pickle
import random
import re
from pathlib import Path

import numpy as np
import pytest

import arknova.game
from arknova import Game
from arknova.engine.editions import FULL
from arknova.engine.events import KINDS
from arknova.engine.formats import reading, reading_player
from arknova.engine.model.step import decision_kinds
from tests.engine.kit import building, decision, finish_set_up, play, seat, table, texts
from tests.engine.rich import eager_move, expanded_position, rich_position

DOCS = Path(__file__).parents[2] / "docs"
CASES = Path(__file__).parents[1] / "cases" / "marine"
FREE_VERBS = {"harbor", "retrieve", "strengthen", "kept-sponsor", "extra-shift"}


class House(Game):
    def leader(self):
        return self.scores().index(max(self.scores()))


def test_a_game_is_pickled_in_the_middle_of_a_turn():
    game = table(seat("cards"))
    play(game, "cards", "draw")
    loaded = pickle.loads(pickle.dumps(game))
    assert (loaded.position(), loaded.moves()) == (game.position(), game.moves())


def test_a_move_is_a_value_that_can_be_pickled_copied_and_hashed():
    game = table()
    play(game, "build", "building enclosure-2")
    moves = game.moves()
    assert pickle.loads(pickle.dumps(moves)) == copy.deepcopy(moves) == moves
    assert set(game.copy().moves()) == set(moves)


@pytest.mark.parametrize("duplicate", [Game.copy, copy.copy, copy.deepcopy])
def test_a_copy_is_another_game(duplicate):
    game = table()
    duplicate(game).play("build")
    assert decision(game) == "choose-action"


def test_what_a_game_returns_is_the_callers_to_change():
    game = finish_set_up(Game.new(2, seed=1))
    before = copy.deepcopy((game.moves(), game.position(), game.view(0)))

    def ruin(value):
        if isinstance(value, dict | list):
            for item in value.values() if isinstance(value, dict) else value:
                ruin(item)
            value.clear()

    for value in (game.moves(), game.moves(0), game.deciding, game.position(), game.view(0)):
        ruin(value)
    assert (game.moves(), game.position(), game.view(0)) == before


def test_numpy_integers_and_strings_serve_as_pythons():
    one, two = np.int64(1), np.uint8(2)
    game = Game.new(two, seed=np.int64(7), turn_limit=np.int32(50), maps=list(np.array(["A", "0"])))
    assert game.to_json() == Game.new(2, seed=7, turn_limit=50, maps=["A", "0"]).to_json()
    game.play(np.array(texts(game, one))[0], one)
    assert game.view(one) == game.view(1)
    assert game.redeal(one, two).to_json() == game.redeal(1, 2).to_json()
    given = table(seat(money=two, hand=[np.int64(401)]), to_move=one)
    assert given.to_json() == table(seat(money=2, hand=[401]), to_move=1).to_json()


def test_a_numpy_value_that_is_no_whole_number_is_named():
    for seed in (np.float64(1), np.array([1, 2])):
        with pytest.raises(ValueError, match=r"^seed: "):
            Game.new(2, seed=seed)


def test_a_subclass_stays_itself():
    game = finish_set_up(House.new(2, seed=1))
    made = [House.from_json(game.to_json()), House.from_position(game.position())]
    made += [game, game.copy(), game.redeal(0, 1), pickle.loads(pickle.dumps(game))]
    assert [one.leader() for one in made] == [1] * 6


def test_a_subclass_keeps_its_own_attributes_in_copies():
    game = House.new(2, seed=1)
    game.name = "Friday"
    for other in (
        game.copy(),
        copy.deepcopy(game),
        game.redeal(0, 1),
        pickle.loads(pickle.dumps(game)),
    ):
        assert other.name == "Friday"


def test_the_examples_in_the_docstrings_run():
    result = doctest.testmod(arknova.game)
    assert result.attempted and not result.failed


def quoted(text):
    return re.findall(r"`([^`\n]+)`", text)


def test_the_manual_names_every_member_and_every_key_of_a_position():
    manual = (DOCS / "python.md").read_text(encoding="utf-8")
    members = [name for name in vars(Game) if not name.startswith("_")]
    assert [name for name in members if f"ame.{name}" not in manual] == []
    position, named = table().position(), quoted((DOCS / "formats.md").read_text(encoding="utf-8"))
    assert set(position) <= set(reading.KEYS) <= set(named)
    assert set(position["players"][0]) <= set(reading_player.KEYS) <= set(named)


def rows(heading):
    text = (DOCS / "moves.md").read_text(encoding="utf-8").split(f"\n## {heading}\n")[1]
    lines = text.split("\n## ")[0].splitlines()
    return [line.strip("|").split("|") for line in lines if line.startswith("| `")]


def documented_decisions():
    """For each kind: its values, the verbs of its moves, and whether free moves may join."""
    found = {}
    for kinds, moves in rows("Decisions"):
        verbs = set(quoted(moves)) | ({"action"} if "action" in moves else set())
        if moves.strip() == "the tile":
            verbs = set(quoted(kinds))
        for kind, free, values in re.findall(r"`([^`]+)`( †)?(?: \(([^)]*)\))?", kinds):
            found[kind] = set(quoted(values)), verbs | (FREE_VERBS if free else set())
    return found


def about_to_play(animal):
    """A zoo that meets every condition of the rarest abilities, with two rivals tied ahead."""
    zoo = seat(
        "animals",
        money=99,
        hand=[animal],
        upgraded=["animals"],
        animals=[457, 404],
        sponsors=[219],
        partner_zoos=["africa", "asia", "europe"],
        buildings=[building("enclosure-5", "d3 d4 e2 e3 e4")],
        final_cards=[1, 2],
    )
    game = table(zoo, *[seat(appeal=50, conservation=20, hand=[card]) for card in (401, 402)])
    play(game, "animals", f"play {animal}")
    return game


def test_decisions_moves_and_events_are_those_that_the_manual_lists():
    decisions, met, kinds = documented_decisions(), set(), set()
    spellings = {text.split()[0] for row in rows("Moves") for text in quoted(row[0])}
    games = [Game.from_position(rich_position(random.Random(seed))) for seed in range(150)]
    games += [Game.new(2, seed=1, maps=way) for way in ("deal", "draft")]
    games += [about_to_play(animal) for animal in (409, 432, 451, 456, 458, 485) * 3]
    claiming = table(seat("association", map="9", animals=[401, 402]), base_projects=[103])
    play(claiming, "association", "support 103 2", "uncover 3", "resolve continent-marker")
    games += [claiming, Game.new(2, seed=1, marine_worlds=True)]
    games += [Game.from_position(expanded_position(random.Random(seed))) for seed in range(100)]
    lengths = [150] * len(games)
    for path in sorted(CASES.glob("*.jsonl")):
        for case in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
            for game in [Game.from_position(case["position"]) for _ in range(2)]:
                if game.why_not(case["opening"]) is None:
                    games.append(game)
                    lengths.append(8)
                    game.play(case["opening"])
    for seed, game in enumerate(games):
        chance = random.Random(seed)
        state = arknova.game.state_of(game)
        for _ in range(lengths[seed]):
            if game.over:
                break
            asked = state.step().describe()
            values, verbs = decisions[asked["kind"]]
            met.add(asked["kind"])
            assert values <= set(asked), asked
            if state.players[game.seat].upgraded == 0b11111:
                break  # only a position made by hand leads here, where an upgrade is `done`
            assert {move.verb for move in game.moves()} <= verbs & {*spellings, "action"}, asked
            events = game.play(eager_move(chance, game.moves()), record=True)
            kinds.update(event["kind"] for event in events)
    assert met == set(decisions) == set(decision_kinds(FULL.decisions))
    assert kinds <= set(KINDS)
