"""Games in progress, played by the computer up to a chosen moment."""

from arknova import bots
from arknova.tables import Options, SeatPlan


def open_table(tables, visitor, players, seed, maps=None, bot="easy", **options):
    """Ada, in seat 0, against bots."""
    seats = [SeatPlan("Ada"), *[SeatPlan(bot=bot)] * (players - 1)]
    options = Options(maps=maps, shuffle_seats=False, **options)
    return tables.create(visitor, seats, options, seed=seed).id


def play_until(tables, visitor, table_id, reached, bot="easy"):
    """Play the visitor's seat as `bot` would, until `reached(view)` or the end."""
    player = bots.make(bot, 1)
    sight = tables.look(table_id, visitor)
    while not sight.table.over and not reached(sight.view):
        move = str(player.choose(sight.game, sight.seat))
        sight = tables.play(table_id, visitor, sight.version, [move])
    return sight


def asked(kind, from_turn=0):
    return lambda view: view["turn"] >= from_turn and view["decision"]["kind"] == kind


def the_end(view):
    return False
