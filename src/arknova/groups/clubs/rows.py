"""Reading clubs and their finished games from the database."""

from itertools import groupby
from sqlite3 import Connection

from arknova.groups.clubs.model import Club, ClubGame, Member, Placing
from arknova.tables.errors import NotFound


def club(connection: Connection, club_id: str, identity: str | None) -> Club:
    """The club for one of its members. To anyone else it does not exist."""
    me = member_ids(connection, club_id).get(identity or "") if club_id.isascii() else None
    if me is None:
        raise NotFound("groups.no_club")
    query = "SELECT name, invitation FROM clubs WHERE id = ?"
    name, invitation = connection.execute(query, (club_id,)).fetchone()
    query = "SELECT started FROM club_seasons WHERE club_id = ? ORDER BY number"
    seasons = tuple(started for (started,) in connection.execute(query, (club_id,)))
    query = "SELECT id, name, founder, active FROM club_members WHERE club_id = ? ORDER BY id"
    everyone = {
        number: Member(number, called, bool(founder), bool(active))
        for number, called, founder, active in connection.execute(query, (club_id,))
    }
    return Club(club_id, name, invitation, seasons, everyone, everyone[me])


def club_ids(connection: Connection, identity: str | None) -> list[str]:
    query = "SELECT club_id FROM club_members WHERE visitor = ? AND active ORDER BY id"
    return [each for (each,) in connection.execute(query, (identity,))]


def member_ids(connection: Connection, club_id: str) -> dict[str, int]:
    """The present members, by their identity."""
    query = "SELECT visitor, id FROM club_members WHERE club_id = ? AND active"
    return dict(connection.execute(query, (club_id,)).fetchall())


def games(connection: Connection, club_id: str, season: int) -> list[ClubGame]:
    """A season's games, oldest first, each with its best placing first."""
    found = connection.execute(
        "SELECT id, table_id, finished, member, name, bot, score, rank, resigned, rated"
        " FROM club_games JOIN club_placings ON game = id WHERE club_id = ? AND season = ?"
        " ORDER BY id, rank, seat",
        (club_id, season),
    )
    return [
        ClubGame(
            table_id,
            season,
            finished,
            tuple(
                Placing(member, name, bot, score, rank, bool(resigned), bool(rated))
                for *_, member, name, bot, score, rank, resigned, rated in placings
            ),
        )
        for (_, table_id, finished), placings in groupby(found, key=lambda row: row[:3])
    ]
