"""The network in PyTorch, as both stages of training fit it."""

from __future__ import annotations

from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from arknova.bots.network import (
    POINTS,
    SOLO_INPUT,
    TURNS_INPUT,
    Floats,
    Forecast,
    Network,
)
from arknova.bots.search.judging import HASTE, POINTS_FOR_WINNING
from arknova.lab.training.forks import MOST_LINES, Forks
from arknova.lab.training.inputs import all_inputs

HIDDEN = (256, 64)
BATCH = 512
# An input that is seldom set, such as a card in hand, is learnt slowly, or it would learn luck.
RARE_BELOW = 0.08
RARE_SCALE = 0.3
# A round is worth several points.
ROUNDS_WEIGHT = 8.0


class Model(torch.nn.Module):  # type: ignore[misc, unused-ignore]
    """It starts as the hand-made estimate, or as the network `start`, which has all inputs."""

    def __init__(self, seed: int, start: Network | None = None) -> None:
        super().__init__()
        names = all_inputs()
        self.solo_input, self.turns_input = names.index(SOLO_INPUT), names.index(TURNS_INPUT)
        torch.set_num_threads(1)
        torch.manual_seed(seed)
        first, second = HIDDEN
        self.layers = torch.nn.Sequential(
            torch.nn.Linear(len(names), first),
            torch.nn.ReLU(),
            torch.nn.Linear(first, second),
            torch.nn.ReLU(),
            torch.nn.Linear(second, 4),
        )
        self.mean = torch.nn.Buffer(torch.zeros(len(names)))
        self.scale = torch.nn.Buffer(torch.ones(len(names)))
        self.clock = torch.nn.Buffer(torch.zeros(len(names)))
        with torch.no_grad():
            self.layers[0].weight *= 0.5
            self.layers[4].weight.zero_()
            self.layers[4].bias.zero_()
            if start is not None:
                for number, layer in enumerate(self.layers[::2], 1):
                    layer.weight.copy_(torch.from_numpy(start.weights[f"w{number}"]).T)
                    layer.bias.copy_(torch.from_numpy(start.weights[f"b{number}"]))
                self.clock.copy_(torch.from_numpy(start.weights["clock"]))

    def scale_to(self, inputs: NDArray[np.uint8], *, keep_values: bool) -> None:
        """Centre and scale the inputs, once. Finished weights must `keep_values` through that."""
        self.mean = torch.from_numpy(inputs.mean(0, dtype=np.float32))
        self.scale = torch.from_numpy(1 / np.maximum(1, 2 * inputs.std(0, dtype=np.float32)))
        self.scale[torch.from_numpy((inputs > 0).mean(0) < RARE_BELOW)] *= RARE_SCALE
        if keep_values:
            with torch.no_grad():
                self.layers[0].bias += self.layers[0].weight @ self.mean
                self.layers[0].weight /= self.scale

    def network(self) -> Network:
        """The weights for playing, with the inputs' scaling folded into the first layer."""
        first, second, third = self.layers[::2]
        w1 = first.weight.T * self.scale[:, None]
        tensors = {
            "w1": w1, "b1": first.bias - self.mean @ w1,
            "w2": second.weight.T, "b2": second.bias,
            "w3": third.weight.T, "b3": third.bias, "clock": self.clock,
        }  # fmt: skip
        arrays = {name: tensor.detach().numpy().copy() for name, tensor in tensors.items()}
        return Network(all_inputs(), arrays)

    def forward(self, inputs: NDArray[np.uint8], estimates: Floats) -> tuple[Any, Any, Any]:
        """The margins in tens of points, the log odds to win, and the rounds left in tens."""
        floats = torch.from_numpy(inputs).float()
        out = self.layers((floats - self.mean) * self.scale)
        by_hand = torch.from_numpy(estimates) + floats @ self.clock
        margins = by_hand / POINTS + out[..., 0]
        odds = margins.detach() * torch.nn.functional.softplus(out[..., 1]) + out[..., 2]
        rounds = floats[..., self.turns_input] / 4 / POINTS + out[..., 3]
        return margins, odds, (1 - floats[..., self.solo_input]) * rounds

    def losses(
        self, inputs: NDArray[np.uint8], estimates: Floats, right: Forecast
    ) -> tuple[Any, Any, Any]:
        """Those of the margins, of the wins and of the rounds."""
        margins, odds, rounds = self(inputs, estimates)
        functional = torch.nn.functional
        return (
            functional.mse_loss(margins, torch.from_numpy(right.margins) / POINTS),
            functional.binary_cross_entropy_with_logits(odds, torch.from_numpy(right.chances)),
            ROUNDS_WEIGHT * functional.mse_loss(rounds, torch.from_numpy(right.rounds) / POINTS),
        )

    def fork_loss(self, forks: Forks, later: Forecast) -> Any:
        """Only the differences within a fork count: what its lines share is luck."""
        predicted, odds, left = self(forks.inputs[:, :, 0], forks.estimates[:, :, 0])
        real = torch.from_numpy(np.arange(MOST_LINES) < forks.lines[:, None]).float()
        missed = real * torch.stack(
            [
                predicted - torch.from_numpy(later.margins) / POINTS,
                (odds.sigmoid() - torch.from_numpy(later.chances)) * POINTS_FOR_WINNING / POINTS,
                (left - torch.from_numpy(later.rounds) / POINTS) * HASTE,
            ]
        )
        shared = missed.sum(-1, keepdim=True) / real.sum(-1, keepdim=True)
        return (real * (missed - shared) ** 2).sum() / real.sum().clamp(min=1)

    def descend(self, optimizer: Any, loss: Any, rate: float) -> None:
        for group in optimizer.param_groups:
            group["lr"] = rate
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
