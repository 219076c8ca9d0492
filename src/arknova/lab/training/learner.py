"""Fitting the network to recorded games by TD(λ), with PyTorch."""

from __future__ import annotations

import copy
from typing import Any

import numpy as np
import torch

from arknova.bots.inner.sheet import INPUTS
from arknova.bots.network import POINTS, POINTS_FOR_WINNING, TIME_INPUTS, Floats, Network
from arknova.lab.training.forks import MOST_LINES, NOT_OVER, Forks
from arknova.lab.training.selfplay import Track

HIDDEN = (128, 32)
BATCH = 512
# How much of a return comes from beyond the next round: for the margin, and for the win.
LAMBDA = 0.7
LAMBDA_OF_WINNING = 0.9
# A fork's error counts so many times a track's.
FORK_WEIGHT = 30.0
WEIGHT_DECAY = 0.3
AVERAGING = 0.006
# An input that is seldom set, such as a card in hand, is learnt slowly, or it would learn luck.
RARE_BELOW = 0.08
RARE_SCALE = 0.3


def returns(track: Track, values: Floats, last: float, trace: float, rewards: Floats) -> Floats:
    """The λ-return of each position, from the network's present `values` and the result."""
    mixes, gains, ahead = (trace**track.rounds).tolist(), rewards.tolist(), values.tolist()
    found = [0.0] * len(ahead)
    found[-1] = gains[-1] + last
    for row in range(len(ahead) - 2, -1, -1):
        found[row] = gains[row] + ahead[row + 1] + mixes[row] * (found[row + 1] - ahead[row + 1])
    return np.array(found, np.float32)


class Learner:
    """It starts as the hand-made estimate. Games are played by an average of its last weights."""

    def __init__(self, seed: int) -> None:
        torch.set_num_threads(1)
        torch.manual_seed(seed)
        first, second = HIDDEN
        self.model = torch.nn.Sequential(
            torch.nn.Linear(INPUTS, first),
            torch.nn.ReLU(),
            torch.nn.Linear(first, second),
            torch.nn.ReLU(),
            torch.nn.Linear(second, 3),
        )
        with torch.no_grad():
            self.model[0].weight *= 0.5
        torch.nn.init.zeros_(self.model[4].weight)
        torch.nn.init.zeros_(self.model[4].bias)
        self.average = copy.deepcopy(self.model)
        self.optimizer = torch.optim.AdamW(
            self.model.parameters(), weight_decay=WEIGHT_DECAY, fused=True
        )
        self.clock = np.zeros(TIME_INPUTS, np.float32)
        self.mean = torch.zeros(INPUTS)
        self.scale = torch.ones(INPUTS)
        self.steps = 0
        self.has_learnt = False

    def network(self) -> Network:
        """The averaged weights, with the inputs' scaling folded into the first layer."""
        first, second, third = self.average[0], self.average[2], self.average[4]
        w1 = first.weight.T * self.scale[:, None]
        tensors = {
            "w1": w1, "b1": first.bias - self.mean @ w1,
            "w2": second.weight.T, "b2": second.bias,
            "w3": third.weight.T, "b3": third.bias, "clock": torch.from_numpy(self.clock),
        }  # fmt: skip
        return Network({name: tensor.detach().numpy().copy() for name, tensor in tensors.items()})

    def learn(
        self, tracks: list[Track], forks: Forks, rate: float, random: np.random.Generator
    ) -> tuple[float, float]:
        """One pass over both. Returns their errors in points, measured before each step."""
        inputs = np.concatenate([track.inputs for track in tracks])
        estimates = np.concatenate([track.estimates for track in tracks])
        if not self.steps:
            self._scale_to(inputs)
        times = inputs[:, :TIME_INPUTS].astype(np.float32)
        if not self.steps:
            self._fit_clock(times, self._targets(tracks, 1.0)[2])
        margins, wins, errors_before = self._targets(tracks, LAMBDA)
        self._fit_clock(times, errors_before)
        estimates = estimates + times @ self.clock
        for group in self.optimizer.param_groups:
            group["lr"] = rate
        lessons = self._lessons(forks)
        steps = len(inputs) // BATCH + 1
        errors = []
        for rows, some_forks in zip(
            np.array_split(random.permutation(len(inputs)), steps),
            np.array_split(random.permutation(len(forks.lines)), steps),
            strict=True,
        ):
            error, surprise = self._track_loss(
                inputs[rows], estimates[rows], margins[rows], wins[rows]
            )
            misjudged = self._fork_loss(*(column[some_forks] for column in lessons))
            self._step(error + surprise + FORK_WEIGHT * misjudged)
            errors.append((float(error.detach()), float(misjudged.detach())))
        on_tracks, on_forks = POINTS * np.sqrt(np.mean(errors, 0))
        return float(on_tracks), float(on_forks)

    def start_from(self, network: Network) -> None:
        """Go on from finished weights."""
        with torch.no_grad():
            for number, layer in enumerate(self.model[::2], 1):
                layer.weight.copy_(torch.from_numpy(network.weights[f"w{number}"]).T)
                layer.bias.copy_(torch.from_numpy(network.weights[f"b{number}"]))
        self.average.load_state_dict(self.model.state_dict())
        self.clock = network.weights["clock"].copy()
        self.has_learnt = True

    def _fit_clock(self, times: Floats, errors: Floats) -> None:
        """Fit what the time alone explains, first and exactly.

        Otherwise the network would blame it on all that grows with time, and shun growing.
        """
        gram = (times.T @ times).astype(np.float64) + 10 * np.eye(TIME_INPUTS)
        self.clock += np.linalg.solve(gram, times.T @ errors).astype(np.float32)

    def _scale_to(self, inputs: Any) -> None:
        self.mean = torch.from_numpy(inputs.mean(0, dtype=np.float32))
        self.scale = torch.from_numpy(1 / np.maximum(1, 2 * inputs.std(0, dtype=np.float32)))
        self.scale[torch.from_numpy((inputs > 0).mean(0) < RARE_BELOW)] *= RARE_SCALE
        if self.has_learnt:
            with torch.no_grad():
                self.model[0].bias += self.model[0].weight @ self.mean
                self.model[0].weight /= self.scale
            self.average.load_state_dict(self.model.state_dict())

    def _targets(self, tracks: list[Track], trace: float) -> tuple[Floats, Floats, Floats]:
        """The returns of margin and win, and by how much the first exceed the present values."""
        network, margins, wins, errors = self.network(), [], [], []
        for track in tracks:
            values, chances = network.predict(track.inputs, track.estimates)
            margins.append(returns(track, values, track.margin, trace, track.rewards))
            errors.append(margins[-1] - values)
            wins.append(returns(track, chances, track.won, LAMBDA_OF_WINNING, 0 * track.rewards))
        return np.concatenate(margins), np.concatenate(wins).clip(0, 1), np.concatenate(errors)

    def _lessons(self, forks: Forks) -> tuple[Any, ...]:
        """By line: inputs, estimate, margin and chance a round later, and if it is real."""
        later = forks.inputs[:, :, 1].reshape(-1, INPUTS), forks.estimates[:, :, 1].ravel()
        margins, chances = (row.reshape(forks.won.shape) for row in self.network().predict(*later))
        over = forks.won != NOT_OVER
        inputs = forks.inputs[:, :, 0]
        return (
            inputs,
            forks.estimates[:, :, 0] + inputs[..., :TIME_INPUTS].astype(np.float32) @ self.clock,
            np.where(over, forks.estimates[:, :, 1], margins),
            np.where(over, forks.won, chances),
            np.arange(MOST_LINES) < forks.lines[:, None],
        )

    def _predict(self, inputs: Any, estimates: Floats) -> tuple[Any, Any]:
        """The margins in tens of points, and the log odds to win."""
        out = self.model((torch.from_numpy(inputs).float() - self.mean) * self.scale)
        margins = torch.from_numpy(estimates) / POINTS + out[..., 0]
        return margins, margins.detach() * torch.nn.functional.softplus(out[..., 1]) + out[..., 2]

    def _track_loss(
        self, inputs: Any, estimates: Floats, margins: Floats, wins: Floats
    ) -> tuple[Any, Any]:
        predicted, odds = self._predict(inputs, estimates)
        return (
            torch.nn.functional.mse_loss(predicted, torch.from_numpy(margins) / POINTS),
            torch.nn.functional.binary_cross_entropy_with_logits(odds, torch.from_numpy(wins)),
        )

    def _fork_loss(
        self, inputs: Any, estimates: Floats, margins: Floats, wins: Floats, real: Any
    ) -> Any:
        """Only the differences within a fork count: what its lines share is luck."""
        predicted, odds = self._predict(inputs, estimates)
        counts = torch.from_numpy(real).float()
        missed = counts * torch.stack(
            [
                predicted - torch.from_numpy(margins) / POINTS,
                (odds.sigmoid() - torch.from_numpy(wins)) * POINTS_FOR_WINNING / POINTS,
            ]
        )
        shared = missed.sum(-1, keepdim=True) / counts.sum(-1, keepdim=True)
        return (counts * (missed - shared) ** 2).sum() / counts.sum().clamp(min=1)

    def _step(self, loss: Any) -> None:
        self.optimizer.zero_grad()
        loss.backward()
        self.optimizer.step()
        self.steps += 1
        with torch.no_grad():
            for averaged, new in zip(
                self.average.parameters(), self.model.parameters(), strict=True
            ):
                averaged.lerp_(new, max(AVERAGING, 5 / (self.steps + 5)))

    def state(self) -> dict[str, Any]:
        return {
            "model": self.model.state_dict(),
            "average": self.average.state_dict(),
            "optimizer": self.optimizer.state_dict(),
            "clock": torch.from_numpy(self.clock),
            "mean": self.mean,
            "scale": self.scale,
            "steps": self.steps,
            "has_learnt": self.has_learnt,
        }

    def restore(self, state: dict[str, Any]) -> None:
        self.model.load_state_dict(state["model"])
        self.average.load_state_dict(state["average"])
        self.optimizer.load_state_dict(state["optimizer"])
        self.clock, self.has_learnt = state["clock"].numpy(), state["has_learnt"]
        self.mean, self.scale, self.steps = state["mean"], state["scale"], state["steps"]
