"""Carrying out a planned turn in any deal, whatever cards it draws."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final

from arknova.bots.evaluation.prospects import ALL_KNOWN, Known
from arknova.bots.search.habits import candidates
from arknova.bots.search.turn import between_turns, cards_in_sight
from arknova.engine.model.moves import DONE, END_TURN, Move
from arknova.engine.model.state import State
from arknova.engine.rules.flow import loop

# In a plan, this stands for a card that has not been seen yet: `discard ?`.
NEW_CARD: Final = "?"
TAKING: Final = ("take", "snap", "keep")
GIVING_UP: Final = (
    "discard", "sell", "pouch", "harbor", "dig", "glide", "strengthen", "exchange",
)  # fmt: skip
# Lower numbers are final scoring cards, or count something else.
_FIRST_ZOO_CARD: Final = 101


def seen_cards(state: State, seat: int) -> Known:
    """By number, the cards that the coach may name to `seat`."""
    cards = [*state.players[seat].final_cards, *(project.card for project in state.projects)]
    for player in state.players:
        cards += (*player.animals, *player.sponsors, *player.known, *player.rescued)
    cards += state.players[seat].stored
    offered = [move.value for move in loop.moves_of(state, seat) if names_a_card(move)]
    return Known([*cards_in_sight(state, seat).numbers, *offered, *(card.number for card in cards)])


def names_a_card(move: Move) -> bool:
    return move.value >= _FIRST_ZOO_CARD and move.text.split()[1:2] == [str(move.value)]


def is_own_turn(state: State, seat: int) -> bool:
    """Whether the seat is in a turn of its own, and has not yet ended it."""
    ending = any(step.kind == "end-turn" for step in state.stack)
    return state.to_move == seat and ending and not state.over


def spelled(moves: Iterable[Move], seen: Known) -> tuple[str, ...]:
    """Moves that follow a draw, as a plan that holds in any deal.

    Nothing optional is planned with a new card, and a discard is one of the new cards.
    """
    plan = []
    for move in moves:
        if move.verb == "discard" or (move.verb in TAKING and not seen[move.value]):
            plan.append(f"{move.verb} {NEW_CARD}")
        elif not names_a_card(move) or seen[move.value]:
            plan.append(move.text)
    return tuple(plan)


def carry_out(state: State, seat: int, plan: Iterable[str], seen: Known) -> list[Move]:
    """Play `plan` on `state` up to the end of the turn, and return the seat's moves.

    What the plan does not foresee is declined or done by habit, as are the others' answers.
    """
    ahead, made, turn = [move for move in plan if move != END_TURN.text], [], state.turn
    while not state.over and state.turn == turn:
        legal = loop.moves_of(state, seat)
        move = _planned(ahead, legal, seen) if legal else None
        if move is None and between_turns(state, turn):
            break
        mover = seat if legal else state.seat
        if move is None:
            legal, sight = (legal, seen) if legal else (state.legal, ALL_KNOWN)
            habit = candidates(state, state.players[mover], legal, sight, 0)[0]
            move = DONE if mover == seat and DONE in legal else habit
        if mover == seat:
            made.append(move)
        loop.play(state, mover, move)
    return made


def _planned(ahead: list[str], legal: list[Move], seen: Known) -> Move | None:
    """Take the next move off the plan, if it answers this decision."""
    while ahead and ahead[0].endswith(NEW_CARD):
        verb = ahead.pop(0).split()[0]
        if fitting := [move for move in legal if move.verb == verb]:
            return next((move for move in fitting if not seen[move.value]), fitting[0])
    move = next((move for move in legal if ahead and move.text == ahead[0]), None)
    if move is not None:
        del ahead[0]
    return move
