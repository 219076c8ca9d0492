import io
import json
import pickle
from pathlib import Path

import numpy as np
import pytest

from arknova import Game
from arknova.bots.evaluation.prospects import ALL_KNOWN
from arknova.bots.features.position import Layout
from arknova.bots.network import Network, shipped
from arknova.game import state_of

ROOT = Path(__file__).parents[2]
STATE = state_of(Game.from_position({"players": [{"hand": [401, 428], "money": 9}, {"map": "3"}]}))


def value(network):
    return network.values([STATE], 0, ALL_KNOWN)[0]


def stored(network, **changes):
    arrays = {"version": 2, "origin": "{}", "inputs": network.inputs, **network.weights}
    file = io.BytesIO()
    np.savez(file, **arrays | changes)
    file.seek(0)
    return file


def test_weights_survive_saving_and_pickling():
    network, file = Network(shipped().inputs, shipped().weights, {"seed": 3}), io.BytesIO()
    value(network)
    network.save(file)
    assert file.tell() < 5_000_000
    file.seek(0)
    for again in Network.load(file), pickle.loads(pickle.dumps(network)):
        assert (again.digest, again.origin) == (network.digest, {"seed": 3})


def test_weights_of_version_1_give_the_released_forecasts():
    network = Network.load(ROOT / "weights" / "base-game.npz")
    assert np.load(ROOT / "weights" / "base-game.npz")["version"] == 1
    games = json.loads((ROOT / "tests/samples/bots/release.json").read_text())["games"]
    for position in games[1]["positions"].values():
        row = np.frombuffer(bytes.fromhex(position["inputs"]), np.uint8)
        given = row[None], np.float32([position["estimate"]])
        exact, rounded = network.predict_with_numpy(*given), network.predict(*given)
        assert np.concatenate(exact) == pytest.approx(position["forecast"], abs=1e-3)
        assert np.concatenate(rounded) == pytest.approx(position["forecast"], abs=2e-2)


@pytest.mark.parametrize(("first", "second"), [(1, 1), (70, 65)])
def test_layers_may_have_any_size(first, second):
    random, inputs = np.random.default_rng(0), shipped().inputs
    shapes = {"w1": (len(inputs), first), "b1": first, "w2": (first, second), "b2": second}
    shapes |= {"w3": (second, 4), "b3": 4, "clock": len(inputs)}
    network = Network(inputs, {name: random.normal(0, 0.05, to) for name, to in shapes.items()})
    given = random.integers(0, 2, (9, len(inputs)), np.uint8), np.zeros(9, np.float32)
    assert np.allclose(network.predict(*given), network.predict_with_numpy(*given), atol=1e-2)


def test_weights_are_loaded_by_name_not_by_place():
    backwards = shipped().arranged(shipped().inputs[::-1])
    assert value(Network.load(stored(backwards))) == value(shipped())


def test_an_input_that_the_weights_lack_counts_as_zero():
    row = shipped().inputs.index("hand.card:401")
    zeroed = {name: shipped().weights[name].copy() for name in ("w1", "clock")}
    zeroed["w1"][row] = zeroed["clock"][row] = 0
    without = shipped().arranged([name for name in shipped().inputs if name != "hand.card:401"])
    loaded = value(Network.load(stored(without)))
    assert loaded == pytest.approx(value(Network.load(stored(shipped(), **zeroed))), abs=1e-4)
    assert abs(loaded - value(shipped())) > 1e-3


def test_a_card_of_another_edition_is_no_mismatch():
    wider = shipped().arranged([*shipped().inputs, "hand.card:590"])
    assert value(Network.load(stored(wider))) == value(shipped())


@pytest.mark.parametrize("name", ["own.gold", "own.slot_1=swim", "hand.toy:401", "own.money>=3"])
def test_weights_for_an_input_that_does_not_exist_are_refused(name):
    with pytest.raises(ValueError, match=f"{name}.*does not exist"):
        Network.load(stored(shipped().arranged([*shipped().inputs, name])))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"version": 3}, "version 3"),
        ({"version": 1, "w1": np.zeros((9, 256))}, "other inputs"),
        ({"inputs": ["own.money"]}, "w1 has the shape"),
        ({"inputs": ["own.money"] * 2}, "twice"),
        ({"b3": np.full(4, np.nan)}, "b3 .* not finite"),
    ],
)
def test_weights_that_do_not_fit_are_refused(changes, cause):
    with pytest.raises(ValueError, match=cause):
        Network.load(stored(shipped(), **changes))


def test_every_position_has_the_same_inputs():
    others = [state_of(Game.new(players, 1, "deal")) for players in (1, 4)]
    names = Layout(STATE).names
    assert len(set(names)) == len(names)
    assert all(Layout(state).names == names for state in others)
