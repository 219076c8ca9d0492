"""Making tables, taking seats and leaving."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from sqlite3 import Connection
from typing import TypeAlias

from arknova.tables import keys, making
from arknova.tables.errors import Conflict, Damaged, Forbidden, NotFound, Unidentified
from arknova.tables.model import Joined, Json, Made, Options, SeatPlan, Table, Visitor
from arknova.tables.service.access import Access
from arknova.tables.state import TableState
from arknova.tables.storage import rows
from arknova.tables.storage.rows import Holder
from arknova.tables.storage.visitors import Standing

Also: TypeAlias = Callable[[Connection, Table], None]
"""Further writing in the same transaction. It can refuse the change by raising."""


class Seating:
    def __init__(self, access: Access) -> None:
        self._access, self._database, self._cache = access, access.database, access.cache
        self._name_length = access.limits.name_length

    def create(
        self,
        visitor: Visitor,
        seats: Sequence[SeatPlan],
        options: Options | None = None,
        *,
        seed: int | None = None,
        position: Json | None = None,
        fresh_shuffle: bool = False,
        deal: str | None = None,
        also: Also | None = None,
    ) -> Made:
        """Make a table; it starts when no seat is open. The visitor holds every named seat.

        With `position` it starts there, seats in the order given. That or a `seed` marks it
        assisted, unless the seed is that of a `deal`, at which no help is then allowed.
        """
        checked, options = making.checked_seats(seats, self._name_length), options or Options()
        if position is not None:
            state = making.from_position(checked, options, position, fresh_shuffle)
            places = list(range(len(checked)))
        elif deal is not None:
            state, places = making.from_start(checked, options, seed, deal=deal, assisted=False)
        else:
            state, places = making.from_start(checked, options, seed)
        return self._open(state, visitor, places, held=places, also=also)

    def preview_import(self, data: bytes) -> Table:
        """The table in an exported game, checked but not stored."""
        from arknova.tables.files import importing

        return importing.read(data, self._name_length, None)[0].table

    def import_game(self, visitor: Visitor, data: bytes, seat: int | None = None) -> str:
        """Store an exported game under a new id. The visitor gets every person's seat, or only
        `seat`, in which case the others of an unfinished game are open to guests."""
        return self.import_table(visitor, data, seat).id

    def import_table(self, visitor: Visitor, data: bytes, seat: int | None = None) -> Made:
        """`import_game`, with the seats' tokens and the invitation."""
        from arknova.tables.files import importing

        state, extras = importing.read(data, self._name_length, seat)
        places = list(range(len(state.table.seats)))
        held = places if seat is None else [seat]

        def import_extras(connection: Connection, table: Table) -> None:
            people = tuple(each for each in held if table.seats[each].name)
            for extension in self._access.extensions:
                extension.imported(connection, table, extras, people)

        return self._open(state, visitor, places, held, import_extras)

    def _open(
        self,
        state: TableState,
        visitor: Visitor,
        places: list[int],
        held: list[int],
        also: Also | None,
    ) -> Made:
        """Store a new table, and give its maker the people's seats among `held`."""
        table, maker = state.table, self._access.identity(visitor)
        self._require_bot_time(state, visitor)
        tokens = {seat: keys.new_secret() for seat in held if table.seats[seat].name}
        holders = [Holder(seat, maker, keys.digest(token)) for seat, token in tokens.items()]
        invitation = _invitation(visitor.secret or keys.new_secret(), table.id)
        with self._database.write() as connection:
            self._cache.add(connection, state, maker, holders)
            rows.add_invitation(connection, table.id, keys.digest(invitation))
            if also:
                also(connection, table)
        self._cache.added(state)
        return Made(table.id, invitation, tuple(places), tuple(map(tokens.get, places)))

    def _require_bot_time(self, state: TableState, visitor: Visitor) -> None:
        table, state.client = state.table, visitor.client
        if not table.over and any(seat.played_by for seat in table.seats):
            self._access.bots.require_room(visitor.client, table.attended)

    def invitation(self, table_id: str, visitor: Visitor) -> str:
        """The secret that lets a guest join, for the maker and those already seated."""
        self._access.standing(table_id, visitor).require_member()
        invitation = _invitation(str(visitor.secret or visitor.token), table_id)
        digest = keys.digest(invitation)
        with self._cache.lock(table_id):
            with self._database.read() as connection:
                rows.version(connection, table_id)
                known = rows.is_invited(connection, table_id, digest)
            if not known:
                with self._database.write() as connection:
                    rows.add_invitation(connection, table_id, digest)
        return invitation

    def join(self, table_id: str, visitor: Visitor, invitation: str, name: str) -> Joined:
        """Claim an open seat. A browser that already sits there under this name, as after a
        double click, keeps its seat."""
        with self._database.read() as connection:
            rows.version(connection, table_id)
            if not rows.is_invited(connection, table_id, keys.digest(invitation.strip())):
                raise Forbidden("wrong_invitation")
        return self.admit(table_id, visitor, name)

    def admit(self, table_id: str, visitor: Visitor, name: str, also: Also | None = None) -> Joined:
        """`join` for a guest whose right to a seat the caller has checked."""
        with self._cache.editing(table_id, visitor.client) as state:
            name = making.checked_name(name, self._name_length)
            standing = self._access.standing(table_id, Visitor(visitor.secret))
            seats = state.table.seats
            again = [seat for seat in standing.seats if seats[seat].name == name]
            free = again or [index for index, seat in enumerate(seats) if seat.open]
            if not free:
                raise Conflict("table_full")
            token = keys.new_secret()
            holder = Holder(free[0], standing.identity, keys.digest(token))
            state.change_seat(holder.seat, name=name)
            state.start_if_full()

            def seat_guest(connection: Connection) -> None:
                rows.add_holders(connection, state.table, [holder])
                if also:
                    also(connection, state.table)

            state.writes.append(seat_guest)
        return Joined(holder.seat, token)

    def fill(self, table_id: str, visitor: Visitor, seat: int, bot: str) -> None:
        """Give an open seat to a bot, when a guest does not come."""
        self._access.standing(table_id, visitor).require_member()
        with self._cache.editing(table_id) as state:
            if not (0 <= seat < len(state.table.seats) and state.table.seats[seat].open):
                raise Conflict("seat_taken")
            state.change_seat(seat, bot=making.checked_bot(bot))
            self._require_bot_time(state, visitor)
            state.start_if_full()

    def rematch(self, table_id: str, visitor: Visitor) -> str:
        """The id of the table that follows a finished one: the next game if
        `table.challenge_goes_on`, else a rematch. Everyone who asks gets the same, and each
        seat's token opens it too. The other people are `invited` until they ask or move."""
        standing = self._access.standing(table_id, visitor)
        standing.require_member()
        following = None
        with self._cache.editing(table_id) as last:
            if not last.table.over:
                raise Conflict("not_over")
            successor = last.table.successor
            if successor is None or not self._exists(successor):
                following = self._follow(last, visitor, standing)
                successor = following.table.id
        if following:
            self._cache.added(following)
        else:
            with suppress(Forbidden, Unidentified):  # they have declined it
                self.accept(successor, visitor)
        return successor

    def _exists(self, table_id: str) -> bool:
        with suppress(NotFound):
            self._access.table(table_id)
            return True
        return False

    def _follow(self, last: TableState, visitor: Visitor, standing: Standing) -> TableState:
        state, places = making.following(last)
        self._require_bot_time(state, visitor)
        with self._database.read() as connection:
            held = rows.holders(connection, last.table.id)
        holders = [replace(holder, seat=places[holder.seat]) for holder in held]
        for seat in set(range(len(places))) - {holder.seat for holder in holders}:
            state.open_seat(seat)
        for holder in held:
            if holder.seat not in standing.seats:
                state.change_seat(places[holder.seat], invited=True)
        if standing.seats and len(held) > len(standing.seats):
            state.change(offered_by=last.table.seats[standing.seats[0]].name)
        last.change(successor=state.table.id)
        last.writes.append(
            lambda connection: self._cache.add(connection, state, standing.identity, holders)
        )
        return state

    def accept(self, table_id: str, visitor: Visitor) -> None:
        """Accept the rematch at this table, if the visitor has yet to."""
        standing = self._access.standing(table_id, visitor)
        standing.require_seat()
        with self._cache.editing(table_id, visitor.client) as state:
            if not state.table.over:
                state.accept(standing.seats)

    def delete(self, table_id: str, visitor: Visitor) -> None:
        """Take a table off the visitor's list, and off the disk once it is on nobody's. A token
        opens it no more.

        A running game with other people must be resigned first. Before it starts, and until all
        have accepted a rematch, its maker deletes it for all, and a guest gives up the seat.
        """
        standing = self._access.standing(table_id, visitor)
        standing.require_member()
        with self._cache.lock(table_id):
            try:
                table = self._cache.state(table_id).table
            except Damaged:
                table = None
            with self._database.read() as connection:
                holders = rows.holders(connection, table_id)
            others = [holder.seat for holder in holders if holder.seat not in standing.seats]
            called_off = not others
            if table and others and not table.over and not table.has_begun:
                someone_waits = any(not table.seats[seat].invited for seat in others)
                if someone_waits and not standing.maker:
                    return self._leave(table_id, standing)
                called_off = True
            elif table and others and _plays_on(table, standing):
                raise Conflict("resign_first")
            with self._database.write() as connection:
                if not called_off:
                    self._unlist(connection, table_id, standing, for_good=bool(visitor.token))
                    if rows.is_wanted(connection, table_id):
                        return None
                rows.remove_table(connection, table_id)
            return self._cache.removed(table_id, table)

    def _leave(self, table_id: str, standing: Standing) -> None:
        with self._cache.editing(table_id) as state:
            table = state.table
            if table.rematch_of and standing.seats:
                state.change(
                    declined_by=(*table.declined_by, str(table.seats[standing.seats[0]].name))
                )
            for seat in standing.seats:
                state.open_seat(seat)
            state.writes.append(
                lambda connection: self._unlist(connection, table_id, standing, for_good=True)
            )

    def _unlist(
        self, connection: Connection, table_id: str, standing: Standing, for_good: bool
    ) -> None:
        own = [each for each in rows.holders(connection, table_id) if each.seat in standing.seats]
        for identity in {standing.identity, *(holder.visitor for holder in own)}:
            rows.remove_listing(connection, table_id, identity)
        if for_good:
            rows.remove_holders(connection, table_id, standing.seats)
        for extension in self._access.extensions:
            extension.unlisted(connection, table_id, standing.identity, standing.seats)


def _invitation(secret: str, table_id: str) -> str:
    return keys.derive(secret, f"invitation to {table_id}")


def _plays_on(table: Table, standing: Standing) -> bool:
    in_play = any(table.seats[seat].in_play for seat in standing.seats)
    return table.status == "running" and in_play
