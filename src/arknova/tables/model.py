"""What the service takes and gives. Everything here may be shown to anyone at the table."""

from dataclasses import dataclass, field
from typing import Any, Final, Literal, TypeAlias

Json: TypeAlias = dict[str, Any]
Status: TypeAlias = Literal["waiting", "running", "over"]
Pace: TypeAlias = Literal["instant", "steady"]
Since: TypeAlias = tuple[tuple[int, float], ...]
Minutes: TypeAlias = int | float | Literal["unlimited"] | None

NO_LIMIT: Final = "unlimited"
MOST_MINUTES = 365 * 24 * 60
BOTS = ("random", "easy", "medium", "hard", "expert")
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
    client: str | None = field(default=None, compare=False)
    """Their network address, by which the bots' time is shared."""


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
    minutes_to_decide: Minutes = None
    """After these, the others may hand a seat to a bot. None is a live game: see `Limits`."""
    announce: bool = False
    marine_worlds: bool = False
    map_sets: tuple[str, ...] = ("base",)
    """The sets that maps are dealt or drafted from."""


@dataclass(frozen=True, slots=True)
class Seat:
    """`name` is None for a bot and an open seat. `stand_in` is the bot playing for a person."""

    name: str | None = None
    bot: str | None = None
    stand_in: str | None = None
    resigned: bool = False
    was_stood_in: bool = False
    timed_out: bool = False
    """The others handed this seat to its `stand_in`."""
    invited: bool = False
    """Its person has been offered this rematch, and has neither accepted nor moved."""

    @property
    def open(self) -> bool:
        return self.name is None and self.bot is None

    @property
    def in_play(self) -> bool:
        """Whether its person has taken up the game and not given it up."""
        return not self.resigned and not self.invited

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
    since: Since = ()
    """For each seat, the version and the time at which its decision last changed."""
    hinted: tuple[int, ...] = ()
    """The seats that took hints, if no other help made the game `assisted`."""
    rematch_of: str | None = None
    offered_by: str | None = None
    """The name of the person who asked the others for this rematch."""
    declined_by: tuple[str, ...] = ()
    deal: str | None = None
    """The shared deal that this game is a try at."""

    @property
    def over(self) -> bool:
        return self.status == "over"

    @property
    def has_begun(self) -> bool:
        """False while a seat is open, and in the set-up of a rematch that not all have accepted."""
        offered = self.turn == 0 and any(seat.invited for seat in self.seats)
        return self.status != "waiting" and not offered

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
        imported = self.origin == "import" and self.predecessor is None
        return self.over and (imported or self.challenge_over or not self.challenge_goes_on)

    @property
    def hints_allowed(self) -> bool:
        return self.deal is None and (self.options.hints or self.people <= 1)

    @property
    def bots_due(self) -> list[int]:
        return [seat for seat in self.deciding if self.seats[seat].played_by]

    @property
    def deadline(self) -> float | None:
        """The earliest `deadline_of` any seat."""
        return min(filter(None, map(self.deadline_of, self.deciding)), default=None)

    def deadline_of(self, seat: int) -> float | None:
        """When this person's `minutes_to_decide` run out, if they have to decide."""
        minutes = self.options.minutes_to_decide
        if minutes is None or minutes == NO_LIMIT:
            return None
        waited_for = seat in self.deciding and not self.seats[seat].played_by
        return self.since[seat][1] + 60 * minutes if waited_for else None

    def assisted_for(self, seat: int) -> bool:
        """Whether this seat had help. A hint marks only the person who took it."""
        helped = self.assisted and (not self.hinted or seat in self.hinted)
        return helped and self.seats[seat].bot is None

    def counts_for(self, seat: int) -> bool:
        """Whether the result is this seat's. A rematch counts only once it has been accepted."""
        return self.over and self.has_begun and not self.seats[seat].invited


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
    next_game_due: bool = False
    """Whether its challenge goes on with a game that has yet to be started."""

    @property
    def deadline(self) -> float | None:
        """When the visitor's time runs out, or else that of the first other seat."""
        own = filter(None, map(self.table.deadline_of, self.mine))
        return min(own, default=self.table.deadline)

    @property
    def invited(self) -> bool:
        """Whether this is a rematch that the visitor has yet to accept or decline."""
        return not self.table.over and any(self.table.seats[seat].invited for seat in self.mine)

    @property
    def my_turn(self) -> bool:
        table = self.table
        return any(seat in table.deciding and not table.seats[seat].stand_in for seat in self.mine)


@dataclass(frozen=True, slots=True)
class Outcome:
    """One finished game in a visitor's record. An opponent is a bot's name or `"person"`.

    `score` is None unless the game reached its final scoring with the visitor still in it.
    """

    table: str
    finished: float
    score: int | None
    won: bool
    opponents: tuple[str, ...]
    solo_level: int | None
    assisted: bool
    seat: int = 0
    cards_open: bool = True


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
    """Tables with a person that wait for a bot. As many again may wait that have only bots."""
    bot_seconds: float = 120.0
    idle_seconds: float = 300.0
    """How long a seat of a young live game must keep the others waiting before it may go to a
    bot. Later it is a tenth of the game's age, and two days at most."""
    bot_tables_per_address: int = 250
    requests_per_caller: int = 300
    """Unanswered requests with one token or cookie, or with none, from one address."""
    requests_per_address: int = 1000
    long_requests_per_caller: int = 30
    """The same for whole logs, replays, exports and imports."""
    long_requests_per_address: int = 200
