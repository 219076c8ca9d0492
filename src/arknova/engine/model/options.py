"""What is agreed before a game and never changes in it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from arknova.engine.model.faults import fault, shown

if TYPE_CHECKING:
    from arknova.engine.model.edition import Edition

MOST_START_APPEAL: Final = 113
MOST_TURN_LIMIT: Final = 10_000
CHALLENGE_GAMES: Final = 3
BASE_MAPS: Final[tuple[str, ...]] = ("base",)


@final
class Challenge:
    """A solo challenge: the scores of its finished games, and what all its games have used."""

    def __init__(
        self,
        scores: tuple[int, ...],
        maps: tuple[str, ...],
        tiles: tuple[str, ...],
        map_sets: tuple[str, ...],
    ) -> None:
        self.scores: Final = scores
        self.maps: Final = maps
        self.tiles: Final = tiles
        self.map_sets: Final = map_sets


@final
class Options:
    def __init__(
        self,
        edition: Edition,
        players: int,
        rules: str,
        peaceful: bool,
        start_appeal: int,
        turn_limit: int,
        challenge: Challenge | None,
    ) -> None:
        check_range("players", players, 1, 4)
        check_range("start_appeal", start_appeal, 0, MOST_START_APPEAL)
        check_range("turn_limit", turn_limit, 1, MOST_TURN_LIMIT)
        if challenge is not None and players != 1:
            raise fault("challenge", "challenge_players")
        self.edition: Final = edition
        self.players: Final = players
        self.rules: Final = rules
        self.peaceful: Final = peaceful
        self.start_appeal: Final = start_appeal
        self.turn_limit: Final = turn_limit
        self.challenge: Final = challenge

        self.solo: Final = players == 1
        self.kurzregel: Final = rules == "kurzregel"
        self.interactive: Final = players > 1 and not peaceful
        self.break_length: Final = 3 * players + 3
        self.base_projects: Final = max(3, players)
        self.project_limit: Final = max(2, players)
        # The condition "appeal 25 or less" moves with the solo game's head start.
        self.low_appeal: Final = 25 + start_appeal if players == 1 else 25
        self.donation_prices: Final[tuple[int, ...]] = (
            (2, 5, 7, 10, 12) if players == 2 else (2, 5, 5, 7, 7, 10, 10, 12)
        )

    def blocked_level(self, base_project: int) -> int:
        """The level that is blocked on the base project at that place in the row, or -1."""
        return base_project if self.players == 2 and base_project < 3 else -1


def check_range(field: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        raise fault(field, "out_of_range", value=shown(value), least=least, most=most)
