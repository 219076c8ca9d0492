"""Looking beyond this turn: the best lines are played on in guessed worlds."""

from __future__ import annotations

from dataclasses import dataclass

from arknova.bots.inner.prospects import ALL_KNOWN
from arknova.bots.inner.search import Line, Search, cards_in_sight
from arknova.bots.network import Network
from arknova.engine.chance import Chance
from arknova.engine.flow import loop
from arknova.engine.moves import END_TURN
from arknova.engine.state import State
from arknova.engine.views.redeal import redeal


def follow(state: State, seat: int, line: Line) -> None:
    """Play `line` until it has seen a card, another seat decides, or only `end-turn` is left."""
    reveals = state.reveals
    for move in line.moves:
        if state.reveals != reveals or move not in loop.moves_of(state, seat):
            return
        if move is END_TURN:
            return
        loop.play(state, seat, move)


@dataclass
class _Trial:
    line: Line
    total: float = 0.0
    worlds: int = 0

    def value(self, level: float) -> float:
        """The rollouts' mean, drawn towards the first impression while they are few.

        `level` is by how much rollouts exceed first impressions on average.
        """
        return (self.total + TRUST * (self.line.value + level)) / (self.worlds + TRUST)


# In rollouts: how much the network's own value of a line counts.
TRUST = 1.5
MOST_WORLDS = 16


@dataclass(frozen=True)
class Lookahead:
    """`positions` limits the search; it has never anything to do with the clock."""

    network: Network
    positions: int
    lines: int = 5
    margin: float = 3.0
    # By number of players: how many of its own further turns a rollout covers.
    own_turns: tuple[int, ...] = (0, 3, 2, 1, 1)

    def rank(self, state: State, seat: int, lines: list[Line], chance: Chance) -> list[Line]:
        """`lines`, which come best first, in the order that the rollouts give them."""
        trials = [
            _Trial(one) for one in lines[: self.lines] if one.value > lines[0].value - self.margin
        ]
        search = Search(self.network.values, breadth=2, width=1, margin=2.0)
        dropped: list[Line] = lines[len(trials) :]
        for worlds in range(1, MOST_WORLDS + 1):
            if len(trials) == 1 or search.positions >= self.positions:
                break
            world = redeal(state, seat, chance.next_seed())
            for trial in trials:
                trial.total += self._rollout(world.copy(), seat, trial.line, search)
                trial.worlds += 1
            level = sum(trial.total / worlds - trial.line.value for trial in trials) / len(trials)
            trials.sort(key=lambda trial: -trial.value(level))
            while trials[-1].value(level) < trials[0].value(level) - 3.5 / worlds**0.5:
                dropped.insert(0, trials.pop().line)
        return [trial.line for trial in trials] + dropped

    def _rollout(self, state: State, seat: int, line: Line, search: Search) -> float:
        """The value a few turns after `line`, less the luck of this seat's own draws."""
        players = len(state.players)
        to_next = (seat - state.to_move - 1) % players + 1 if state.turn else seat + 1
        last_turn = state.turn + to_next + players * (self.own_turns[players] - 1)
        luck = 0.0
        planned: float | None = None
        turn, reveals = state.turn, state.reveals
        if state.to_move == seat and state.turn and not state.in_break:
            planned = line.value
        follow(state, seat, line)
        while not state.over:
            mover = state.seat
            if len(state.legal) > 1:
                known = cards_in_sight(state, mover)
                line = search.lines(state, mover, known, search.options(state, mover, known))[0]
                if state.turn >= last_turn and mover == seat:
                    return line.value - luck
                if state.turn != turn:
                    turn, reveals = state.turn, state.reveals
                    planned = line.value if mover == seat else None
                if line.moves[0] is not END_TURN:
                    follow(state, mover, line)
                    continue
            if state.legal[0] is END_TURN and planned is not None:
                if state.reveals != reveals:
                    luck += self.network.values([state], seat, ALL_KNOWN)[0] - planned
                planned = None
            loop.play(state, mover, state.legal[0])
        return self.network.values([state], seat, ALL_KNOWN)[0] - luck
