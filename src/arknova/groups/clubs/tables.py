"""A club's tables: starting one with members, their answers, and following it to its end."""

import time
from collections.abc import Sequence
from contextlib import suppress
from sqlite3 import Connection

from arknova.groups.alerts import outbox
from arknova.groups.alerts.notices import Alert
from arknova.groups.clubs import results
from arknova.groups.clubs import rows as club_rows
from arknova.groups.clubs.model import Club, ClubTable
from arknova.tables import Extension, Options, SeatPlan, Table, Tables, Visitor
from arknova.tables.errors import Conflict, Damaged, Invalid, NotFound
from arknova.tables.storage import rows


class ClubTables(Extension):
    def __init__(self, tables: Tables) -> None:
        self._tables, self._database = tables, tables.database

    def start(self, club: Club, visitor: Visitor, members: Sequence[int], options: Options) -> str:
        """Make a table with the visitor and an open seat for each of `members`, and ask them."""
        guests = list(dict.fromkeys(members))
        if not 1 <= len(guests) <= 3:
            raise Invalid("groups.guest_count")

        def invite(connection: Connection, table: Table) -> None:
            row = (table.id, club.id, club.me.name)
            connection.execute("INSERT INTO club_tables VALUES (?, ?, ?, 0)", row)
            for member in guests:
                _invite(connection, club, table.id, member)

        seats = [SeatPlan(club.me.name), *(SeatPlan() for _ in guests)]
        return self._tables.create(visitor, seats, options, also=invite).id

    def invite(self, table_id: str, visitor: Visitor, member: int) -> None:
        """Ask one more member, as when somebody has declined."""
        self._tables.standing(table_id, visitor).require_seat()
        identity = self._tables.identity(visitor)
        with self._database.write() as connection:
            club = _club_at(connection, table_id, identity)
            if rows.table(connection, table_id).status != "waiting":
                raise Conflict("table_full")
            _invite(connection, club, table_id, member)

    def accept(self, table_id: str, visitor: Visitor) -> None:
        if self._tables.standing(table_id, visitor).seats:
            return
        identity = self._tables.identity(visitor)
        with self._database.read() as connection:
            club = _club_at(connection, table_id, identity)

        def answer(connection: Connection, table: Table) -> None:
            query = "DELETE FROM club_invitations WHERE table_id = ? AND member = ?"
            if not connection.execute(query, (table_id, club.me.id)).rowcount:
                raise NotFound("groups.no_invitation")

        try:
            self._tables.admit(table_id, visitor, club.me.name, answer)
        except NotFound:
            if not self._tables.standing(table_id, visitor).seats:  # else a double click
                raise

    def decline(self, table_id: str, visitor: Visitor) -> None:
        identity = self._tables.identity(visitor)
        with self._database.write() as connection, suppress(NotFound):
            _decline(connection, _club_at(connection, table_id, identity), table_id, identity)
        self._tables.signal(table_id, "talk")

    def club_at(self, table_id: str, visitor: Visitor) -> Club | None:
        """The table's club, if it has one and the visitor is a member."""
        identity = self._tables.identity(visitor)
        with self._database.read() as connection, suppress(NotFound):
            return _club_at(connection, table_id, identity)
        return None

    def running(self, club: Club) -> list[ClubTable]:
        """The tables that are not over, the most recently played first."""
        query = "SELECT table_id FROM club_tables WHERE club_id = ? AND NOT finished"
        with self._database.read() as connection:
            ids = [each for (each,) in connection.execute(query, (club.id,))]
            found = _readable(connection, club, ids)
        return sorted(found, key=lambda each: -each.table.updated)

    def at(self, club: Club, table_id: str) -> ClubTable:
        with self._database.read() as connection:
            return _club_table(connection, club, table_id)

    def invitations(self, club: Club) -> list[ClubTable]:
        """The tables that wait for an answer of `club.me`."""
        query = "SELECT table_id FROM club_invitations WHERE member = ? AND NOT declined"
        with self._database.read() as connection:
            ids = [each for (each,) in connection.execute(query, (club.me.id,))]
            return _readable(connection, club, ids)

    def changed(self, connection: Connection, before: Table | None, after: Table) -> None:
        if before is None:
            if after.rematch_of:
                _adopt_rematch(connection, after)
            return None
        if before.status != "waiting" and before.status == after.status:
            return None
        club_id = _club_id(connection, after.id)
        if club_id is None:
            return None
        if after.status == "waiting":
            return _forget_seated(connection, club_id, after.id)
        connection.execute("DELETE FROM club_invitations WHERE table_id = ?", (after.id,))
        outbox.cancel(connection, after.id, "invitation")
        outbox.cancel(connection, after.id, "declined")
        if after.over:
            query = "UPDATE club_tables SET finished = 1 WHERE table_id = ?"
            connection.execute(query, (after.id,))
            if after.has_begun:
                results.record(connection, club_id, after)
        return None


def _club_id(connection: Connection, table_id: str | None) -> str | None:
    query = "SELECT club_id FROM club_tables WHERE table_id = ?"
    row = connection.execute(query, (table_id,)).fetchone()
    return str(row[0]) if row else None


def _club_at(connection: Connection, table_id: str, identity: str | None) -> Club:
    club_id = _club_id(connection, table_id) if table_id.isascii() else None
    if club_id is None or club_id not in club_rows.club_ids(connection, identity):
        raise NotFound("groups.no_invitation")
    return club_rows.club(connection, club_id, identity)


def _invite(connection: Connection, club: Club, table_id: str, member: int) -> None:
    identities = {number: who for who, number in club_rows.member_ids(connection, club.id).items()}
    seated = results.members_by_seat(connection, club.id, table_id).values()
    if member not in identities or member in seated:
        raise Invalid("groups.no_member")
    if connection.execute(
        "INSERT INTO club_invitations VALUES (?, ?, 0)"
        " ON CONFLICT (table_id, member) DO UPDATE SET declined = 0 WHERE declined",
        (table_id, member),
    ).rowcount:
        alert = Alert(table_id, "invitation", None, identities[member], club.me.name, club.name)
        outbox.schedule(connection, alert, time.time())


def _decline(connection: Connection, club: Club, table_id: str, identity: str | None) -> None:
    if not connection.execute(
        "UPDATE club_invitations SET declined = 1"
        " WHERE table_id = ? AND member = ? AND NOT declined",
        (table_id, club.me.id),
    ).rowcount:
        return
    outbox.cancel(connection, table_id, "invitation", identity)
    (maker,) = connection.execute("SELECT maker FROM tables WHERE id = ?", (table_id,)).fetchone()
    if maker:
        alert = Alert(table_id, "declined", None, maker, club.me.name, club.name)
        outbox.schedule(connection, alert, time.time())


def _forget_seated(connection: Connection, club_id: str, table_id: str) -> None:
    """A member may also sit down by the table's own link."""
    seated = results.members_by_seat(connection, club_id, table_id).values()
    query = "DELETE FROM club_invitations WHERE table_id = ? AND member = ?"
    connection.executemany(query, [(table_id, member) for member in seated])
    for holder in rows.holders(connection, table_id):
        if holder.visitor:
            outbox.cancel(connection, table_id, "invitation", holder.visitor)


def _adopt_rematch(connection: Connection, table: Table) -> None:
    club_id = _club_id(connection, table.rematch_of)
    if club_id and len(results.members_by_seat(connection, club_id, table.id)) > 1:
        row = (table.id, club_id, table.offered_by or "")
        connection.execute("INSERT INTO club_tables VALUES (?, ?, ?, 0)", row)


def _readable(connection: Connection, club: Club, table_ids: list[str]) -> list[ClubTable]:
    found = []
    for table_id in table_ids:
        with suppress(Damaged):
            found.append(_club_table(connection, club, table_id))
    return found


def _club_table(connection: Connection, club: Club, table_id: str) -> ClubTable:
    table = rows.table(connection, table_id)
    query = "SELECT maker FROM club_tables WHERE table_id = ?"
    (maker,) = connection.execute(query, (table_id,)).fetchone() or ("",)
    query = "SELECT member, declined FROM club_invitations WHERE table_id = ?"
    answers = dict(connection.execute(query, (table_id,)).fetchall())
    return ClubTable(
        table,
        club,
        maker,
        seated=results.members_by_seat(connection, club.id, table_id),
        invited=tuple(member for member in club.members if answers.get(member.id) == 0),
        declined=tuple(member for member in club.members if answers.get(member.id) == 1),
    )
