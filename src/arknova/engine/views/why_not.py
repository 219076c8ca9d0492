"""Finding a move by its text, or the reason why it is not legal."""

from __future__ import annotations

from typing import Final

from arknova.engine.model.grid import INDEX, cell_names, cell_set
from arknova.engine.model.moves import Move, at_cell, existing
from arknova.engine.model.refusals import Refusal
from arknova.engine.model.state import State
from arknova.engine.rules import piles
from arknova.engine.rules.flow.loop import moves_despite_venom, moves_of
from arknova.engine.rules.flow.steps import open_free_moves
from arknova.engine.rules.flow.turn import VENOM_COST

HAND_VERBS: Final = (
    "discard",
    "sell",
    "harbor",
    "pouch",
    "glide",
    "store",
    "strengthen",
    "exchange",
)
# Moves with these verbs are made only when they are first legal.
LATE_VERBS: Final = (
    *HAND_VERBS, "dig", "keep", "move", "release", "resolve", "bonus", "mark", "attack", "rescue",
    "retrieve", "kept-sponsor", "send-away", "discard-to-play", "copy", "choose",
)  # fmt: skip
LATE_CELL_VERBS: Final = ("cut-down", "enlarge", "extend", "lift", "put-back")


def parse(text: str) -> Move | None:
    """The move with that spelling, legal or not. The cells of a `place` may come in any order."""
    words = text.split()
    verb = words[0] if words else ""
    if verb == "place" and len(words) > 1 and all([word in INDEX for word in words[1:]]):
        cells = cell_set(" ".join(words[1:]))
        return existing(f"place {' '.join(cell_names(cells))}") or Move(text, verb, cells, 0)
    if verb in LATE_CELL_VERBS and len(words) == 2 and words[1] in INDEX:
        return at_cell(verb, INDEX[words[1]])
    move = existing(" ".join(words))
    if move is None and verb in LATE_VERBS and len(words) > 1:
        is_card = words[1].isascii() and words[1].isdigit() and len(words[1]) <= 3
        return Move(text, verb, int(words[1]) if is_card else 0, 0)
    return move


def why_not(state: State, seat: int, move: Move | None) -> Refusal | None:
    if state.over:
        return Refusal("game-over")
    legal = moves_of(state, seat)
    if not legal:
        return Refusal("not-deciding", seat)
    if move is None:
        return Refusal("no-such-move")
    if move in legal:
        return None
    if move in moves_despite_venom(state, seat):
        return Refusal("venom", VENOM_COST)
    step, player = state.step(), state.players[seat]
    refusal = step.refusal(state, player, move)
    if refusal is not None:
        return refusal
    in_hand = piles.in_hand(player, move.value) is not None
    if move.verb in HAND_VERBS and not in_hand and move.verb in [one.verb for one in legal]:
        return Refusal("not-in-hand")
    for free in open_free_moves(state, player) if step.between_effects else []:
        refusal = free.refusal(state, player, step, move) if free.verb == move.verb else None
        if refusal is not None:
            return refusal
    return Refusal("not-now", step.kind)
