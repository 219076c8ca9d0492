"""One table in memory, and every way in which its game changes."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from sqlite3 import Connection
from typing import Any

from arknova import Game, IllegalMove
from arknova.tables import store
from arknova.tables.errors import Conflict, Forbidden, Illegal, Invalid
from arknova.tables.model import Json, Result, Table
from arknova.tables.turns import Entry, Turn


def play_move(game: Game, move: str, seat: int) -> tuple[list[Json], bool]:
    """Play a move; return its events and whether it is final, that is, beyond undo."""
    reveals, turn = game.reveals, game.turn
    events = game.play(move, seat, record=True)
    return events, game.reveals != reveals or game.turn != turn or seat not in game.deciding


def maps_of(game: Game) -> tuple[str | None, ...]:
    return tuple(player["map"] for player in game.view(None)["players"])


@dataclass(slots=True)
class Live:
    """A table with its game. Changes are made on a `draft`, which collects the rows to write."""

    table: Table
    since: store.Since
    game: Game
    turn: Turn
    writes: list[Callable[[Connection], None]] = field(default_factory=list)

    @classmethod
    def load(cls, connection: Connection, table_id: str) -> tuple["Live", bool]:
        """The stored table, and whether today's rules still allow the moves of its open turn."""
        table, since = store.state(connection, table_id)
        (turn,) = store.turns(connection, table_id, table.turn, table.turn)
        if table.result and not table.result.by_resignation:
            game = Game.from_position(store.ending(connection, table_id))
            return cls(table, since, game, turn), True
        resumed = turn.resume()
        fits = resumed is not None and table.deciding in ((), tuple(resumed.deciding))
        return cls(table, since, resumed or turn.opening(), turn), fits or table.over

    def draft(self) -> "Live":
        return Live(self.table, self.since, self.game.copy(), self.turn)

    def change(self, **values: Any) -> None:
        """Every change raises the version, which is how pages and other processes notice it."""
        version = self.table.version + 1
        self.table = replace(self.table, version=version, **values)

    def change_seat(self, seat: int, **values: Any) -> None:
        seats = list(self.table.seats)
        seats[seat] = replace(seats[seat], **values)
        self.change(seats=tuple(seats))

    def open_seat(self, seat: int) -> None:
        """Offer a person's seat to a guest, at a table where nothing has been played."""
        if self.table.seats[seat].name:
            self.change_seat(seat, name=None)
            self.change(status="waiting", deciding=())

    def start_if_full(self) -> None:
        if self.table.status == "waiting" and not any(seat.open for seat in self.table.seats):
            self.change(status="running", deciding=tuple(self.game.deciding), updated=time.time())
            self.renew(range(len(self.table.seats)))

    def require_running(self) -> None:
        if self.table.status != "running":
            raise Conflict("game_over" if self.table.over else "not_started")

    def require_current(self, seat: int, version: int) -> None:
        if not self.since[seat][0] <= version <= self.table.version:
            raise Conflict("stale")

    def require_in_person(self, seat: int) -> None:
        if self.table.seats[seat].resigned:
            raise Forbidden("resigned")
        if self.table.seats[seat].stand_in:
            raise Conflict("seat_with_bot")

    def play(self, seat: int, moves: Sequence[str]) -> None:
        """Play a person's moves, which one undo takes back together."""
        before, final = self.table.version, False
        for index, move in enumerate(moves):
            # Judging a move after new cards, and then playing nothing, would betray those cards.
            if final:
                raise Invalid("list_past_final", move=moves[index - 1])
            final = self._move(seat, move, undo_to=before)

    def play_for_bot(self, seat: int, move: str) -> None:
        self._move(seat, move, undo_to=None)

    def undo_target(self, seat: int) -> int | None:
        moves = self.turn.moves
        if self.table.status != "running" or not moves or moves[-1].seat != seat:
            return None
        return moves[-1].undo_to

    def undo(self, seat: int) -> None:
        target = self.undo_target(seat)
        if target is None:
            raise Conflict("nothing_to_undo")
        self.go_back(self.turn.until(target), seat)

    def go_back(self, turn: Turn, mover: int | None = None) -> None:
        """Make `turn` the open one. Without a `mover`, every seat's decision counts as new."""
        game = turn.repeat()
        if game is None:
            raise Conflict("nothing_to_undo")
        self.game, self.turn = game, turn
        self.writes.append(lambda connection: store.replace_turns(connection, self.table.id, turn))
        self._moved(mover)

    def restart_turn(self) -> None:
        waiting = self.table.status == "waiting"
        self.go_back(self.turn.until(-1))
        if waiting:
            self.change(deciding=())
        self.note("table-turn-restarted", self.turn.seat)

    def note(self, kind: str, seat: int | None, **values: object) -> None:
        self.change()
        event = {"kind": kind, "seat": seat, "source": None, **values}
        self._add(Entry(self.table.version, seat, None, [event]))

    def noted_since(self, kind: str, seat: int) -> bool:
        """Whether there is such a note on this seat's present decision."""
        return any(
            entry.move is None
            and entry.version > self.since[seat][0]
            and (entry.seat, entry.events[0]["kind"]) == (seat, kind)
            for entry in self.turn.entries
        )

    def resign(self, seat: int, stand_in: str) -> None:
        """A bot plays the seat out if two others, one of them a person, want to go on."""
        self.change_seat(seat, resigned=True)
        self.note("table-resign", seat)
        left = [each for each in self.table.seats if not each.resigned]
        if len(left) < 2 or all(each.bot for each in left):
            self._finish()
        else:
            self.change_seat(seat, stand_in=stand_in)

    def renew(self, seats: Sequence[int]) -> None:
        """Refuse what these seats send from before now, and start their idle time afresh."""
        now = (self.table.version, time.time())
        self.since = tuple(now if seat in seats else was for seat, was in enumerate(self.since))

    def _move(self, seat: int, move: str, undo_to: int | None) -> bool:
        try:
            events, final = play_move(self.game, move, seat)
        except IllegalMove as error:
            raise Illegal(move[:60], str(error.refusal), error.refusal) from None
        self._add(Entry(self.table.version + 1, seat, move, events, None if final else undo_to))
        if not self.game.over and self.game.turn != self.turn.number:
            self.turn = turn = Turn.starting(self.game)
            self.writes.append(lambda connection: store.add_turn(connection, self.table.id, turn))
        self._moved(seat)
        if self.game.over:
            self._finish()
        return final

    def _add(self, entry: Entry) -> None:
        table_id, number = self.table.id, self.turn.number
        self.turn = replace(self.turn, entries=(*self.turn.entries, entry))
        self.writes.append(lambda connection: store.add_entry(connection, table_id, number, entry))

    def _moved(self, mover: int | None) -> None:
        was, deciding = self.table.deciding, () if self.game.over else tuple(self.game.deciding)
        maps = self.table.maps if self.table.turn else maps_of(self.game)
        self.change(turn=self.turn.number, deciding=deciding, maps=maps, updated=time.time())
        # Where all choose at once, one seat's answer leaves the others' decisions as they were.
        self.renew(
            [
                seat
                for seat in range(len(self.table.seats))
                if mover in (None, seat) or (seat in was) != (seat in deciding)
            ]
        )

    def _finish(self) -> None:
        game, ending = self.game, self.game.position()
        scores = tuple(game.scores())
        left = [seat for seat, each in enumerate(self.table.seats) if not each.resigned]
        winners = [seat for seat in game.winners() if seat in left] if game.over else []
        if not winners and len(left) < len(scores):
            winners = [seat for seat in left if scores[seat] == max(scores[each] for each in left)]
        sheet = game.score_sheet() if game.over else None
        result = Result(scores, tuple(winners), sheet, by_resignation=not game.over)
        self.change(status="over", deciding=(), result=result, updated=time.time())
        self.writes.append(lambda connection: store.set_ending(connection, self.table, ending))
