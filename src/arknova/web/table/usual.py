"""Taking all waiting effects with one click."""

from arknova.bots.advice import usual_order
from arknova.tables import Sight


def usual_moves(sight: Sight) -> tuple[list[str], bool]:
    """The `resolve` moves that can be sent as one step, and whether that step is beyond undo."""
    if not sight.moves or sight.game is None:
        return [], False
    game, moves, final = sight.game.copy(), [], False
    before = (game.reveals, game.turn)
    while not final and (move := usual_order(game)):
        moves.append(str(move))
        game.play(move)
        final = (game.reveals, game.turn) != before or sight.seat not in game.deciding
    return moves, final
