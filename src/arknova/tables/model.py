"""What the service takes and gives. Everything here may be shown to anyone at the table."""

from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

Json: TypeAlias = dict[str, Any]
Status: TypeAlias = Literal["waiting", "running", "over"]
Pace: TypeAlias = Literal["instant", "steady"]

BOTS = ("random", "easy", "medium", "expert")
STAND_IN = "medium"
MOST_TURNS = 200
"""The highest `turn_limit`."""

NOTES = (
    "table-hint",
    "table-take-back",
    "table-export",
    "table-resign",
    "table-to-bot",
    "table-from-bot",
    "table-bot-failed",
    "table-turn-restarted",
)
"""Kinds of event that the table adds to the engine's. `table-to-bot` has the bot in `name`, and in
`other` the seat that handed it over if that was not its owner."""


@dataclass(frozen=True, slots=True)
class Visitor:
    """Whoever is asking: a browser's cookie, a seat's token, or neither (a spectator)."""

    secret: str | None = field(default=None, repr=False)
    token: str | None = field(default=None, repr=False)


@dataclass(frozen=True, slots=True)
class SeatPlan:
    """A seat of a new table: a person at the maker's screen, a bot, or (neither) for a guest."""

    name: str | None = None
    bot: str | None = None


@dataclass(frozen=True, slots=True)
class Options:
    """How a table is played. `maps` is `"deal"`, `"draft"` or a map for each seat as listed."""

    maps: tuple[str, ...] | str | None = None
    rules: str = "published"
    peaceful: bool = False
    start_appeal: int = 20
    turn_limit: int = 100
    challenge: bool = False
    shuffle_seats: bool = True
    hints: bool = False
    guided: bool = False
    pace: Pace = "instant"


@dataclass(frozen=True, slots=True)
class Seat:
    """`name` is None for a bot and an open seat. `stand_in` is the bot playing for a person."""

    name: str | None = None
    bot: str | None = None
    stand_in: str | None = None
    resigned: bool = False
    was_stood_in: bool = False

    @property
    def open(self) -> bool:
        return self.name is None and self.bot is None

    @property
    def played_by(self) -> str | None:
        """The bot that makes this seat's moves now, if any."""
        return self.bot or self.stand_in


@dataclass(frozen=True, slots=True)
class Result:
    """How a game ended. `sheet` is `Game.score_sheet()`, or None after a resignation."""

    scores: tuple[int, ...]
    winners: tuple[int, ...]
    sheet: Any = None
    by_resignation: bool = False


@dataclass(frozen=True, slots=True)
class Table:
    """What everyone may know about a table, apart from the game on it. Times are Unix seconds."""

    id: str
    options: Options
    seats: tuple[Seat, ...]
    status: Status
    created: float
    updated: float
    version: int = 0
    turn: int = 0
    deciding: tuple[int, ...] = ()
    maps: tuple[str | None, ...] = ()
    result: Result | None = None
    assisted: bool = False
    origin: Literal["new", "position", "import"] = "new"
    earlier_scores: tuple[int, ...] = ()
    """The scores of the earlier games of this solo challenge."""
    successor: str | None = None
    """The rematch, or the next game of the challenge, once someone has asked for it."""
    predecessor: str | None = None
    """The game before this one in its challenge."""
    challenge_over: bool = False

    @property
    def over(self) -> bool:
        return self.status == "over"

    @property
    def people(self) -> int:
        return sum(seat.bot is None for seat in self.seats)

    @property
    def attended(self) -> bool:
        """Whether any seat is played by a person."""
        return not all(seat.played_by for seat in self.seats)

    @property
    def challenge_goes_on(self) -> bool:
        """Whether this game is over and another of its solo challenge follows."""
        played_out = self.result is not None and not self.result.by_resignation
        return self.options.challenge and played_out and len(self.earlier_scores) < 2

    @property
    def cards_open(self) -> bool:
        """Whether nothing is secret any more."""
        return self.over and (self.challenge_over or not self.challenge_goes_on)

    @property
    def hints_allowed(self) -> bool:
        return self.options.hints or self.people <= 1


@dataclass(frozen=True, slots=True)
class Made:
    """A new table. `seats` and `tokens` are in the order of the plans, not in playing order."""

    id: str
    invitation: str = field(repr=False)
    seats: tuple[int, ...]
    tokens: tuple[str | None, ...] = field(repr=False)


@dataclass(frozen=True, slots=True)
class Joined:
    seat: int
    token: str = field(repr=False)


@dataclass(frozen=True, slots=True)
class Listed:
    """One of a visitor's tables, with the seats that they hold there."""

    table: Table
    mine: tuple[int, ...]

    @property
    def my_turn(self) -> bool:
        table = self.table
        return any(seat in table.deciding and not table.seats[seat].stand_in for seat in self.mine)


@dataclass(frozen=True, slots=True)
class Outcome:
    """One finished game in a visitor's record. An opponent is a bot's name or `"person"`."""

    table: str
    finished: float
    score: int
    won: bool
    opponents: tuple[str, ...]
    solo_level: int | None
    assisted: bool


@dataclass(frozen=True, slots=True)
class LoggedTurn:
    """A turn's events as one seat may know them; each has the `version` that brought it.

    `seat` is None for the set-up. `moves` counts the turn's moves, for stepping through a replay.
    """

    number: int
    seat: int | None
    moves: int
    events: list[Json]


@dataclass(frozen=True, slots=True)
class Limits:
    """What one server accepts."""

    name_length: int = 40
    moves_at_once: int = 100
    body_bytes: int = 64 * 1024
    body_seconds: float = 120.0
    file_bytes: int = 8 * 1024 * 1024
    streams: int = 2000
    streams_per_address: int = 1000
    tables_per_hour: int = 600
    bot_tables: int = 500
    bot_seconds: float = 120.0
    idle_seconds: float = 300.0
    """How long a seat of a young game must keep the others waiting before it may go to a bot."""
