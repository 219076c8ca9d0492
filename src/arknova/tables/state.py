"""One table in memory, and every way in which its game changes."""

import time
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field, replace
from sqlite3 import Connection
from typing import Any

from arknova import Game, IllegalMove
from arknova.tables.errors import Conflict, Forbidden, Illegal, Invalid
from arknova.tables.model import Json, Result, Seat, Table
from arknova.tables.storage import rows
from arknova.tables.turns import Entry, Turn, stored_game

MOST_ALIKE_NOTES = 10
"""How often one turn logs the same deed of one seat, so that no log grows without play."""


def play_move(game: Game, move: str, seat: int) -> tuple[list[Json], bool]:
    """Play a move; return its events and whether it is final, that is, beyond undo."""
    reveals, turn, deciding = game.reveals, game.turn, set(game.deciding)
    events = game.play(move, seat, record=True)
    passed_on = game.over or not deciding.issuperset(game.deciding)
    return events, game.reveals != reveals or game.turn != turn or passed_on


def winners_of(game: Game, seats: Sequence[Seat]) -> tuple[int, ...]:
    """A seat that has resigned cannot win."""
    scores = game.scores()
    left = [seat for seat, each in enumerate(seats) if not each.resigned]
    winners = [seat for seat in game.winners() if seat in left] if game.over else []
    if not winners and len(left) < len(scores):
        winners = [seat for seat in left if scores[seat] == max(scores[each] for each in left)]
    return tuple(winners)


def is_given_up(seats: Sequence[Seat]) -> bool:
    """After a resignation, a game goes on only for two others, one of them a person."""
    left = [each for each in seats if not each.resigned]
    return len(left) < len(seats) and (len(left) < 2 or all(each.bot for each in left))


def _with_tracks_before(sheet: list[Json], last: Turn) -> list[Json]:
    """Release 0.1 did not store `before`, and at a track's limit only the log can tell it."""
    return [
        {
            **column,
            "before": {
                track: column[track] - last.final_gains(seat, track)
                for track in ("appeal", "conservation")
            },
        }
        for seat, column in enumerate(sheet)
    ]


def maps_of(game: Game) -> tuple[str | None, ...]:
    return tuple(player["map"] for player in game.view(None)["players"])


@dataclass(slots=True)
class TableState:
    """A table with its game. Changes are made on a `draft`, which collects the rows to write."""

    table: Table
    game: Game
    turn: Turn
    writes: list[Callable[[Connection], None]] = field(default_factory=list)
    client: str | None = None
    """The address that last changed the table, whose share of the bots' time it uses."""
    _undone: dict[int, Turn | None] = field(default_factory=dict)

    @classmethod
    def load(cls, connection: Connection, table_id: str) -> tuple["TableState", bool]:
        """The stored table, and whether today's rules still allow the moves of its open turn."""
        table = rows.table(connection, table_id)
        (turn,) = rows.turns(connection, table_id, table.turn, table.turn)
        if table.result and not table.result.by_resignation:
            game = stored_game(rows.ending(connection, table_id))
            result = replace(table.result, sheet=_with_tracks_before(table.result.sheet, turn))
            return cls(replace(table, result=result), game, turn), True
        resumed = turn.resume()
        fits = resumed is not None and table.deciding in ((), tuple(resumed.deciding))
        return cls(table, resumed or turn.opening(), turn), fits or table.over

    def draft(self) -> "TableState":
        return TableState(self.table, self.game.copy(), self.turn, client=self.client)

    def change(self, **values: Any) -> None:
        """Every change raises the version, which is how pages and other processes notice it."""
        version = self.table.version + 1
        self.table = replace(self.table, version=version, **values)

    def change_seat(self, seat: int, **values: Any) -> None:
        seats = list(self.table.seats)
        seats[seat] = replace(seats[seat], **values)
        self.change(seats=tuple(seats))

    def open_seat(self, seat: int) -> None:
        """Offer a person's seat to a guest, at a table where no turn has been played."""
        if self.table.seats[seat].name:
            self.change_seat(seat, **asdict(Seat()))
            self.change(status="waiting", deciding=())

    def accept(self, seats: Sequence[int]) -> None:
        for seat in seats:
            if self.table.seats[seat].invited:
                self.change_seat(seat, invited=False)
                self.renew([seat])

    def mark_assisted(self) -> None:
        if not self.table.assisted or self.table.hinted:
            self.change(assisted=True, hinted=())

    def mark_hinted(self, seat: int) -> None:
        if not self.table.assisted_for(seat):
            self.change(assisted=True, hinted=(*self.table.hinted, seat))

    def start_if_full(self) -> None:
        if self.table.status == "waiting" and not any(seat.open for seat in self.table.seats):
            self.change(status="running", deciding=tuple(self.game.deciding), updated=time.time())
            self.renew(range(len(self.table.seats)))

    def require_running(self) -> None:
        if self.table.status != "running":
            raise Conflict("game_over" if self.table.over else "not_started")

    def require_current(self, seat: int, version: int) -> None:
        if not self.table.since[seat][0] <= version <= self.table.version:
            raise Conflict("stale")

    def require_in_person(self, seat: int) -> None:
        if self.table.seats[seat].resigned:
            raise Forbidden("resigned")
        if self.table.seats[seat].stand_in:
            raise Conflict("seat_with_bot")

    def play(self, seat: int, moves: Sequence[str]) -> None:
        """Play a person's moves, which one undo takes back together."""
        self.accept([seat])
        before, final = self.table.version, False
        for index, move in enumerate(moves):
            # Judging a move after new cards, and then playing nothing, would betray those cards.
            if final or seat not in self.table.deciding:
                raise Invalid("list_past_final", move=moves[index - 1])
            final = self._move(seat, move, undo_to=before)

    def play_for_bot(self, seat: int, move: str) -> None:
        # Where all choose at once, a bot's answer must not keep people from changing theirs.
        together = len(self.table.deciding) > 1
        self._move(seat, move, undo_to=self.table.version if together else None)

    def undone(self, seat: int) -> Turn | None:
        """The open turn after an undo by `seat`, or None if it has nothing to undo."""
        if seat not in self._undone:
            self._undone[seat] = self._without_last_move(seat)
        return self._undone[seat]

    def _without_last_move(self, seat: int) -> Turn | None:
        own = [entry for entry in self.turn.moves if entry.seat == seat]
        if self.table.status != "running" or not own or (target := own[-1].undo_to) is None:
            return None
        turn = self.turn.until(target, seat)
        later = [entry for entry in self.turn.moves if entry.version > own[-1].version]
        if not later:
            return turn
        # Others have answered since. That is no obstacle while all still choose at once.
        game = None if any(entry.undo_to is None for entry in later) else turn.repeat()
        return turn if game and set(game.deciding) == {seat, *self.table.deciding} else None

    def undo(self, seat: int) -> None:
        turn = self._without_last_move(seat)
        if turn is None:
            raise Conflict("nothing_to_undo")
        self.go_back(turn, seat)

    def go_back(self, turn: Turn, mover: int | None = None) -> None:
        """Make `turn` the open one. Without a `mover`, every seat's decision counts as new."""
        game = turn.repeat()
        if game is None:
            raise Conflict("nothing_to_undo")
        self.game, self.turn = game, turn
        self.writes.append(lambda connection: rows.replace_turns(connection, self.table.id, turn))
        self._moved(mover)

    def restart_turn(self) -> None:
        waiting = self.table.status == "waiting"
        self.go_back(self.turn.until(-1))
        if waiting:
            self.change(deciding=())
        self.note("table-turn-restarted", self.turn.seat)

    def note(
        self, kind: str, seat: int | None, *, most: int = MOST_ALIKE_NOTES, **values: object
    ) -> None:
        """Log one of the table's own events, unless this turn has it `most` times already."""
        if len(self._notes(kind, seat)) >= most:
            return
        self.change()
        event = {"kind": kind, "seat": seat, "source": None, **values}
        self._add(Entry(self.table.version, seat, None, [event]))

    def noted_since(self, kind: str, seat: int) -> bool:
        """Whether there is such a note on this seat's present decision."""
        return any(entry.version > self.table.since[seat][0] for entry in self._notes(kind, seat))

    def _notes(self, kind: str, seat: int | None) -> list[Entry]:
        return [
            entry
            for entry in self.turn.entries
            if entry.move is None and (entry.seat, entry.events[0]["kind"]) == (seat, kind)
        ]

    def resign(self, seat: int, stand_in: str) -> None:
        self.change_seat(seat, resigned=True, timed_out=False)
        self.note("table-resign", seat)
        if is_given_up(self.table.seats):
            self._finish()
        else:
            self.change_seat(seat, stand_in=stand_in)

    def renew(self, seats: Sequence[int]) -> None:
        """Refuse what these seats send from before now, and start their time afresh."""
        now = (self.table.version, time.time())
        since = (now if seat in seats else was for seat, was in enumerate(self.table.since))
        self.table = replace(self.table, since=tuple(since))

    def _move(self, seat: int, move: str, undo_to: int | None) -> bool:
        try:
            events, final = play_move(self.game, move, seat)
        except IllegalMove as error:
            raise Illegal(move[:60], str(error.refusal), error.refusal, self.game.edition) from None
        self._add(Entry(self.table.version + 1, seat, move, events, None if final else undo_to))
        if not self.game.over and self.game.turn != self.turn.number:
            self.turn = turn = Turn.starting(self.game)
            self.writes.append(lambda connection: rows.add_turn(connection, self.table.id, turn))
        self._moved(seat)
        if self.game.over:
            self._finish()
        return final

    def _add(self, entry: Entry) -> None:
        table_id, number = self.table.id, self.turn.number
        self.turn = replace(self.turn, entries=(*self.turn.entries, entry))
        self.writes.append(lambda connection: rows.add_entry(connection, table_id, number, entry))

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
        sheet = game.score_sheet() if game.over else None
        winners = winners_of(game, self.table.seats)
        result = Result(tuple(game.scores()), winners, sheet, by_resignation=not game.over)
        self.change(status="over", deciding=(), result=result, updated=time.time())
        self.writes.append(lambda connection: rows.set_ending(connection, self.table, ending))
