"""Founding, joining, running and leaving a club."""

import hmac
import time
from collections.abc import Iterator
from contextlib import contextmanager
from sqlite3 import Connection
from typing import Final

from arknova.groups.alerts import outbox
from arknova.groups.clubs import rows
from arknova.groups.clubs.model import Club, ClubGame
from arknova.groups.identity import required_identity
from arknova.tables import Extension, Tables, Visitor, keys
from arknova.tables.errors import Conflict, Forbidden, NotFound
from arknova.tables.making import checked_name

LONGEST_CLUB_NAME: Final = 60
MEMBERS_PER_CLUB: Final = 200
CLUBS_PER_PERSON: Final = 50


class Clubs(Extension):
    """Methods that take a club's id raise `NotFound` unless the visitor is a member."""

    def __init__(self, tables: Tables) -> None:
        self._tables, self._database = tables, tables.database

    def found(self, visitor: Visitor, club_name: str, own_name: str) -> str:
        identity, club_id = required_identity(self._tables, visitor), keys.new_table_id()
        row = (club_id, checked_name(club_name, LONGEST_CLUB_NAME), keys.new_secret())
        with self._database.write() as connection:
            connection.execute("INSERT INTO clubs VALUES (?, ?, ?)", row)
            connection.execute("INSERT INTO club_seasons VALUES (?, 1, ?)", (club_id, time.time()))
            self._admit(connection, club_id, identity, own_name, founder=True)
        return club_id

    def name_behind(self, club_id: str, invitation: str) -> str:
        """The club's name, for someone who has its link."""
        with self._database.read() as connection:
            return _invited_to(connection, club_id, invitation)

    def join(self, club_id: str, visitor: Visitor, invitation: str, name: str) -> None:
        identity = required_identity(self._tables, visitor)
        with self._database.write() as connection:
            _invited_to(connection, club_id, invitation)
            if identity in rows.member_ids(connection, club_id):
                return
            if connection.execute(
                "SELECT 1 FROM club_members WHERE club_id = ? AND visitor = ?"
                " AND removed_under = ?",
                (club_id, identity, invitation.strip()),
            ).fetchone():
                raise Forbidden("groups.removed")
            self._admit(connection, club_id, identity, name, founder=False)

    def club(self, club_id: str, visitor: Visitor) -> Club:
        identity = self._tables.identity(visitor)
        with self._database.read() as connection:
            return rows.club(connection, club_id, identity)

    def of(self, visitor: Visitor) -> list[Club]:
        identity = self._tables.identity(visitor)
        with self._database.read() as connection:
            ids = rows.club_ids(connection, identity)
            return [rows.club(connection, club_id, identity) for club_id in ids]

    def games(self, club: Club, season: int) -> list[ClubGame]:
        if not 1 <= season <= club.season:
            raise NotFound("groups.no_season")
        with self._database.read() as connection:
            return rows.games(connection, club.id, season)

    def rename_me(self, club_id: str, visitor: Visitor, name: str) -> None:
        with self._changing(club_id, visitor) as (connection, club):
            name = self._free_name(connection, club_id, name, club.me.id)
            connection.execute("UPDATE club_members SET name = ? WHERE id = ?", (name, club.me.id))

    def leave(self, club_id: str, visitor: Visitor) -> None:
        """A founder's rights pass to the longest member. The last to leave deletes the club."""
        with self._changing(club_id, visitor) as (connection, club):
            _deactivate(connection, club.me.id, None)
            others = [member for member in club.members if member != club.me]
            if not others:
                _delete(connection, club_id)
            elif club.me.founder:
                query = "UPDATE club_members SET founder = 1 WHERE id = ?"
                connection.execute(query, (others[0].id,))

    def rename(self, club_id: str, visitor: Visitor, name: str) -> None:
        with self._changing(club_id, visitor, as_founder=True) as (connection, _):
            name = checked_name(name, LONGEST_CLUB_NAME)
            connection.execute("UPDATE clubs SET name = ? WHERE id = ?", (name, club_id))

    def remove(self, club_id: str, visitor: Visitor, member: int) -> None:
        """The member can come back only with a renewed link."""
        with self._changing(club_id, visitor, as_founder=True) as (connection, club):
            if member not in club.everyone or member == club.me.id:
                raise NotFound("groups.no_member")
            _deactivate(connection, member, club.invitation)

    def renew_link(self, club_id: str, visitor: Visitor) -> None:
        with self._changing(club_id, visitor, as_founder=True) as (connection, _):
            query = "UPDATE clubs SET invitation = ? WHERE id = ?"
            connection.execute(query, (keys.new_secret(), club_id))

    def start_season(self, club_id: str, visitor: Visitor, number: int) -> None:
        """Start season `number`. Asking for it twice starts it once."""
        with self._changing(club_id, visitor, as_founder=True) as (connection, club):
            if number == club.season + 1:
                row = (club_id, number, time.time())
                connection.execute("INSERT INTO club_seasons VALUES (?, ?, ?)", row)

    def delete(self, club_id: str, visitor: Visitor) -> None:
        """Delete the club with its members and results. Its tables stay with their players."""
        with self._changing(club_id, visitor, as_founder=True) as (connection, _):
            _delete(connection, club_id)

    def knows(self, connection: Connection, visitor: str) -> bool:
        return bool(rows.club_ids(connection, visitor))

    def tells_apart(self, connection: Connection, one: str, other: str) -> bool:
        return not set(rows.club_ids(connection, one)).isdisjoint(rows.club_ids(connection, other))

    def merged(self, connection: Connection, old: str, new: str) -> None:
        twice = connection.execute(
            "SELECT a.id, b.id, a.active FROM club_members a JOIN club_members b USING (club_id)"
            " WHERE a.visitor = ? AND b.visitor = ?",
            (old, new),
        )
        for as_old, as_new, old_is_active in twice.fetchall():
            kept, dropped = (as_old, as_new) if old_is_active else (as_new, as_old)
            query = "UPDATE club_placings SET member = ? WHERE member = ?"
            connection.execute(query, (kept, dropped))
            connection.execute("DELETE FROM club_members WHERE id = ?", (dropped,))
        connection.execute("UPDATE club_members SET visitor = ? WHERE visitor = ?", (new, old))

    @contextmanager
    def _changing(
        self, club_id: str, visitor: Visitor, as_founder: bool = False
    ) -> Iterator[tuple[Connection, Club]]:
        identity = self._tables.identity(visitor)
        with self._database.write() as connection:
            club = rows.club(connection, club_id, identity)
            if as_founder and not club.me.founder:
                raise Forbidden("groups.not_founder")
            yield connection, club

    def _admit(
        self, connection: Connection, club_id: str, identity: str, name: str, founder: bool
    ) -> None:
        if len(rows.member_ids(connection, club_id)) >= MEMBERS_PER_CLUB:
            raise Conflict("groups.club_full", limit=MEMBERS_PER_CLUB)
        if len(rows.club_ids(connection, identity)) >= CLUBS_PER_PERSON:
            raise Conflict("groups.too_many_clubs", limit=CLUBS_PER_PERSON)
        connection.execute(
            "INSERT INTO club_members (club_id, visitor, name, founder, active)"
            " VALUES (?, ?, ?, ?, 1)"
            " ON CONFLICT (club_id, visitor) DO UPDATE SET name = excluded.name, active = 1",
            (club_id, identity, self._free_name(connection, club_id, name, None), founder),
        )

    def _free_name(self, connection: Connection, club_id: str, name: str, own: int | None) -> str:
        name = checked_name(name, self._tables.limits.name_length)
        query = "SELECT name FROM club_members WHERE club_id = ? AND active AND id IS NOT ?"
        taken = {each.casefold() for (each,) in connection.execute(query, (club_id, own))}
        if name.casefold() in taken:
            raise Conflict("groups.name_taken", name=name)
        return name


def _invited_to(connection: Connection, club_id: str, invitation: str) -> str:
    query = "SELECT name, invitation FROM clubs WHERE id = ?"
    row = connection.execute(query, (club_id,)).fetchone() if club_id.isascii() else None
    if row is None or not hmac.compare_digest(keys.digest(row[1]), keys.digest(invitation.strip())):
        raise Forbidden("groups.wrong_club_link")
    return str(row[0])


def _deactivate(connection: Connection, member: int, removed_under: str | None) -> None:
    query = "UPDATE club_members SET active = 0, founder = 0, removed_under = ? WHERE id = ?"
    connection.execute(query, (removed_under, member))
    query = "SELECT table_id, visitor FROM club_invitations JOIN club_members ON id = member"
    for table_id, visitor in connection.execute(f"{query} WHERE id = ?", (member,)).fetchall():
        outbox.cancel(connection, table_id, "invitation", visitor)
    connection.execute("DELETE FROM club_invitations WHERE member = ?", (member,))


def _delete(connection: Connection, club_id: str) -> None:
    query = "SELECT table_id FROM club_tables WHERE club_id = ? AND NOT finished"
    for (table_id,) in connection.execute(query, (club_id,)).fetchall():
        outbox.cancel(connection, table_id, "invitation")
        outbox.cancel(connection, table_id, "declined")
    connection.execute("DELETE FROM clubs WHERE id = ?", (club_id,))
