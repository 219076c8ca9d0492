"""Making tables, taking seats and leaving."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from arknova.tables import keys, making, store
from arknova.tables.base import Base
from arknova.tables.errors import Conflict, Damaged, Forbidden, NotFound, Unidentified
from arknova.tables.live import Live
from arknova.tables.model import Joined, Json, Made, Options, SeatPlan, Table, Visitor
from arknova.tables.store import Holder


class Seating(Base):
    def create(
        self,
        visitor: Visitor,
        seats: Sequence[SeatPlan],
        options: Options | None = None,
        *,
        seed: int | None = None,
        position: Json | None = None,
        fresh_shuffle: bool = False,
    ) -> Made:
        """Make a table; it starts when no seat is open. The visitor holds every named seat.

        With `position` it starts there, seats in the order given. That or a `seed` marks it
        assisted.
        """
        checked = making.checked_seats(seats, self.limits.name_length)
        if position is None:
            live, places = making.from_start(checked, options or Options(), seed)
        else:
            live = making.from_position(checked, options or Options(), position, fresh_shuffle)
            places = list(range(len(checked)))
        return self._open(live, visitor, places, held=places)

    def import_game(self, visitor: Visitor, data: bytes, seat: int | None = None) -> str:
        """Store an exported game under a new id. The visitor gets every person's seat, or only
        `seat`, in which case the others of an unfinished game are open to guests."""
        return self.import_table(visitor, data, seat).id

    def import_table(self, visitor: Visitor, data: bytes, seat: int | None = None) -> Made:
        """`import_game`, with the seats' tokens and the invitation."""
        from arknova.tables import export

        live = export.read(data, self.limits.name_length, seat)
        places = list(range(len(live.table.seats)))
        return self._open(live, visitor, places, held=places if seat is None else [seat])

    def _open(self, live: Live, visitor: Visitor, places: list[int], held: list[int]) -> Made:
        """Store a new table, and give its maker the people's seats among `held`."""
        table, maker = live.table, self._identity(visitor)
        if not table.over and any(seat.played_by for seat in table.seats):
            self._require_bot_time()
        tokens = {seat: keys.new_secret() for seat in held if table.seats[seat].name}
        holders = [Holder(seat, maker, keys.digest(token)) for seat, token in tokens.items()]
        invitation = _invitation(visitor.secret or keys.new_secret(), table.id)
        with self._database.write() as connection:
            self._hall.add(live, maker, holders, connection)
            store.add_invitation(connection, table.id, keys.digest(invitation))
        self._hall.wake(live)
        return Made(table.id, invitation, tuple(places), tuple(map(tokens.get, places)))

    def invitation(self, table_id: str, visitor: Visitor) -> str:
        """The secret that lets a guest join, for the maker and those already seated."""
        self._standing(table_id, visitor).require_member()
        invitation = _invitation(str(visitor.secret or visitor.token), table_id)
        digest = keys.digest(invitation)
        with self._hall.lock(table_id):
            with self._database.read() as connection:
                store.version(connection, table_id)
                known = store.is_invited(connection, table_id, digest)
            if not known:
                with self._database.write() as connection:
                    store.add_invitation(connection, table_id, digest)
        return invitation

    def join(self, table_id: str, visitor: Visitor, invitation: str, name: str) -> Joined:
        """Claim an open seat. A browser that already sits there under this name, as after a
        double click, keeps its seat."""
        with self._hall.editing(table_id) as live:
            with self._database.read() as connection:
                if not store.is_invited(connection, table_id, keys.digest(invitation.strip())):
                    raise Forbidden("wrong_invitation")
            name = making.checked_name(name, self.limits.name_length)
            standing = self._standing(table_id, Visitor(visitor.secret))
            seats = live.table.seats
            again = [seat for seat in standing.seats if seats[seat].name == name]
            free = again or [index for index, seat in enumerate(seats) if seat.open]
            if not free:
                raise Conflict("table_full")
            token = keys.new_secret()
            holder = Holder(free[0], standing.identity, keys.digest(token))
            live.change_seat(holder.seat, name=name)
            live.start_if_full()
            live.writes.append(
                lambda connection: store.add_holders(connection, live.table, [holder])
            )
        return Joined(holder.seat, token)

    def fill(self, table_id: str, visitor: Visitor, seat: int, bot: str) -> None:
        """Give an open seat to a bot, when a guest does not come."""
        self._standing(table_id, visitor).require_member()
        self._require_bot_time()
        with self._hall.editing(table_id) as live:
            if not (0 <= seat < len(live.table.seats) and live.table.seats[seat].open):
                raise Conflict("seat_taken")
            live.change_seat(seat, bot=making.checked_bot(bot))
            live.start_if_full()

    def rematch(self, table_id: str, visitor: Visitor) -> str:
        """The id of the table that follows a finished one: the next game if
        `table.challenge_goes_on`, else a rematch. Everyone who asks gets the same, and each
        seat's token opens it too."""
        standing = self._standing(table_id, visitor)
        standing.require_member()
        with self._hall.editing(table_id) as last:
            if not last.table.over:
                raise Conflict("not_over")
            if last.table.successor:
                with suppress(NotFound):
                    return self.table(last.table.successor).id
            if any(seat.bot for seat in last.table.seats):
                self._require_bot_time()
            live, places = making.following(last)
            with self._database.read() as connection:
                holders = [
                    replace(holder, seat=places[holder.seat])
                    for holder in store.holders(connection, table_id)
                ]
            for seat in set(range(len(places))) - {holder.seat for holder in holders}:
                live.open_seat(seat)
            last.change(successor=live.table.id)
            last.writes.append(
                lambda connection: self._hall.add(live, standing.identity, holders, connection)
            )
        self._hall.wake(live)
        return live.table.id

    def delete(self, table_id: str, visitor: Visitor) -> None:
        """Take a table off the visitor's list, and off the disk once it is on nobody's.

        A running game with other people must be resigned first. Before it starts, its maker
        deletes it for all, and a guest gives up the seat.
        """
        standing = self._standing(table_id, visitor)
        standing.require_member()
        with self._hall.lock(table_id):
            try:
                table = self._hall.live(table_id).table
            except Damaged:
                table = None
            with self._database.read() as connection:
                shared = any(
                    holder.seat not in standing.seats
                    for holder in store.holders(connection, table_id)
                )
            if shared and table and table.status == "waiting" and not standing.maker:
                return self._leave(table_id, standing)
            if shared and table and _plays_on(table, standing):
                raise Conflict("resign_first")
            called_off = not shared or (table is not None and table.status == "waiting")
            with self._database.write() as connection:
                if not called_off and store.remove_listing(connection, table_id, standing.identity):
                    return None
                store.remove_table(connection, table_id)
            return self._hall.forget(table_id)

    def _leave(self, table_id: str, standing: keys.Standing) -> None:
        with self._hall.editing(table_id) as live:
            for seat in standing.seats:
                live.open_seat(seat)
            live.writes.append(
                lambda connection: store.leave(
                    connection, table_id, standing.seats, standing.identity
                )
            )

    def personal_key(self, visitor: Visitor) -> str:
        """The secret of a link that makes another device this visitor."""
        if visitor.secret is None:
            raise Unidentified("no_token")
        key = keys.derive(visitor.secret, "personal link")
        with self._database.read() as connection:
            known = keys.key_owner(connection, keys.digest(key))
            owner = str(keys.identity(connection, visitor))
        if known is None:
            with self._database.write() as connection:
                keys.add_key(connection, key, owner)
        return key

    def adopt(self, visitor: Visitor, key: str, bring_games: bool = True) -> Visitor:
        """Become the owner of a personal link, bringing this browser's games along or not."""
        key = key.strip()
        with self._database.write() as connection:
            owner = keys.key_owner(connection, keys.digest(key))
            if owner is None:
                raise Forbidden("wrong_link")
            former = keys.identity(connection, visitor)
            if bring_games and former and former != owner:
                keys.merge(connection, former, owner)
        return Visitor(key)

    def issue_key(self, table_id: str, seat: int) -> str:
        """For the host alone: a new personal key for whoever holds this seat, with all their
        games. Their other keys stay valid."""
        table, key = self.table(table_id), keys.new_secret()
        if not (0 <= seat < len(table.seats) and table.seats[seat].name):
            raise NotFound("no_person_there")
        with self._database.write() as connection:
            held = {holder.seat: holder for holder in store.holders(connection, table_id)}
            holder = held.get(seat, Holder(seat, None, None))
            owner = holder.visitor or keys.digest(key)
            store.add_holders(connection, table, [replace(holder, visitor=owner)])
            keys.add_key(connection, key, owner)
        return key


def _invitation(secret: str, table_id: str) -> str:
    return keys.derive(secret, f"invitation to {table_id}")


def _plays_on(table: Table, standing: keys.Standing) -> bool:
    in_play = any(not table.seats[seat].resigned for seat in standing.seats)
    return table.status == "running" and in_play
