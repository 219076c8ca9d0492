"""The first stage: fitting the teacher to the results of games by TD(λ), and to their forks."""

from __future__ import annotations

import copy
from typing import Any

import numpy as np
import torch

from arknova.bots.network import POINTS, SOLO_INPUT, Floats, Forecast, Network
from arknova.lab.training.inputs import all_inputs
from arknova.lab.training.model import BATCH, Model
from arknova.lab.training.rounds import Round
from arknova.lab.training.selfplay import Track

# How much of a return comes from beyond the next round. A margin is so noisy that a network which
# has learnt the basics plays better for a small share.
LAMBDA = 0.5
EARLY_LAMBDA = 0.7
LAMBDA_OF_ROUNDS = 0.6
LAMBDA_OF_WINNING = 0.9
# The weights are drawn towards those of the start, so that what it had learnt is not forgotten.
WEIGHT_DECAY = 0.1
AVERAGING = 0.0005
# Beside the tracks. A fork's differences hold far less luck than a return.
FORK_WEIGHT = 15.0


def returns(track: Track, values: Floats, last: float, trace: float, rewards: Floats) -> Floats:
    """The λ-return of each position, from the network's present `values` and the result."""
    mixes, gains, ahead = (trace**track.rounds).tolist(), rewards.tolist(), values.tolist()
    found = [0.0] * len(ahead)
    found[-1] = gains[-1] + last
    for row in range(len(ahead) - 2, -1, -1):
        found[row] = gains[row] + ahead[row + 1] + mixes[row] * (found[row + 1] - ahead[row + 1])
    return np.array(found, np.float32)


def targets(network: Network, tracks: list[Track], trace: float) -> tuple[Forecast, Forecast]:
    """For each position, what the network foresees and what it should."""
    present, right = [], []
    for track in tracks:
        now = network.predict(track.inputs, track.estimates)
        against_rivals = 1 - track.inputs[:, network.inputs.index(SOLO_INPUT)]
        present.append(now)
        right.append(
            Forecast(
                returns(track, now.margins, track.margin, trace, track.rewards),
                returns(track, now.chances, track.won, LAMBDA_OF_WINNING, 0 * track.rewards),
                returns(track, now.rounds, 0, LAMBDA_OF_ROUNDS, track.rounds * against_rivals),
            )
        )
    joined = Forecast.join(right)
    return Forecast.join(present), joined._replace(chances=joined.chances.clip(0, 1))


class Learner:
    """Games are played by an average of its last weights."""

    def __init__(self, seed: int, start: Network | None = None) -> None:
        self.model = Model(seed, start)
        self.average = copy.deepcopy(self.model)
        self.anchor = [torch.zeros_like(weights) for weights in self.model.parameters()]
        self.optimizer = torch.optim.Adam(self.model.parameters(), fused=True)
        (self.times,) = np.char.startswith(all_inputs(), "time.").nonzero()
        self.steps = 0
        self.had_a_start = start is not None

    def network(self) -> Network:
        return self.average.network()

    def learn(self, lesson: Round, rate: float, trace: float, random: np.random.Generator) -> float:
        """One pass over `lesson`. Returns the error in points, measured before each step."""
        tracks, forks = lesson
        inputs, estimates = lesson.positions()
        times = inputs[:, self.times].astype(np.float32)
        if not self.steps:
            self.model.scale_to(inputs, keep_values=self.had_a_start)
            self.average.load_state_dict(self.model.state_dict())
            if self.had_a_start:
                self.anchor = [weights.detach().clone() for weights in self.model.parameters()]
            present, results = targets(self.network(), tracks, 1.0)
            self._fit_clock(times, results.margins - present.margins)
        judge = self.network()
        present, right = targets(judge, tracks, trace)
        self._fit_clock(times, right.margins - present.margins)
        later, errors = forks.a_round_later(judge), []
        for rows, some in lesson.batches(len(inputs) // BATCH + 1, random):
            losses = self.model.losses(inputs[rows], estimates[rows], right.take(rows))
            fork_loss = self.model.fork_loss(forks.take(some), later.take(some))
            self._step(sum(losses) + FORK_WEIGHT * fork_loss, rate)
            errors.append(float(losses[0].detach()))
        return POINTS * float(np.sqrt(np.mean(errors)))

    def _fit_clock(self, times: Floats, errors: Floats) -> None:
        """Fit what the time alone explains, first and exactly.

        Otherwise the network would blame it on all that grows with time, and shun growing.
        """
        gram = (times.T @ times).astype(np.float64) + 10 * np.eye(len(self.times))
        change = torch.from_numpy(np.linalg.solve(gram, times.T @ errors)).float()
        self.model.clock[self.times] += change
        self.average.clock.copy_(self.model.clock)

    def _step(self, loss: Any, rate: float) -> None:
        self.model.descend(self.optimizer, loss, rate)
        self.steps += 1
        with torch.no_grad():
            for averaged, new, anchor in zip(
                self.average.parameters(), self.model.parameters(), self.anchor, strict=True
            ):
                new.lerp_(anchor, rate * WEIGHT_DECAY)
                averaged.lerp_(new, max(AVERAGING, 5 / (self.steps + 5)))

    def state(self) -> dict[str, Any]:
        return {
            "model": self.model.state_dict(),
            "average": self.average.state_dict(),
            "optimizer": self.optimizer.state_dict(),
            "anchor": self.anchor,
            "steps": self.steps,
            "had_a_start": self.had_a_start,
        }

    def restore(self, state: dict[str, Any]) -> None:
        self.model.load_state_dict(state["model"])
        self.average.load_state_dict(state["average"])
        self.optimizer.load_state_dict(state["optimizer"])
        self.anchor = state["anchor"]
        self.steps, self.had_a_start = state["steps"], state["had_a_start"]
