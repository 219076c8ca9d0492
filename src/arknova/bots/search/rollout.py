"""Playing a line on in a guessed world, with every seat taking its best single turn."""

from __future__ import annotations

from typing import Final, final

from arknova.bots.evaluation.clock import turns_left
from arknova.bots.evaluation.prospects import ALL_KNOWN, Known
from arknova.bots.search.decks import SeparateDecks
from arknova.bots.search.turn import Judge, Line, Search, cards_in_sight
from arknova.engine.model.moves import END_TURN, Move
from arknova.engine.model.state import State
from arknova.engine.rules.flow import loop

# Moves in the order of play, each with its seat.
Trail = list[tuple[int, Move]]


@final
class Rollout:
    """`value` is that of `end`, less the luck of the seat's own draws on the way.

    `first_value` is the same after the first of the seat's further turns.
    """

    def __init__(self, end: State, known: Known, value: float, first_value: float | None) -> None:
        self.end: Final = end
        self.known: Final = known
        self.value: Final = value
        self.first_value: Final = value if first_value is None else first_value


def quick_search(judge: Judge) -> Search:
    """For lines that are followed to their end."""
    return Search(judge, breadth=4, width=2, margin=3.0, selective=True)


def rivals_search(judge: Judge) -> Search:
    """Narrower than `quick_search`. What a rival loses by that, it loses after every line."""
    return Search(judge, breadth=2, width=1, margin=1.5, selective=True)


def _play(state: State, seat: int, move: Move, trail: Trail | None) -> None:
    if trail is not None:
        trail.append((seat, move))
    loop.play(state, seat, move)


def follow(state: State, seat: int, line: Line, trail: Trail | None = None) -> None:
    """Play `line` until it has seen a card, another seat decides, or only `end-turn` is left."""
    reveals = state.reveals
    for move in line.moves:
        if state.reveals != reveals or move not in loop.moves_of(state, seat):
            return
        if move is END_TURN:
            return
        _play(state, seat, move, trail)


def roll_out(
    state: State,
    seat: int,
    line: Line,
    search: Search,
    own_turns: int,
    trail: Trail | None = None,
    for_rivals: Search | None = None,
    decks: SeparateDecks | None = None,
) -> Rollout:
    """Play `line` in `state`, and go on through so many further turns of `seat`.

    `trail` gets the moves, up to the last line, which is judged and not played.
    """
    players = len(state.players)
    to_next = (seat - state.to_move - 1) % players + 1 if state.turn else seat + 1
    next_turn = state.turn + to_next
    last_turn = next_turn + players * (own_turns - 1)
    luck = 0.0
    planned: float | None = None
    first_value: float | None = None
    turn, reveals = state.turn, state.reveals
    if state.to_move == seat and state.turn and not state.in_break:
        planned = line.value
    follow(state, seat, line, trail)
    while not state.over:
        mover = state.seat
        if decks is not None:
            decks.use(state, mover)
        if len(state.legal) > 1:
            own = search if mover == seat or for_rivals is None else for_rivals
            line = own.best(state, mover)[0]
            if state.turn >= last_turn and mover == seat:
                known = cards_in_sight(state, seat)
                return Rollout(line.end, known, line.value - luck, first_value)
            if state.turn >= next_turn and mover == seat and first_value is None:
                first_value = line.value - luck
            if state.turn != turn:
                turn, reveals = state.turn, state.reveals
                planned = line.value if mover == seat else None
            if line.moves[0] is not END_TURN:
                follow(state, mover, line, trail)
                continue
        if state.legal[0] is END_TURN:
            drew = state.reveals != reveals
            # After the seat's last turn, no card can help it.
            if planned is not None and drew and turns_left(state, state.players[seat]) > 0:
                luck += search.judge([state], seat, ALL_KNOWN)[0] - planned
            planned = None
            if decks is not None:
                decks.use_for_display(state)
        _play(state, mover, state.legal[0], trail)
    return Rollout(state, ALL_KNOWN, search.judge([state], seat, ALL_KNOWN)[0] - luck, first_value)
