"""A club's members, results and standings as JSON, without any secret."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Final

from arknova.groups.clubs.model import Club, ClubGame
from arknova.groups.clubs.standings import standings
from arknova.tables.model import Json

FORMAT: Final = "arknova-club"
VERSION: Final = 1


def club_file(club: Club, seasons: Sequence[Sequence[ClubGame]]) -> Json:
    """`seasons` has the games of each of the club's seasons."""
    return {
        "format": FORMAT,
        "version": VERSION,
        "name": club.name,
        "members": [asdict(member) for member in club.everyone.values()],
        "seasons": [_season(*each) for each in zip(club.seasons, seasons, strict=True)],
    }


def _season(started: float, games: Sequence[ClubGame]) -> Json:
    return {
        "started": int(started),
        "standings": [
            {"member": each.member, "rating": each.rating, "games": each.games, "wins": each.wins}
            for each in standings(games).ranking
        ],
        "games": [
            {"finished": int(game.finished), "placings": [asdict(each) for each in game.placings]}
            for game in games
        ],
    }
