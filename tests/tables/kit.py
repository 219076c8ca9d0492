"""People at tables, through the service's public methods."""

import random
from contextlib import contextmanager

import pytest

from arknova.tables import Options, SeatPlan, TableError, Visitor
from arknova.tables.keys import new_secret

ADA, BEN, CEM = (Visitor(new_secret()) for _ in range(3))
NOBODY = Visitor()
PEOPLE = {"Ada": ADA, "Ben": BEN, "Cem": CEM}
EXPANDED = {"marine_worlds": True, "map_sets": ("alternative", "pack-1", "pack-2")}


def sit(tables, *who, seed=None, position=None, **options):
    """A running table with these people and bots, in this order. Ada makes it; the others join."""
    plans = [
        SeatPlan(name) if name == "Ada" else SeatPlan() if name in PEOPLE else SeatPlan(bot=name)
        for name in who
    ]
    options = Options(**{"shuffle_seats": False, **options})
    made = tables.create(ADA, plans, options, seed=seed, position=position)
    for name in who:
        if name != "Ada" and name in PEOPLE:
            tables.join(made.id, PEOPLE[name], made.invitation, name)
    return made.id


def plain(players=2, **values):
    return {"players": [{} for _ in range(players)], **values}


def play(tables, table, visitor, *moves):
    """Play the moves one by one."""
    sight = tables.look(table, visitor)
    for move in moves:
        sight = tables.play(table, visitor, sight.version, [move])
    return sight


def pass_turn(tables, table, visitor):
    return play(tables, table, visitor, "x-token build", "end-turn")


def play_on(tables, table, until=lambda table: False, seed=0):
    """Everyone plays at random until the game is over or `until` holds."""
    chance = random.Random(seed)
    while not (now := tables.table(table)).over and not until(now):
        visitor = PEOPLE[now.seats[now.deciding[0]].name]
        sight = tables.look(table, visitor)
        tables.play(table, visitor, sight.version, [chance.choice(sight.moves)])
    return now


def kinds(tables, table, visitor=NOBODY):
    turns = tables.log(tables.look(table, visitor))
    return [event["kind"] for turn in turns for event in turn.events]


@contextmanager
def refused(name):
    """The block is refused for this reason, which has a sentence."""
    with pytest.raises(TableError) as caught:
        yield caught
    assert caught.value.name == name, str(caught.value)
    assert str(caught.value)
