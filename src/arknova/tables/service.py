"""The one door to the stored games, for pages, the HTTP API and the command line."""

from collections.abc import Sequence
from pathlib import Path

from arknova.tables.model import (
    Joined,
    Json,
    Limits,
    Listed,
    LoggedTurn,
    Made,
    Options,
    Outcome,
    Pace,
    SeatPlan,
    Table,
    Visitor,
)
from arknova.tables.sight import Frame, PlayedTurn, Sight


class Tables:
    """Every table in one data folder.

    Methods block until their change is on disk and may be called from any thread, so call them
    from plain `def` routes. Each raises a `TableError` and changes nothing if it refuses. Where a
    method takes `seat`, None means the visitor's seat; of several, the first that has to decide.
    """

    def __init__(
        self, folder: Path, limits: Limits | None = None, bot_workers: int | None = None
    ) -> None:
        """With `bot_workers=0`, bots move before the call that gave them the turn returns."""
        self.limits = limits or Limits()

    def close(self) -> None:
        raise NotImplementedError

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

        With `position` it starts there, seats in the order given. That or a `seed` marks it assisted.
        """
        raise NotImplementedError

    def table(self, table_id: str) -> Table:
        raise NotImplementedError

    def invitation(self, table_id: str, visitor: Visitor) -> str:
        """The secret that lets a guest join, for the maker and those already seated."""
        raise NotImplementedError

    def join(self, table_id: str, visitor: Visitor, invitation: str, name: str) -> Joined:
        raise NotImplementedError

    def fill(self, table_id: str, visitor: Visitor, seat: int, bot: str) -> None:
        """Give an open seat to a bot, when a guest does not come."""
        raise NotImplementedError

    def rematch(self, table_id: str, visitor: Visitor) -> str:
        """The id of the table that follows a finished one: the next game if
        `table.challenge_goes_on`, else a rematch. Everyone who asks gets the same."""
        raise NotImplementedError

    def delete(self, table_id: str, visitor: Visitor) -> None:
        """Take a table off the visitor's list, and off the disk once it is on nobody's.
        A running game with other people must be resigned first."""
        raise NotImplementedError

    def look(self, table_id: str, visitor: Visitor, seat: int | None = None) -> Sight:
        """The table now. `Visitor()` gives the spectator's sight, for the curtain between hands."""
        raise NotImplementedError

    def play(
        self,
        table_id: str,
        visitor: Visitor,
        version: int,
        moves: Sequence[str],
        seat: int | None = None,
    ) -> Sight:
        """Play all of `moves` or none; they are undone together. Answers with that seat's sight."""
        raise NotImplementedError

    def undo(self, table_id: str, visitor: Visitor, version: int, seat: int | None = None) -> Sight:
        raise NotImplementedError

    def take_back(self, table_id: str, visitor: Visitor, version: int) -> Sight:
        """Go back to the start of the only person's latest turn, and mark the game assisted."""
        raise NotImplementedError

    def resign(self, table_id: str, visitor: Visitor, seat: int | None = None) -> Sight:
        raise NotImplementedError

    def hand_to_bot(
        self, table_id: str, visitor: Visitor, seat: int | None = None, bot: str = "medium"
    ) -> Sight:
        """Let a bot play one's own seat, or one of `Sight.idle`."""
        raise NotImplementedError

    def take_seat_back(self, table_id: str, visitor: Visitor, seat: int | None = None) -> Sight:
        raise NotImplementedError

    def set_pace(self, table_id: str, visitor: Visitor, pace: Pace) -> Sight:
        raise NotImplementedError

    def use_hint(self, table_id: str, visitor: Visitor, seat: int | None = None) -> Sight:
        """Log that this seat takes a hint and mark the game assisted; think on `Sight.game`."""
        raise NotImplementedError

    def log(self, sight: Sight, turns: int | None = None) -> list[LoggedTurn]:
        """The last `turns` turns (or all), oldest first, as the seat of `sight` may know them."""
        raise NotImplementedError

    def replay(
        self,
        table_id: str,
        visitor: Visitor,
        turn: int,
        step: int = 0,
        seat: int | None = None,
        all_open: bool = False,
    ) -> Frame:
        """A past moment. Another's seat, and `all_open`, need `table.cards_open`."""
        raise NotImplementedError

    def history(self, table_id: str, visitor: Visitor) -> list[PlayedTurn]:
        """Every turn with its position and moves. Needs `table.cards_open`."""
        raise NotImplementedError

    def games(
        self, visitor: Visitor, over: bool | None = None, limit: int = 50, offset: int = 0
    ) -> list[Listed]:
        """The visitor's tables, the most recently played first."""
        raise NotImplementedError

    def record(self, visitor: Visitor) -> list[Outcome]:
        """The visitor's finished games, oldest first, without imports and shared screens."""
        raise NotImplementedError

    def personal_key(self, visitor: Visitor) -> str:
        """The secret of a link that makes another device this visitor."""
        raise NotImplementedError

    def adopt(self, visitor: Visitor, key: str, bring_games: bool = True) -> Visitor:
        """Become the owner of a personal link, bringing this browser's games along or not."""
        raise NotImplementedError

    def export_game(self, table_id: str, visitor: Visitor) -> bytes:
        """The game as a JSON file. An unfinished one is marked assisted, or refused if shared."""
        raise NotImplementedError

    def import_game(self, visitor: Visitor, data: bytes, seat: int | None = None) -> str:
        """Store an exported game under a new id. The visitor gets every person's seat, or only
        `seat`, in which case the others of an unfinished game are open to guests."""
        raise NotImplementedError
