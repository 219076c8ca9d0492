"""A bot's thinking about one turn, as a job for a worker process."""

import traceback
from dataclasses import dataclass

from arknova import Game

LONGEST_PLAN = 200


@dataclass(frozen=True, slots=True)
class Plan:
    """A seat's moves until someone else decides. If the bot failed, those that it got to."""

    moves: list[str]
    failure: str | None = None


def think(game: Game, seat: int, bot: str, seed: int) -> Plan:
    """Let `bot` play `seat` on `game`, which is used up."""
    moves: list[str] = []
    try:
        from arknova import bots

        player, turn = bots.make(bot, seed), game.turn
        while game.turn == turn and seat in game.deciding:
            if len(moves) == LONGEST_PLAN:
                return Plan(moves, "it does not end its turn")
            move = str(player.choose(game, seat))
            game.play(move, seat)
            moves.append(move)
    except Exception:
        return Plan(moves, traceback.format_exc())
    return Plan(moves)
