"""Looking at a table and playing at it."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from arknova.tables import making, past, store
from arknova.tables.base import Base, own_seat
from arknova.tables.errors import Conflict, Forbidden, Invalid
from arknova.tables.hall import reading_game
from arknova.tables.keys import Standing
from arknova.tables.live import Live
from arknova.tables.model import STAND_IN, Pace, Visitor
from arknova.tables.sight import Sight, present_view

# With the usual five idle minutes, these make a tenth of the game's age, and two days at most.
SLOW_GAME_SECONDS = 50 * 60
MOST_PATIENCE = 576


class Playing(Base):
    def look(self, table_id: str, visitor: Visitor, seat: int | None = None) -> Sight:
        """The table now. `Visitor()` gives the spectator's sight, as for the curtain."""
        return self._sight(table_id, self._standing(table_id, visitor), seat)

    def play(
        self,
        table_id: str,
        visitor: Visitor,
        version: int,
        moves: Sequence[str],
        seat: int | None = None,
    ) -> Sight:
        """Play all of `moves` or none; they are undone together. Answers with that seat's sight.

        Only the last of them may be one that cannot be undone.
        """
        standing = self._standing(table_id, visitor)
        with self._deciding(table_id, standing, version, seat) as (live, seat):
            if seat not in live.table.deciding:
                raise Forbidden("not_your_turn")
            if not 1 <= len(moves) <= self.limits.moves_at_once:
                raise Invalid("move_count", limit=self.limits.moves_at_once)
            live.play(seat, moves)
        return self._sight(table_id, standing, seat)

    def undo(self, table_id: str, visitor: Visitor, version: int, seat: int | None = None) -> Sight:
        standing = self._standing(table_id, visitor)
        with self._deciding(table_id, standing, version, seat) as (live, seat):
            live.undo(seat)
        return self._sight(table_id, standing, seat)

    def take_back(self, table_id: str, visitor: Visitor, version: int) -> Sight:
        """Go back to the start of the only person's latest turn, and mark the game assisted."""
        standing = self._standing(table_id, visitor)
        with self._deciding(table_id, standing, version, None) as (live, seat):
            if live.table.people > 1:
                raise Forbidden("take_back_shared")
            with self._database.read() as connection, reading_game(table_id):
                number = store.last_turn_played(connection, table_id, seat)
                if number is None:
                    raise Conflict("nothing_to_undo")
                live.go_back(past.back_to(connection, live.table, number))
            live.change(assisted=True)
            live.note("table-take-back", seat)
        return self._sight(table_id, standing, seat)

    def resign(self, table_id: str, visitor: Visitor, seat: int | None = None) -> Sight:
        """Give up for good. The game ends unless two others, one of them a person, remain."""
        standing = self._standing(table_id, visitor)
        with self._running(table_id, standing, seat) as (live, seat):
            if live.table.seats[seat].resigned:
                raise Forbidden("resigned")
            live.resign(seat, STAND_IN)
        return self._sight(table_id, standing, seat)

    def hand_to_bot(
        self, table_id: str, visitor: Visitor, seat: int | None = None, bot: str = STAND_IN
    ) -> Sight:
        """Let a bot play one's own seat, or one of `Sight.idle`."""
        standing = self._standing(table_id, visitor)
        self._require_bot_time()
        named = seat if seat in standing.seats else None
        with self._running(table_id, standing, named) as (live, own):
            seat = own if seat is None else seat
            if seat != own and seat not in self._idle(live, standing):
                raise Forbidden("not_idle")
            live.require_in_person(seat)
            # Nobody may give a rival's seat to a bot that throws the game.
            bot = making.checked_bot(bot) if seat == own else STAND_IN
            live.change_seat(seat, stand_in=bot, was_stood_in=True)
            live.note("table-to-bot", seat, name=bot, **({} if seat == own else {"other": own}))
        return self._sight(table_id, standing, own)

    def take_seat_back(self, table_id: str, visitor: Visitor, seat: int | None = None) -> Sight:
        standing = self._standing(table_id, visitor)
        with self._running(table_id, standing, seat) as (live, own):
            seats = live.table.seats
            handed_over = [
                each
                for each in (standing.seats if seat is None else [own])
                if seats[each].stand_in and not seats[each].resigned
            ]
            if not handed_over:
                live.require_in_person(own)
                raise Conflict("seat_not_with_bot")
            seat = handed_over[0]
            live.change_seat(seat, stand_in=None)
            live.note("table-from-bot", seat)
            live.renew([seat])
        return self._sight(table_id, standing, seat)

    def set_pace(self, table_id: str, visitor: Visitor, pace: Pace) -> Sight:
        standing = self._standing(table_id, visitor)
        standing.require_member()
        with self._hall.editing(table_id) as live:
            options = replace(live.table.options, pace=pace)
            making.check_options(options, len(live.table.seats))
            if options != live.table.options:
                live.change(options=options)
        return self._sight(table_id, standing, None)

    def use_hint(self, table_id: str, visitor: Visitor, seat: int | None = None) -> Sight:
        """Log that this seat takes a hint and mark the game assisted; think on `Sight.game`.

        Asking again about the same decision is logged once.
        """
        standing = self._standing(table_id, visitor)
        with self._running(table_id, standing, seat) as (live, seat):
            live.require_in_person(seat)
            if not live.table.hints_allowed:
                raise Forbidden("no_hints")
            if seat not in live.table.deciding:
                raise Forbidden("not_your_turn")
            if not live.noted_since("table-hint", seat):
                live.change(assisted=True)
                live.note("table-hint", seat)
        return self._sight(table_id, standing, seat)

    @contextmanager
    def _running(
        self, table_id: str, standing: Standing, seat: int | None
    ) -> Iterator[tuple[Live, int]]:
        with self._hall.editing(table_id) as live:
            seat = own_seat(live.table, standing, seat)
            live.require_running()
            yield live, seat

    @contextmanager
    def _deciding(
        self, table_id: str, standing: Standing, version: int, seat: int | None
    ) -> Iterator[tuple[Live, int]]:
        with self._running(table_id, standing, seat) as (live, own):
            live.require_in_person(own)
            # At a shared screen a second click must not become the next person's move.
            for each in standing.seats if seat is None else [own]:
                live.require_current(each, version)
            yield live, own

    def _sight(self, table_id: str, standing: Standing, seat: int | None) -> Sight:
        live = self._hall.live(table_id)
        self._hall.wake(live)
        table = live.table
        if seat is not None or standing.seats:
            seat = own_seat(table, standing, seat)
        if table.status == "waiting":
            return Sight(table, seat, standing.seats, None)
        game = live.game.copy()
        view = present_view(table, game, seat)
        if seat is None or table.over or table.seats[seat].stand_in:
            return Sight(table, seat, standing.seats, view, _truth=game)
        can_take_back = table.people == 1
        if can_take_back:
            with self._database.read() as connection:
                can_take_back = store.last_turn_played(connection, table_id, seat) is not None
        return Sight(
            table,
            seat,
            standing.seats,
            view,
            moves=tuple(map(str, game.moves(seat))) if seat in table.deciding else (),
            can_undo=live.undo_target(seat) is not None,
            can_take_back=can_take_back,
            idle=self._idle(live, standing),
            _truth=game,
        )

    def _idle(self, live: Live, standing: Standing) -> tuple[int, ...]:
        seats = live.table.seats
        if all(seats[seat].resigned for seat in standing.seats):
            return ()
        return tuple(
            seat
            for seat in live.table.deciding
            if seat not in standing.seats
            and not seats[seat].played_by
            and time.time() - live.since[seat][1] >= self._patience(live, seat)
        )

    def _patience(self, live: Live, seat: int) -> float:
        """In a game that has gone on for weeks, a night's sleep is not giving up."""
        age = live.since[seat][1] - live.table.created
        return self.limits.idle_seconds * min(max(1, age / SLOW_GAME_SECONDS), MOST_PATIENCE)
