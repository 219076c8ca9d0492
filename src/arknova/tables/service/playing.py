"""Looking at a table and playing at it."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace

from arknova.tables import making, past
from arknova.tables.errors import Conflict, Forbidden, Invalid, Unidentified
from arknova.tables.model import STAND_IN, Listed, Pace, Table, Visitor
from arknova.tables.presence import Presence
from arknova.tables.service.access import Access
from arknova.tables.sight import Sight, present_view
from arknova.tables.state import TableState
from arknova.tables.storage import rows, visitors
from arknova.tables.storage.visitors import Standing

# With the usual five idle minutes, these make a tenth of the game's age, and two days at most.
SLOW_GAME_SECONDS = 50 * 60
MOST_PATIENCE = 576
MOST_HINTS_LOGGED = 50


class Playing:
    def __init__(
        self, access: Access, presence: Presence, wake_bots: Callable[[TableState], None]
    ) -> None:
        self._access, self._database, self._cache = access, access.database, access.cache
        self._limits, self._presence, self._wake_bots = access.limits, presence, wake_bots

    def look(self, table_id: str, visitor: Visitor, seat: int | None = None) -> Sight:
        """The table now. `Visitor()` gives the spectator's sight, as for the curtain."""
        standing = self._access.standing(table_id, visitor)
        sight = self._sight(table_id, standing, seat)
        if sight.table.successor is None:
            return sight
        return replace(sight, successor=self._successor(sight.table.successor, visitor))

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
        standing = self._access.standing(table_id, visitor)
        with self._deciding(table_id, standing, version, seat) as (state, seat):
            if seat not in state.table.deciding:
                raise Forbidden("not_your_turn")
            if not 1 <= len(moves) <= self._limits.moves_at_once:
                raise Invalid("move_count", limit=self._limits.moves_at_once)
            state.play(seat, moves)
        return self._sight(table_id, standing, seat)

    def undo(self, table_id: str, visitor: Visitor, version: int, seat: int | None = None) -> Sight:
        standing = self._access.standing(table_id, visitor)
        with self._deciding(table_id, standing, version, seat) as (state, seat):
            state.undo(seat)
        return self._sight(table_id, standing, seat)

    def take_back(self, table_id: str, visitor: Visitor, version: int) -> Sight:
        """Go back to the start of the only person's latest turn, and mark the game assisted."""
        standing = self._access.standing(table_id, visitor)
        with self._deciding(table_id, standing, version, None) as (state, seat):
            if state.table.people > 1:
                raise Forbidden("take_back_shared")
            _refuse_help_at_a_deal(state.table)
            with self._database.read() as connection, rows.reading_game(table_id):
                number = rows.last_turn_played(connection, table_id, seat)
                if number is None:
                    raise Conflict("nothing_to_undo")
                state.go_back(past.back_to(connection, state.table, number))
            state.mark_assisted()
            state.note("table-take-back", seat)
        return self._sight(table_id, standing, seat)

    def resign(self, table_id: str, visitor: Visitor, seat: int | None = None) -> Sight:
        """Give up for good. The game ends unless two others, one of them a person, remain."""
        standing = self._access.standing(table_id, visitor)
        with self._running(table_id, standing, seat) as (state, seat):
            if state.table.seats[seat].resigned:
                raise Forbidden("resigned")
            state.resign(seat, STAND_IN)
        return self._sight(table_id, standing, seat)

    def hand_to_bot(
        self, table_id: str, visitor: Visitor, seat: int | None = None, bot: str = STAND_IN
    ) -> Sight:
        """Let a bot play one's own seat, or one of `Sight.idle`."""
        standing = self._access.standing(table_id, visitor)
        named = seat if seat in standing.seats else None
        with self._running(table_id, standing, named) as (state, own):
            seat = own if seat is None else seat
            if seat != own and seat not in self._idle(state.table, standing):
                live_game = state.table.options.minutes_to_decide is None
                raise Forbidden("not_idle" if live_game else "time_left")
            state.require_in_person(seat)
            _refuse_help_at_a_deal(state.table)
            # Nobody may give a rival's seat to a bot that throws the game.
            bot = making.checked_bot(bot) if seat == own else STAND_IN
            state.accept([own])
            state.change_seat(seat, stand_in=bot, was_stood_in=True, timed_out=seat != own)
            self._access.bots.require_room(standing.client, state.table.attended)
            state.note("table-to-bot", seat, name=bot, **({} if seat == own else {"other": own}))
        return self._sight(table_id, standing, own)

    def take_seat_back(self, table_id: str, visitor: Visitor, seat: int | None = None) -> Sight:
        standing = self._access.standing(table_id, visitor)
        with self._running(table_id, standing, seat) as (state, own):
            seats = state.table.seats
            handed_over = [
                each
                for each in (standing.seats if seat is None else [own])
                if seats[each].stand_in and not seats[each].resigned
            ]
            if not handed_over:
                state.require_in_person(own)
                raise Conflict("seat_not_with_bot")
            seat = handed_over[0]
            state.change_seat(seat, stand_in=None, timed_out=False, invited=False)
            state.note("table-from-bot", seat)
            state.renew([seat])
        return self._sight(table_id, standing, seat)

    def set_pace(self, table_id: str, visitor: Visitor, pace: Pace) -> Sight:
        standing = self._access.standing(table_id, visitor)
        standing.require_member()
        with self._cache.editing(table_id, standing.client) as state:
            options = replace(state.table.options, pace=pace)
            making.check_options(options, len(state.table.seats))
            if options != state.table.options:
                state.change(options=options)
        return self._sight(table_id, standing, None)

    def use_hint(self, table_id: str, visitor: Visitor, seat: int | None = None) -> Sight:
        """Log that this seat takes a hint and mark it assisted; think on `Sight.game`.

        Asking again about the same decision is logged once.
        """
        standing = self._access.standing(table_id, visitor)
        with self._running(table_id, standing, seat) as (state, seat):
            state.require_in_person(seat)
            _refuse_help_at_a_deal(state.table)
            if not state.table.hints_allowed:
                raise Forbidden("no_hints")
            if seat not in state.table.deciding:
                raise Forbidden("not_your_turn")
            if not state.noted_since("table-hint", seat):
                state.mark_hinted(seat)
                state.note("table-hint", seat, most=MOST_HINTS_LOGGED)
        return self._sight(table_id, standing, seat)

    @contextmanager
    def _running(
        self, table_id: str, standing: Standing, seat: int | None
    ) -> Iterator[tuple[TableState, int]]:
        with self._cache.editing(table_id, standing.client) as state:
            seat = standing.own_seat(state.table, seat)
            state.require_running()
            yield state, seat

    @contextmanager
    def _deciding(
        self, table_id: str, standing: Standing, version: int, seat: int | None
    ) -> Iterator[tuple[TableState, int]]:
        with self._running(table_id, standing, seat) as (state, own):
            state.require_in_person(own)
            # At a shared screen a second click must not become the next person's move.
            for each in standing.seats if seat is None else [own]:
                state.require_current(each, version)
            self._presence.mark(table_id, standing.seats)
            yield state, own

    def _sight(self, table_id: str, standing: Standing, seat: int | None) -> Sight:
        state = self._cache.state(table_id)
        self._wake_bots(state)
        table = state.table
        if seat is not None or standing.seats:
            seat = standing.own_seat(table, seat)
        if table.status == "waiting":
            return Sight(table, seat, standing.seats, None)
        game = state.game.copy()
        view = present_view(table, game, seat)
        if seat is None or table.over or table.seats[seat].stand_in:
            return Sight(table, seat, standing.seats, view, _truth=game)
        can_take_back = table.people == 1 and table.deal is None
        if can_take_back:
            with self._database.read() as connection:
                can_take_back = rows.last_turn_played(connection, table_id, seat) is not None
        return Sight(
            table,
            seat,
            standing.seats,
            view,
            moves=tuple(map(str, game.moves(seat))) if seat in table.deciding else (),
            can_undo=state.undone(seat) is not None,
            can_take_back=can_take_back,
            idle=self._idle(state.table, standing),
            _truth=game,
        )

    def _successor(self, table_id: str, visitor: Visitor) -> Listed | None:
        with self._database.read() as connection:
            table = rows.table_if_any(connection, table_id)
            if table is None:
                return None
            with suppress(Unidentified):  # a token whose seat there has been given up
                return Listed(table, visitors.standing(connection, table_id, visitor).seats)
            return Listed(table, ())

    def _idle(self, table: Table, standing: Standing) -> tuple[int, ...]:
        if all(table.seats[seat].resigned for seat in standing.seats):
            return ()
        return tuple(
            seat
            for seat in table.deciding
            if seat not in standing.seats
            and not table.seats[seat].played_by
            and self._is_overdue(table, seat)
        )

    def _is_overdue(self, table: Table, seat: int) -> bool:
        if table.options.minutes_to_decide is not None:
            deadline = table.deadline_of(seat)
            return deadline is not None and time.time() >= deadline
        # In a live game that has gone on for weeks, a night's sleep is not giving up.
        since = table.since[seat][1]
        patience = min(max(1, (since - table.created) / SLOW_GAME_SECONDS), MOST_PATIENCE)
        return time.time() - since >= self._limits.idle_seconds * patience


def _refuse_help_at_a_deal(table: Table) -> None:
    if table.deal is not None:
        raise Forbidden("no_help_at_a_deal")
