"""Reading what has been played: logs, replays, a visitor's games, and files."""

from contextlib import suppress
from sqlite3 import Connection

from arknova.tables import past
from arknova.tables.errors import Damaged, Forbidden, NotFound
from arknova.tables.model import Json, Listed, LoggedTurn, Outcome, Table, Visitor
from arknova.tables.service.access import Access
from arknova.tables.sight import Frame, PlayedTurn, Sight
from arknova.tables.storage import rows
from arknova.tables.storage.rows import reading_game

RECORD_LENGTH = 500


class Archive:
    def __init__(self, access: Access) -> None:
        self._access, self._database, self._cache = access, access.database, access.cache

    def log(self, sight: Sight, turns: int | None = None) -> list[LoggedTurn]:
        """The last `turns` turns (or all), oldest first, as the seat of `sight` may know them."""
        if sight.table.status == "waiting":
            return []
        with self._database.read() as connection, reading_game(sight.table.id):
            return past.log(connection, sight, turns)

    def replay(
        self,
        table_id: str,
        visitor: Visitor,
        turn: int,
        step: int = 0,
        seat: int | None = None,
        all_open: bool = False,
    ) -> Frame:
        """A past moment. Another's seat, and `all_open`, need `table.cards_open`.

        Until then, several people at one screen see it as spectators unless they name a `seat`.
        """
        standing = self._access.standing(table_id, visitor)
        loaded = self._cache.state(table_id).table
        with self._database.read() as connection, reading_game(table_id):
            table = loaded if loaded.over else rows.table(connection, table_id)
            if table.status == "waiting":
                raise NotFound("no_turn")
            if all_open and not table.cards_open:
                raise Forbidden("still_secret")
            anyones = table.cards_open and seat in range(len(table.seats))
            one_pair_of_eyes = len(standing.seats) == 1 or (standing.seats and table.cards_open)
            if not anyones and (seat is not None or one_pair_of_eyes):
                seat = standing.own_seat(table, seat)
            present = Sight(table, seat, standing.seats, None)
            return past.frame(connection, present, turn, step, all_open)

    def history(self, table_id: str, visitor: Visitor) -> list[PlayedTurn]:
        """Every turn with its position and moves. Needs `table.cards_open`."""
        self._access.standing(table_id, visitor)
        with self._database.read() as connection, reading_game(table_id):
            table = rows.table(connection, table_id)
            if not table.cards_open:
                raise Forbidden("still_secret")
            return past.history(connection, table)

    def moves_of_turn(self, table_id: str, visitor: Visitor, number: int) -> list[tuple[int, str]]:
        """The seats and moves of one turn, at a table whose only person is the visitor.

        They can name the bots' hidden cards, so they are for judging and never for showing.
        """
        self._access.standing(table_id, visitor).require_seat()
        with self._database.read() as connection, reading_game(table_id):
            if rows.table(connection, table_id).people > 1:
                raise Forbidden("still_secret")
            turns = rows.turns(connection, table_id, number, number, starts=False)
        return [(entry.seat or 0, str(entry.move)) for turn in turns for entry in turn.moves]

    def games(
        self, visitor: Visitor, over: bool | None = None, limit: int = 50, offset: int = 0
    ) -> list[Listed]:
        """The visitor's tables, the most recently played first. A damaged one is left out."""
        identity = self._access.identity(visitor)
        if identity is None or limit < 1 or not 0 <= offset < 2**31:
            return []
        if over is None:
            both = [
                each for it in (False, True) for each in self.games(visitor, it, offset + limit)
            ]
            return sorted(both, key=lambda each: -each.table.updated)[offset : offset + limit]
        games = []
        with self._database.read() as connection:
            for table_id, state, seats in rows.listed(connection, identity, over, limit, offset):
                with suppress(Damaged), reading_game(table_id):
                    table = rows.decode_state(state)
                    games.append(Listed(table, seats, _next_game_due(connection, table)))
        return games

    def record(self, visitor: Visitor) -> list[Outcome]:
        """The visitor's last 500 results, oldest first, without imports and shared screens."""
        finished = self.games(visitor, over=True, limit=RECORD_LENGTH)
        return [outcome for each in reversed(finished) if (outcome := past.outcome(each))]

    def latest(self, limit: int) -> list[Table]:
        """For the host alone: everyone's readable tables, the most recently played first."""
        return [table for table in self.latest_by_id(limit).values() if table]

    def latest_by_id(self, limit: int) -> dict[str, Table | None]:
        """`latest`, with None for a damaged table."""
        with self._database.read() as connection:
            ids = rows.latest(connection, limit)
            return {table_id: rows.table_if_any(connection, table_id) for table_id in ids}

    def check(self, table_id: str) -> None:
        """Raise `Damaged` unless the game opens and its whole log can be told."""
        state = self._cache.state(table_id)
        with self._database.read() as connection, reading_game(table_id):
            for turn in rows.turns(connection, table_id, 0, state.table.turn, starts=False):
                past.tell(turn, state.game.edition)

    def export_game(self, table_id: str, visitor: Visitor) -> bytes:
        """The game as a JSON file. An unfinished one is marked assisted, or refused if shared."""
        standing = self._access.standing(table_id, visitor)
        table = self._access.table(table_id)
        if not table.cards_open:
            standing.require_member()
            if table.deal:
                raise Forbidden("no_help_at_a_deal")
            if table.people > 1 or len(standing.seats) < table.people:
                raise Forbidden("export_shared")
        self._mark_exported(table_id, standing.seats[0] if standing.seats else None)
        return self._file(table_id, standing.seats)

    def export_as_host(self, table_id: str, seat: int | None = None) -> bytes:
        """For the host alone: any game. If it is unfinished, its log tells the players."""
        self._mark_exported(table_id, seat)
        return self._file(table_id, None)

    def _file(self, table_id: str, seats: tuple[int, ...] | None) -> bytes:
        from arknova.tables.files import exporting

        with self._database.read() as connection, reading_game(table_id):
            table = rows.table(connection, table_id)
            seats = tuple(range(len(table.seats))) if seats is None else seats
            extras: Json = {}
            for extension in self._access.extensions:
                extras |= extension.exported(connection, table, seats)
            return exporting.write(connection, table, extras)

    def _mark_exported(self, table_id: str, seat: int | None) -> None:
        with self._cache.editing(table_id) as state:
            if state.table.cards_open:
                return
            state.mark_assisted()
            state.note("table-export", seat, most=1)
        if state.table.successor:  # a challenge's later games are played from the same deck
            with suppress(NotFound):
                self._mark_exported(state.table.successor, seat)


def _next_game_due(connection: Connection, table: Table) -> bool:
    goes_on = table.challenge_goes_on and not table.challenge_over
    return goes_on and rows.table_if_any(connection, table.successor) is None
