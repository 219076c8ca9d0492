"""Games of the network against itself, recorded for learning."""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from arknova.bots.evaluation.prospects import ALL_KNOWN, Known
from arknova.bots.network import Floats, Network
from arknova.bots.search.judging import share_of_win
from arknova.bots.search.rollout import quick_search
from arknova.bots.search.turn import Line, cards_in_sight
from arknova.engine.editions import BASE, FULL
from arknova.engine.model.chance import Chance
from arknova.engine.model.moves import END_TURN, Move
from arknova.engine.model.names import ANIMALS, ASSOCIATION, BUILD, CARDS, SPONSORS
from arknova.engine.model.state import State
from arknova.engine.rules.flow import loop
from arknova.engine.rules.tracks import score
from arknova.game import Game, state_of
from arknova.lab.training.forks import ForkRecorder, Forks
from arknova.lab.training.inputs import inputs_of

Stage = Literal["early", "later", "forks"]

# Measurements use small seeds, so training keeps to large ones.
FIRST_SEED = 10**12
# Solo games are short and free of a rival's luck, so a young network learns most from them.
PLAYER_COUNTS: dict[Stage, tuple[int, ...]] = {
    "early": (1,) * 28 + (2,) * 4,
    "later": (1,) * 8 + (2,) * 14 + (3, 4),
    "forks": (1,) * 16 + (2,) * 10 + (3, 4),
}
TURN_LIMIT = 50
# The share of base games, and of the others the share with Marine Worlds. The rest are on new maps.
BASE_GAMES = 0.3
MARINE_WORLDS = 0.85
# Often all play on one of these.
SHARED_MAPS = ("A", "0")
# A choice is now and then drawn by lot, the more likely the better it seems.
EXPLORING = 0.08
TEMPERATURE = 1.5
LASTING_CHOICES = ("upgrade", "uncover", "money", "reputation", "partner-zoo", "building", "draw")
# These set a zoo's course. What is never tried stays undervalued, so their lot is nearly blind.
COURSES = ("upgrade", "uncover", "draft")
COURSE_EXPLORING = 0.3
COURSE_TEMPERATURE = 8.0
# One upgrade by lot is then played by a bot that has never learnt to use it. So a share of the
# seats must keep to a whole order of upgrades, mostly one with Build, which the prices underrate.
PLANNED = 0.2
PLANS = (
    (BUILD,), (BUILD, ANIMALS), (ANIMALS, BUILD), (ASSOCIATION, BUILD), (CARDS, BUILD),
    (ANIMALS, ASSOCIATION, BUILD), (CARDS, ANIMALS), (SPONSORS, ANIMALS),
)  # fmt: skip
# The share of searches whose best lines are played on and compared. It is twice as high in a solo
# game, where a fork costs half as much, and half as high for the later decisions of a line.
FORKING: dict[Stage, float] = {"early": 0.0, "later": 0.1, "forks": 0.6}


@dataclass
class Track:
    """One seat's positions in the order of play.

    From each to the next, `rounds` pass and `rewards` are gained; the last leads to `margin`.
    """

    inputs: NDArray[np.uint8]
    estimates: Floats
    rounds: Floats
    rewards: Floats
    margin: float
    won: float


@dataclass
class Outcome:
    tracks: list[Track]
    forks: Forks
    players: int
    turns: float
    # In a solo game, the score less the starting appeal.
    solo_gain: int


@dataclass
class _Recorder:
    seat: int
    rows: list[NDArray[np.uint8]] = field(default_factory=list)
    estimates: list[float] = field(default_factory=list)
    turns: list[int] = field(default_factory=list)
    rewards: list[float] = field(default_factory=list)

    def add(self, state: State, known: Known) -> None:
        row, estimate = inputs_of(state, self.seat, known)
        if not self.rows or not np.array_equal(self.rows[-1], row):
            self.rows.append(row)
            self.estimates.append(estimate)
            self.turns.append(state.turn)
            self.rewards.append(0.0)

    def track(self, end: State) -> Track:
        rivals = [score(player) for player in end.players if player.seat != self.seat]
        rounds = np.diff([*self.turns, end.turn]) / len(end.players)
        return Track(
            np.stack(self.rows),
            np.array(self.estimates, np.float32),
            rounds.astype(np.float32),
            np.array(self.rewards, np.float32),
            score(end.players[self.seat]) - max(rivals, default=0),
            share_of_win(end, self.seat),
        )


def _deal(seed: int, players: int, chance: Chance) -> State:
    expanded = chance.below(100) >= 100 * BASE_GAMES
    marine_worlds = expanded and chance.below(100) < 100 * MARINE_WORLDS
    pool = list(FULL.maps if expanded else BASE.maps)
    if expanded and not marine_worlds:
        pool = [name for name in pool if name not in BASE.maps]
    maps = chance.shuffle(pool)[:players]
    return state_of(
        Game.new(
            players,
            seed,
            maps=[maps[0]] * players if maps[0] in SHARED_MAPS and chance.below(2) else maps,
            rules="kurzregel" if chance.below(12) == 0 else "published",
            peaceful=chance.below(12) == 0,
            start_appeal=10 * chance.below(3),
            turn_limit=TURN_LIMIT,
            marine_worlds=marine_worlds,
        )
    )


def _explores(state: State, chance: Chance) -> bool:
    share = COURSE_EXPLORING if state.legal[0].verb in COURSES else EXPLORING
    return chance.below(1000) < 1000 * share


def _by_lot(lines: list[Line], chance: Chance) -> Line:
    temperature = COURSE_TEMPERATURE if lines[0].moves[0].verb in COURSES else TEMPERATURE
    weights = [math.exp((line.value - lines[0].value) / temperature) for line in lines]
    left = sum(weights) * chance.below(10**6) / 10**6
    for line, weight in zip(lines, weights, strict=True):
        left -= weight
        if left < 0:
            return line
    return lines[0]


class _SelfPlay:
    def __init__(self, network: Network, seed: int, stage: Stage) -> None:
        counts = PLAYER_COUNTS[stage]
        self.chance = Chance(-seed * 3)
        self.state = _deal(seed, counts[self.chance.below(len(counts))], self.chance)
        self.forking = FORKING[stage] * (2 if self.state.options.solo else 1)
        self.search = quick_search(network.values)
        self.recorders = [_Recorder(player.seat) for player in self.state.players]
        self.forks = ForkRecorder(network)
        self.plans = [self._draw_plan() for _ in self.state.players]
        # What the next search is to do, where a line was left for that.
        self.explore = self.fork = False

    def _draw_plan(self) -> tuple[int, ...]:
        planned = self.chance.below(1000) < 1000 * PLANNED
        return PLANS[self.chance.below(len(PLANS))] if planned else ()

    def _planned_move(self) -> Move | None:
        """The next upgrade of the deciding seat's plan, if it may be taken now."""
        upgrades = {move.value: move for move in self.state.legal if move.verb == "upgrade"}
        plan = self.plans[self.state.seat]
        return next((upgrades[action] for action in plan if action in upgrades), None)

    def run(self) -> Outcome:
        state = self.state
        while not state.over:
            turn, had_break = state.turn, state.in_break or not state.turn
            if state.legal == [END_TURN]:
                self._end_turn()
            else:
                self._follow()
            if had_break and state.turn != turn:
                for recorder in self.recorders:
                    recorder.add(state, ALL_KNOWN)
        players = len(state.players)
        gain = score(state.players[0]) - state.options.start_appeal
        tracks = [recorder.track(state) for recorder in self.recorders]
        return Outcome(tracks, self.forks.forks(), players, state.turn / players, gain)

    def _end_turn(self) -> None:
        """The mover learns from this position, and so does whoever is next."""
        state = self.state
        for seat in {state.to_move, (state.to_move + 1) % len(state.players)}:
            self.recorders[seat].add(state, ALL_KNOWN)
        loop.play(state, state.seat, END_TURN)

    def _follow(self) -> None:
        """Search, and play the line until it sees a card.

        As in a rollout, the game is not dealt afresh: the cards that a line draws count as blanks.
        """
        state, seat = self.state, self.state.seat
        explore, fork = self.explore or _explores(state, self.chance), self.fork or self._forks(1)
        self.explore = self.fork = False
        known = cards_in_sight(state, seat)
        lines = self.search.lines(state, seat, known, self.search.options(state, seat, known))
        line = lines[0]
        if fork:
            self.forks.add(state, seat, known, lines)
        if (planned := self._planned_move()) is not None:
            line = self.search.lines(state, seat, known, [planned])[0]
        elif explore:
            line = _by_lot(lines, self.chance)
        if explore or planned is not None:
            self._make_up_for(seat, lines[0].value - line.value)
        reveals = state.reveals
        if line.end.reveals != reveals and not line.end.over and line.end.turn == state.turn:
            self.recorders[seat].add(line.end, known)  # as the search saw it, with blank cards
        for index, move in enumerate(line.moves):
            if state.seat != seat or state.reveals != reveals or move not in state.legal:
                return
            if move is END_TURN:
                self._end_turn()
                return
            if index and len(state.legal) > 1 and self._thinks_again():
                return
            loop.play(state, seat, move)

    def _thinks_again(self) -> bool:
        verb = self.state.legal[0].verb
        self.explore = verb in LASTING_CHOICES and _explores(self.state, self.chance)
        self.fork = self._forks(2 if verb in COURSES else 0.5)
        return self.explore or self.fork or self._planned_move() is not None

    def _forks(self, weight: float) -> bool:
        return self.chance.below(1000) < 1000 * weight * self.forking

    def _make_up_for(self, seat: int, regret: float) -> None:
        """What exploring costs must not count against the positions before it."""
        for recorder in self.recorders:
            if recorder.rewards:
                rivals = len(self.recorders) - 1
                recorder.rewards[-1] += regret if recorder.seat == seat else -regret / rivals


def play_games(network: Network, numbers: range, stage: Stage) -> list[Outcome]:
    return [_SelfPlay(network, FIRST_SEED + number, stage).run() for number in numbers]
