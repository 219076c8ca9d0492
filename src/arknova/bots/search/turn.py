"""A search over the rest of one turn.

Every move tried is completed by habit to the end of the turn and judged there. The best few go on
to their next decision, so the cost is the sum of the choices, not their product.
"""

from __future__ import annotations

import gc
from collections.abc import Callable
from typing import Final, final

from arknova.bots.evaluation.prospects import ALL_KNOWN, Known
from arknova.bots.search.habits import candidates
from arknova.bots.search.priorities import PREPARING
from arknova.engine.model.moves import END_TURN, Move
from arknova.engine.model.player import Player
from arknova.engine.model.state import State
from arknova.engine.rules.flow.loop import moves_of, play
from arknova.engine.rules.flow.turn import EndTurn

# The values, for one seat, of games that are between two turns.
Judge = Callable[[list[State], int, Known], list[float]]

# Habit completes some actions far worse than others. For a selective search, in the order of
# `ACTIONS`: by how many margins a first move may lie behind, and a line behind that move's best.
MARGINS: Final = [1.4, 2.0, 0.7, 0.5, 1.4]
MARGINS_WITHIN: Final = [0.8, 1.6, 0.4, 0.8, 0.6]


@final
class Line:
    """`moves` lead to `state`, and habit leads on from there to `end`."""

    def __init__(self, moves: list[Move], state: State, options: list[Move]) -> None:
        self.moves: Final = moves
        self.state: Final = state
        self.options: Final = options  # at `state`; none if the turn is decided
        self.end = state
        self.value = 0.0
        # The seat's next choice after the first move, unless a card is drawn before it.
        self.second: Move | None = None


def cards_in_sight(state: State, seat: int) -> Known:
    numbers = [card.number for card in state.players[seat].hand]
    numbers.extend([card.number for card in state.players[seat].stored])
    numbers.extend([card.number for card in state.options.edition.base_projects])
    if state.active == seat:
        numbers.extend([card.number for card in state.offer])
        if not state.over and state.step().shows_discard:
            numbers.extend([move.value for move in state.legal if move.verb == "take"])
    if state.turn:
        numbers.extend([shown.number for shown in state.display if shown is not None])
    return Known(numbers)


def between_turns(state: State, turn: int) -> bool:
    """Whether the turn with that number has only its `end-turn` left, or is past."""
    return state.over or state.turn != turn or isinstance(state.step(), EndTurn)


def _decider(state: State, seat: int) -> int:
    return seat if state.players[seat].owed else state.seat


def finish_by_habit(state: State, seat: int, known: Known, turn: int) -> None:
    while not between_turns(state, turn):
        decider = _decider(state, seat)
        sight = known if decider == seat else ALL_KNOWN
        legal = moves_of(state, decider)
        play(state, decider, candidates(state, state.players[decider], legal, sight, 0)[0])


@final
class Search:
    """`breadth` limits the options of a decision, and `width` the lines kept for a first move.

    A first move is given up when its best line lies more than `margin` behind. A `selective` search
    spends its positions on the best line, which it misses by half as much, and neglects the others.
    """

    def __init__(
        self, judge: Judge, breadth: int, width: int, margin: float, selective: bool = False
    ) -> None:
        self.judge: Final = judge
        self.breadth: Final = breadth
        self.width: Final = width
        self.margin: Final = margin
        self.selective: Final = selective
        self.positions = 0

    def lines(self, root: State, seat: int, known: Known, first: list[Move]) -> list[Line]:
        """The best line for each of the `first` moves, best first."""
        return self._uncollected(root, seat, known, first, None)

    def branches(self, root: State, seat: int, known: Known, first: list[Move]) -> list[Line]:
        """`lines`, and among them the best line for every other second choice."""
        tried: list[Line] = []
        found = self._uncollected(root, seat, known, first, tried)
        begun = {(line.moves[0], line.second) for line in found}
        # Of equal lines, the longer leaves less to habit.
        for line in sorted(tried, key=lambda line: (-line.value, -len(line.moves))):
            if line.second is not None and (line.moves[0], line.second) not in begun:
                begun.add((line.moves[0], line.second))
                found.append(line)
        return sorted(found, key=_by_value)

    def _uncollected(
        self, root: State, seat: int, known: Known, first: list[Move], tried: list[Line] | None
    ) -> list[Line]:
        """A search makes many objects and no cycles, so collecting garbage would only cost time."""
        collecting = gc.isenabled()
        gc.disable()
        try:
            return self._lines(root, seat, known, first, tried)
        finally:
            if collecting:
                gc.enable()

    def _lines(
        self, root: State, seat: int, known: Known, first: list[Move], tried: list[Line] | None
    ) -> list[Line]:
        best = self._children([Line([], root, first)], seat, known, root)
        open_lines = [[line] for line in best]
        first_round = True
        while True:
            ranked: list[Line] = []
            for line in best:
                _insert_by_value(ranked, line)
            parents: list[Line] = []
            for index, group in enumerate(open_lines):
                move = first[index]
                near = best[index].value >= ranked[0].value - self._margin(move, first_round)
                if near or (first_round and move.verb in PREPARING):
                    for line in group:
                        if line.options:
                            parents.append(line)
            if not parents:
                return ranked
            children = self._children(parents, seat, known, root)
            if tried is not None:
                tried.extend(children)
            at = 0
            for index, move in enumerate(first):
                group = []
                while at < len(children) and children[at].moves[0] is move:
                    _insert_by_value(group, children[at])
                    at += 1
                if group and group[0].value >= best[index].value:
                    best[index] = group[0]
                open_lines[index] = self._kept(group, best[index]) if group else group
            first_round = False

    def _kept(self, ranked: list[Line], best: Line) -> list[Line]:
        """Of the lines of one first move, those that may go on."""
        if self.selective:
            least = best.value - self.margin * _for_action(MARGINS_WITHIN, best.moves[0])
            ranked = [line for line in ranked if line.options and line.value >= least]
        return ranked if len(ranked) <= self.width else ranked[: self.width]

    def _margin(self, first: Move, first_round: bool) -> float:
        if self.selective:
            return (2.2 if first_round else 1.0) * self.margin * _for_action(MARGINS, first)
        return (1.6 if first_round else 1.0) * self.margin

    def best(self, root: State, seat: int) -> list[Line]:
        """`lines` for all moves worth trying. `root` must be a game that `seat` has redealt."""
        known = cards_in_sight(root, seat)
        return self.lines(root, seat, known, self.options(root, seat, known))

    def options(self, state: State, seat: int, known: Known) -> list[Move]:
        player = state.players[seat]
        moves = candidates(state, player, moves_of(state, seat), known, self.breadth)
        if self.selective and moves[0].verb == "action":
            # An X-token is seldom the best turn, so one card is tried for it: the strongest.
            strongest = _strongest_for_x_token(player, moves)
            return [move for move in moves if move.verb != "x-token" or move is strongest]
        return moves

    def _children(self, parents: list[Line], seat: int, known: Known, root: State) -> list[Line]:
        turn = root.turn
        children: list[Line] = []
        fresh: list[Line] = []
        for parent in parents:
            for move in parent.options:
                child = self._child(parent, move, seat, known, turn)
                children.append(child)
                child.second = parent.second
                if parent.moves and child.second is None and parent.state.reveals == root.reveals:
                    child.second = move
                if parent.moves and move is parent.options[0]:
                    child.end, child.value = parent.end, parent.value  # habit went this way
                    continue
                if not between_turns(child.state, turn):
                    child.end = child.state.copy()
                    if child.options:
                        play(child.end, seat, child.options[0])
                    finish_by_habit(child.end, seat, known, turn)
                fresh.append(child)
        if fresh:
            self.positions += len(fresh)
            values = self.judge([line.end for line in fresh], seat, known)
            for index, line in enumerate(fresh):
                line.value = values[index]
        return children

    def _child(self, parent: Line, move: Move, seat: int, known: Known, turn: int) -> Line:
        """Play `move`, and go on to this seat's next real choice."""
        moves = [*parent.moves, move]
        if move is END_TURN:
            return Line(moves, parent.state, [])
        state = parent.state.copy()
        play(state, seat, move)
        while not state.over and state.turn == turn:
            decider = _decider(state, seat)
            if decider != seat:
                if isinstance(state.step(), EndTurn):
                    break
                player = state.players[decider]
                play(state, decider, candidates(state, player, state.legal, ALL_KNOWN, 0)[0])
                continue
            options = self.options(state, seat, known)
            if len(options) > 1:
                return Line(moves, state, options)
            moves.append(options[0])
            if options[0] is END_TURN:
                break
            play(state, seat, options[0])
        return Line(moves, state, [])


def wide_search(judge: Judge, width: int = 8) -> Search:
    """It misses the best line by a tenth as much as a search of a fifth its size."""
    return Search(judge, breadth=12, width=width, margin=9.0)


def _strongest_for_x_token(player: Player, moves: list[Move]) -> Move | None:
    strongest: Move | None = None
    for move in moves:
        if move.verb == "x-token" and (
            strongest is None or player.strength(move.value) > player.strength(strongest.value)
        ):
            strongest = move
    return strongest


def _for_action(factors: list[float], move: Move) -> float:
    return factors[move.value] if move.verb == "action" else 1.0


def _insert_by_value(ranked: list[Line], line: Line) -> None:
    """For so few lines this is quicker than sorting them."""
    index = len(ranked)
    ranked.append(line)
    while index and ranked[index - 1].value < line.value:
        ranked[index] = ranked[index - 1]
        index -= 1
    ranked[index] = line


def _by_value(line: Line) -> float:
    return -line.value
