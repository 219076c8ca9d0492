"""Reading what has been played: logs, replays, a visitor's games, and files."""

from collections.abc import Iterable
from contextlib import suppress

from arknova.tables import past, store
from arknova.tables.base import Base, own_seat
from arknova.tables.errors import Damaged, Forbidden, NotFound
from arknova.tables.hall import reading_game
from arknova.tables.model import Listed, LoggedTurn, Outcome, Table, Visitor
from arknova.tables.sight import Frame, PlayedTurn, Sight

RECORD_LENGTH = 500


class Archive(Base):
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
        """A past moment. Another's seat, and `all_open`, need `table.cards_open`."""
        standing = self._standing(table_id, visitor)
        self._hall.live(table_id)
        with self._database.read() as connection, reading_game(table_id):
            table, _ = store.state(connection, table_id)
            if table.status == "waiting":
                raise NotFound("no_turn")
            if all_open and not table.cards_open:
                raise Forbidden("still_secret")
            anyones = table.cards_open and seat in range(len(table.seats))
            if not anyones and (seat is not None or standing.seats):
                seat = own_seat(table, standing, seat)
            present = Sight(table, seat, standing.seats, None)
            return past.frame(connection, present, turn, step, all_open)

    def history(self, table_id: str, visitor: Visitor) -> list[PlayedTurn]:
        """Every turn with its position and moves. Needs `table.cards_open`."""
        self._standing(table_id, visitor)
        with self._database.read() as connection, reading_game(table_id):
            table, _ = store.state(connection, table_id)
            if not table.cards_open:
                raise Forbidden("still_secret")
            return past.history(connection, table)

    def games(
        self, visitor: Visitor, over: bool | None = None, limit: int = 50, offset: int = 0
    ) -> list[Listed]:
        """The visitor's tables, the most recently played first. A damaged one is left out."""
        identity = self._identity(visitor)
        if identity is None or limit < 1 or not 0 <= offset < 2**31:
            return []
        if over is None:
            both = [
                each for it in (False, True) for each in self.games(visitor, it, offset + limit)
            ]
            return sorted(both, key=lambda each: -each.table.updated)[offset : offset + limit]
        with self._database.read() as connection:
            return _readable(store.listed(connection, identity, over, limit, offset))

    def record(self, visitor: Visitor) -> list[Outcome]:
        """The visitor's last 500 results, oldest first, without imports and shared screens."""
        finished = self.games(visitor, over=True, limit=RECORD_LENGTH)
        return [outcome for each in reversed(finished) if (outcome := past.outcome(each))]

    def latest(self, limit: int) -> list[Table]:
        """For the host alone: everyone's tables, the most recently played first."""
        with self._database.read() as connection:
            rows = store.latest(connection, limit)
        return [each.table for each in _readable((*row, ()) for row in rows)]

    def export_game(self, table_id: str, visitor: Visitor) -> bytes:
        """The game as a JSON file. An unfinished one is marked assisted, or refused if shared."""
        standing = self._standing(table_id, visitor)
        table = self.table(table_id)
        if not table.cards_open:
            standing.require_member()
            if table.people > 1 or len(standing.seats) < table.people:
                raise Forbidden("export_shared")
        return self.export_as_host(table_id, standing.seats[0] if standing.seats else None)

    def export_as_host(self, table_id: str, seat: int | None = None) -> bytes:
        """For the host alone: any game. If it is unfinished, its log tells the players."""
        from arknova.tables import export

        self._mark_exported(table_id, seat)
        with self._database.read() as connection, reading_game(table_id):
            return export.write(connection, store.state(connection, table_id)[0])

    def _mark_exported(self, table_id: str, seat: int | None) -> None:
        with self._hall.editing(table_id) as live:
            if live.table.cards_open:
                return
            live.change(assisted=True)
            live.note("table-export", seat)
        if live.table.successor:  # a challenge's later games are played from the same deck
            with suppress(NotFound):
                self._mark_exported(live.table.successor, seat)


def _readable(rows: Iterable[tuple[str, str, tuple[int, ...]]]) -> list[Listed]:
    listed = []
    for table_id, state, seats in rows:
        with suppress(Damaged), reading_game(table_id):
            listed.append(Listed(store.decode_state(state)[0], seats))
    return listed
