"""Enters a finished table in its club's results."""

from sqlite3 import Connection

from arknova.groups.clubs import rows as club_rows
from arknova.tables import Table
from arknova.tables.storage import rows


def members_by_seat(connection: Connection, club_id: str, table_id: str) -> dict[int, int]:
    members = club_rows.member_ids(connection, club_id)
    holders = rows.holders(connection, table_id)
    return {each.seat: members[each.visitor] for each in holders if each.visitor in members}


def record(connection: Connection, club_id: str, table: Table) -> None:
    """Copy the result into the present season, where it outlasts the table."""
    assert table.result is not None
    scores, winners = table.result.scores, table.result.winners
    members = members_by_seat(connection, club_id, table.id)
    game = connection.execute(
        "INSERT INTO club_games (club_id, table_id, season, finished)"
        " SELECT club_id, ?, max(number), ? FROM club_seasons WHERE club_id = ?",
        (table.id, table.updated, club_id),
    ).lastrowid
    # Whoever left the game to the computer comes last, so that walking away saves no rating.
    gave_up = [seat.resigned or seat.stand_in is not None for seat in table.seats]
    order = [
        (True, True, 0) if gave_up[seat] else (False, seat not in winners, -scores[seat])
        for seat in range(len(scores))
    ]
    for number, seat in enumerate(table.seats):
        rank = 1 + sum(other < order[number] for other in order)
        stood_in = seat.was_stood_in and not gave_up[number]
        rated = table.counts_for(number) and not table.assisted and not stood_in
        placing = (seat.name, seat.bot, scores[number], rank, gave_up[number], rated)
        connection.execute(
            "INSERT INTO club_placings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (game, number, members.get(number), *placing),
        )
