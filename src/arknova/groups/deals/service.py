"""Making a deal, playing it, and keeping its results."""

import threading
from contextlib import suppress
from dataclasses import replace
from datetime import date
from sqlite3 import Connection
from typing import Final

from arknova.groups.deals import rows
from arknova.groups.deals.model import Deal, Try
from arknova.tables import Extension, Made, Options, SeatPlan, Table, Tables, Visitor, keys, making
from arknova.tables.errors import Busy, Conflict, Forbidden, Invalid
from arknova.tables.storage import rows as table_rows

OF_THE_DAY: Final = Options(maps="deal")


class Deals(Extension):
    def __init__(self, tables: Tables) -> None:
        self._tables, self._database = tables, tables.database
        self._starting = threading.Lock()
        self.bot = "expert"
        """The bot whose score stands beside the people's."""

    def make(self, visitor: Visitor, options: Options) -> str:
        """A new deal with the options of a solo game."""
        if options.challenge:
            raise Invalid("groups.deal_challenge")
        options, seed = _dealt(options)
        maker = self._tables.identity(visitor)
        with self._database.write() as connection:
            return rows.add_deal(connection, options, seed, maker)

    def share(self, table_id: str, visitor: Visitor) -> str:
        """The deal of a finished solo game, which is then its player's first try."""
        standing = self._tables.standing(table_id, visitor)
        standing.require_seat()
        with self._database.write() as connection:
            if known := rows.deal_at(connection, table_id):
                return known
            table = table_rows.table(connection, table_id)
            if not can_be_shared(table):
                raise Conflict("groups.not_shareable")
            seed = table_rows.turns(connection, table_id, 0, 0)[0].start["new"]["seed"]
            options = _of_the_game(table.options, table.maps[0])
            deal_id = rows.add_deal(connection, options, seed, standing.identity)
            rows.add_try(connection, deal_id, table, "first", standing.identity)
            rows.end_try(connection, table)
        self._start_bot(deal_id, visitor)
        return deal_id

    def of_the_day(self, day: date) -> str:
        """The deal of `day`. Its seed is drawn by chance when it is first asked for."""
        with self._database.write() as connection:
            known = rows.deal_of_day(connection, day)
            return known or rows.add_deal(connection, *_dealt(OF_THE_DAY), None, day)

    def of_the_day_so_far(self, day: date, visitor: Visitor) -> Deal | None:
        """Like `of_the_day`, but None while nobody has asked for it."""
        with self._database.read() as connection:
            deal_id = rows.deal_of_day(connection, day)
        return self.deal(deal_id, visitor) if deal_id else None

    def deal(self, deal_id: str, visitor: Visitor) -> Deal:
        identity = self._tables.identity(visitor)
        with self._database.read() as connection:
            return rows.deal(connection, deal_id, identity)

    def at(self, table_id: str) -> str | None:
        """The id of the deal that is played at this table."""
        with self._database.read() as connection:
            return rows.deal_at(connection, table_id)

    def of(self, visitor: Visitor, limit: int) -> list[Deal]:
        identity = self._tables.identity(visitor)
        with self._database.read() as connection:
            ids = rows.deals_of(connection, identity, limit)
            return [rows.deal(connection, deal_id, identity) for deal_id in ids]

    def play(self, deal_id: str, visitor: Visitor, name: str) -> Made:
        """A table with this deal. Any but a person's first is assisted and does not count.

        A browser has to end its first try before another. A program is known by `name` alone.
        """
        identity = self._tables.identity(visitor)
        name = making.checked_name(name, self._tables.limits.name_length)
        with self._starting:
            with self._database.read() as connection:
                deal, seed = (
                    rows.deal(connection, deal_id, identity),
                    rows.seed(connection, deal_id),
                )
            if deal.mine and not deal.mine.ended:
                raise Conflict("groups.try_running")
            first = (deal.mine if identity else _try_named(deal, name)) is None

            def note(connection: Connection, table: Table) -> None:
                rows.add_try(connection, deal_id, table, "first" if first else "later", identity)

            made = self._tables.create(
                visitor,
                [SeatPlan(name)],
                deal.options,
                seed=seed,
                deal=deal_id if first else None,
                also=note,
            )
        self._start_bot(deal_id, visitor)
        return made

    def withdraw(self, deal_id: str, visitor: Visitor) -> None:
        """Erase the name and score of the visitor's ended tries. They get no new first one."""
        identity = self._tables.identity(visitor)
        with self._database.write() as connection:
            rows.seed(connection, deal_id)
            connection.execute(
                "UPDATE deal_tries SET name = NULL, score = NULL WHERE deal_id = ? AND visitor = ?"
                " AND (ended OR table_id IS NULL)",
                (deal_id, identity),
            )

    def delete(self, deal_id: str, visitor: Visitor) -> None:
        """Delete a deal with its results and the bot's game. People keep their games."""
        identity = self._tables.identity(visitor)
        with self._database.write() as connection:
            if not rows.deal(connection, deal_id, identity).made_by_me:
                raise Forbidden("groups.not_deal_maker")
            query = "SELECT table_id FROM deal_tries WHERE deal_id = ? AND kind = 'bot'"
            for (table_id,) in connection.execute(query, (deal_id,)).fetchall():
                table_rows.remove_table(connection, table_id)
            connection.execute("DELETE FROM deals WHERE id = ?", (deal_id,))

    def changed(self, connection: Connection, before: Table | None, after: Table) -> None:
        if after.over and len(after.seats) == 1 and before is not None and not before.over:
            rows.end_try(connection, after)

    def knows(self, connection: Connection, visitor: str) -> bool:
        return bool(rows.deals_of(connection, visitor, 1))

    def merged(self, connection: Connection, old: str, new: str) -> None:
        connection.execute("UPDATE deals SET maker = ? WHERE maker = ?", (new, old))
        connection.execute("UPDATE deal_tries SET visitor = ? WHERE visitor = ?", (new, old))
        connection.execute(
            "UPDATE deal_tries SET kind = 'later' WHERE visitor = :new AND id NOT IN"
            " (SELECT min(id) FROM deal_tries WHERE visitor = :new GROUP BY deal_id)",
            {"new": new},
        )

    def _start_bot(self, deal_id: str, visitor: Visitor) -> None:
        """Let the bot play the deal once. If the bots are too busy, the next try asks again."""
        with self._database.read() as connection:
            deal, seed = rows.deal(connection, deal_id, None), rows.seed(connection, deal_id)

        def note(connection: Connection, table: Table) -> None:
            if rows.deal(connection, deal_id, None).expert:
                raise Conflict("stale")
            rows.add_try(connection, deal_id, table, "bot", None)

        if deal.expert is None:
            nobody, seats = Visitor(client=visitor.client), [SeatPlan(bot=self.bot)]
            with suppress(Busy, Conflict):
                self._tables.create(nobody, seats, deal.options, seed=seed, deal=deal_id, also=note)


def can_be_shared(table: Table) -> bool:
    """Whether this is a finished solo game that was dealt here from a seed of its own."""
    solo = len(table.seats) == 1 and table.people == 1 and not table.options.challenge
    return solo and table.over and table.origin == "new" and table.turn > 0


def _dealt(options: Options) -> tuple[Options, int]:
    """A new seed, and its options. Of the maps that a game would offer, all get the first."""
    seed = keys.new_seed()
    making.check_options(options, 1)
    game = making.new_game(options, 1, seed)
    while (zoo_map := game.view(None)["players"][0]["map"]) is None:
        game.play(game.moves()[0])
    return _of_the_game(options, zoo_map), seed


def _of_the_game(options: Options, zoo_map: str | None) -> Options:
    """With this map, and without what belongs to one table only. The map changes no card."""
    options = replace(options, maps=(str(zoo_map),), guided=False, hints=False)
    return replace(options, minutes_to_decide=None, announce=False)


def _try_named(deal: Deal, name: str) -> Try | None:
    named = (each for each in deal.tries if (each.name or "").casefold() == name.casefold())
    return next(named, None)
