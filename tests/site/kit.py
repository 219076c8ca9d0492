"""Reading pages as a person does, and games to put on them."""

import html
import random
import re

from arknova.tables import Options, SeatPlan, Visitor
from arknova.web.guards import COOKIE

ADA, BEN, GUEST = SeatPlan(name="Ada"), SeatPlan(name="Ben"), SeatPlan()
BOT = SeatPlan(bot="random")


def text(response):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", response.text)).split())


def visitor(client):
    return Visitor(client.cookies[COOKIE])


def table_id(response):
    assert response.status_code == 303, text(response)
    return re.match(r"/tables/([^/#]+)", response.headers["location"])[1]


def play_out(tables, who, table):
    chance = random.Random(1)
    sight = tables.look(table, who)
    while not sight.table.over:
        tables.play(table, who, sight.version, [chance.choice(sight.moves)], sight.seat)
        sight = tables.look(table, who)
    return sight.table


def short_game(tables, who, seats=(ADA, BOT), **options):
    """A finished game of one turn each."""
    return play_out(tables, who, tables.create(who, seats, Options(turn_limit=1, **options)).id)
