"""A table as one seat sees it, now or in a replay."""

from dataclasses import dataclass, field
from functools import cached_property

from arknova import Game
from arknova.tables.model import Json, Listed, Table
from arknova.tables.state import play_move


@dataclass(frozen=True)
class Sight:
    """All that a page may show. Nothing public here depends on what `seat` cannot know."""

    table: Table
    seat: int | None
    """Whose eyes these are; None for a spectator."""
    mine: tuple[int, ...]
    """Every seat that the visitor holds. Several mean several people at one screen."""
    view: Json | None
    """`Game.view(seat)`; None while the table waits for guests."""
    moves: tuple[str, ...] = ()
    """Empty unless this seat has something to decide."""
    can_undo: bool = False
    can_take_back: bool = False
    idle: tuple[int, ...] = ()
    """Seats of others that this visitor may hand to a bot now."""
    _truth: Game | None = field(default=None, repr=False)
    successor: Listed | None = None
    """The rematch or the challenge's next game, if it exists, with the visitor's seats there."""

    @property
    def next_game_due(self) -> bool:
        """Whether the challenge goes on with a game that has yet to be started."""
        table = self.table
        return table.challenge_goes_on and not table.challenge_over and self.successor is None

    @property
    def handed_over(self) -> tuple[int, ...]:
        """The visitor's seats that a bot plays, and that they can take back."""
        seats = self.table.seats
        mine = () if self.table.over else self.mine
        return tuple(seat for seat in mine if seats[seat].stand_in and not seats[seat].resigned)

    @property
    def deadline(self) -> float | None:
        """When this seat's time runs out, or else that of the first other seat."""
        own = None if self.seat is None else self.table.deadline_of(self.seat)
        return own or self.table.deadline

    @property
    def version(self) -> int:
        return self.table.version

    @cached_property
    def game(self) -> Game | None:
        """A game of your own to ask and try moves on: `redeal(seat)`, so it holds no secret.

        It is the true game once `table.cards_open`, and otherwise None for a spectator.
        """
        if self._truth is None:
            return None
        if self.table.cards_open:
            return self._truth
        return None if self.seat is None else self._truth.redeal(self.seat, 0)

    def is_final(self, move: str) -> bool:
        """Whether `move`, one of `moves`, could not be undone."""
        if self.game is None or self.seat is None:
            return True
        return play_move(self.game.copy(), move, self.seat)[1]


def present_view(table: Table, game: Game, seat: int | None) -> Json:
    """`game.view(seat)`, and over if the table is, as after a resignation."""
    view = game.view(seat)
    if table.result is None:
        return view
    ended = {"over": True, "winners": list(table.result.winners), "deciding": [], "decision": None}
    return {**view, **ended, "score_sheet": table.result.sheet}


@dataclass(frozen=True)
class Frame:
    """One step of a replay: the table after `step` of the `steps` moves of a turn."""

    sight: Sight
    turn: int
    step: int
    steps: int
    events: list[Json]
    """What the turn has brought up to here, each with the `step` that brought it."""
    exact: bool = True
    """False if today's rules cannot repeat this turn; `sight` then shows its start."""


@dataclass(frozen=True, slots=True)
class PlayedTurn:
    """A stored turn with nothing hidden. `position` is None for the set-up."""

    number: int
    seat: int | None
    position: Json | None
    moves: list[tuple[int, str]]
    events: list[Json]
