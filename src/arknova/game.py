"""The public front of the engine."""

from __future__ import annotations

import json
import random
from collections.abc import Mapping, Sequence
from typing import Any, SupportsIndex

from arknova.engine.formats import fields, reading, saving, writing
from arknova.engine.model.edition import Edition
from arknova.engine.model.faults import shown
from arknova.engine.model.moves import Move
from arknova.engine.model.names import Json
from arknova.engine.model.refusals import Refusal
from arknova.engine.model.state import NOBODY, State
from arknova.engine.rules.flow import loop, scoring
from arknova.engine.rules.tracks import score
from arknova.engine.views import redeal, summary, view, why_not

LONGEST_MOVE = 200


class IllegalMove(ValueError):
    """A move that the rules do not allow now. `refusal` says why."""

    def __init__(self, move: str, refusal: Refusal) -> None:
        super().__init__(move, refusal)
        self.move = move
        self.refusal = refusal

    def __str__(self) -> str:
        return f"{shown(self.move)} is not legal: {self.refusal}"


class Game:
    """A game of Ark Nova.

    >>> game = Game.new(players=2, seed=7)
    >>> while not game.over:
    ...     _ = game.play(game.moves()[0])
    >>> len(game.scores())
    2
    """

    __slots__ = ("__weakref__", "_state")

    def __init__(self, state: State) -> None:
        """Not for callers: use `new`, `from_position` or `from_json`."""
        self._state = state

    @classmethod
    def new(
        cls,
        players: SupportsIndex = 2,
        seed: SupportsIndex | None = None,
        maps: Sequence[str] | str | None = None,
        rules: str = "published",
        peaceful: bool = False,
        start_appeal: SupportsIndex = 20,
        turn_limit: SupportsIndex = 100,
        *,
        challenge: bool = False,
        marine_worlds: bool = False,
        map_sets: Sequence[str] = ("base",),
        packs: Sequence[str] = (),
    ) -> Game:
        """Set a game up for 1 to 4 players. Without a seed, a random one is drawn.

        `maps` is a map for each seat, one map for all, "deal" (each keeps one of two) or "draft"
        (the players pick from an open row). `challenge` begins the three-game solo challenge.
        `marine_worlds` adds that expansion, and `map_sets` are the sets that maps are dealt from.

        Raises ValueError for an argument that the game does not have.
        """
        arguments = {
            "players": players,
            "seed": random.SystemRandom().getrandbits(128) if seed is None else seed,
            "maps": maps,
            "rules": rules,
            "peaceful": peaceful,
            "start_appeal": start_appeal,
            "turn_limit": turn_limit,
            "challenge": challenge,
            "marine_worlds": marine_worlds,
            "map_sets": map_sets,
            "packs": packs,
        }
        return cls(saving.new_game(arguments))

    @classmethod
    def from_position(cls, position: Mapping[str, Any]) -> Game:
        """A game at the start of a turn, or a finished one.

        >>> Game.from_position({"players": [{"appeal": 64, "conservation": 20}, {}]}).scores()
        [0, -113]

        Raises ValueError, naming the field, for a position that cannot be.
        """
        return cls(reading.read_position(position, bounded=True))

    @classmethod
    def from_json(cls, text: str | bytes) -> Game:
        """The game that `to_json` wrote. Raises ValueError, naming the cause, for other text."""
        try:
            saved = json.loads(text.removeprefix("\ufeff") if isinstance(text, str) else text)
        except (ValueError, RecursionError) as error:
            raise ValueError(f"not a saved game: this is not complete JSON ({error})") from error
        return cls(saving.load(saved))

    @property
    def edition(self) -> Edition:
        """The game's cards, maps and tiles, for this package. Not a public interface."""
        return self._state.options.edition

    @property
    def seat(self) -> int:
        """Who decides now; the first of them, where several do."""
        return self._state.seat

    @property
    def deciding(self) -> list[int]:
        """Every seat that may decide now."""
        state = self._state
        return [] if state.over else state.step().deciders(state)

    @property
    def players(self) -> int:
        return len(self._state.players)

    @property
    def turn(self) -> int:
        """0 during set-up, then 1, 2, ... over all seats."""
        return self._state.turn

    @property
    def over(self) -> bool:
        return self._state.over

    @property
    def reveals(self) -> int:
        """Rises with every move that lets anyone see something hidden, so undo can stop there."""
        return self._state.reveals

    def moves(self, seat: SupportsIndex | None = None) -> list[Move]:
        """The legal moves of `seat`, by default `game.seat`: none if it has nothing to decide."""
        if seat is None:
            return self._state.legal.copy()
        return loop.moves_of(self._state, self._seat(seat)).copy()

    def play(
        self, move: Move | str, seat: SupportsIndex | None = None, *, record: bool = False
    ) -> list[Json]:
        """Play a move, or its text. With `record`, return what happened as events.

        >>> game = Game.from_position({"players": [{}, {}]})
        >>> [event["kind"] for event in game.play("x-token build", record=True)]
        ['x-token-action', 'gain']

        Raises IllegalMove, which says why, and then nothing has changed.
        """
        state = self._state
        if seat is None and not record and loop.play_if_legal(state, move):
            return []
        mover = state.seat if seat is None else self._seat(seat)
        parsed = _parse(move)
        refusal = why_not.why_not(state, mover, parsed)
        if refusal is not None:
            raise IllegalMove(str(move), refusal)
        assert parsed is not None
        return _play(state, mover, parsed, record)

    def why_not(self, move: Move | str, seat: SupportsIndex | None = None) -> Refusal | None:
        """Say why a move is not legal, or return None if it is.

        >>> Game.from_position({"players": [{"money": 1}, {}]}).why_not("build")
        <Refusal money: needs 1 more money>
        """
        mover = self._state.seat if seat is None else self._seat(seat)
        return why_not.why_not(self._state, mover, _parse(move))

    def scores(self) -> list[int]:
        """By seat, how far the two markers have passed each other: negative before they meet."""
        return [score(player) for player in self._state.players]

    def winners(self) -> list[int]:
        """The winning seats: none before the end, or in a lost solo game."""
        return scoring.winners(self._state)

    def score_sheet(self) -> list[Json]:
        """By seat, what the final score is made of. Raises ValueError before the end."""
        if not self.over:
            raise ValueError("the game is not over, and its final scoring cards are secret")
        return view.score_sheet(self._state)

    def next_in_challenge(self) -> Game:
        """The next game of a solo challenge. Raises ValueError if there is none yet, or no more."""
        return self._with(saving.next_in_challenge(self._state))

    def copy(self) -> Game:
        return self._with(self._state.copy())

    def redeal(self, seat: SupportsIndex | None, seed: SupportsIndex) -> Game:
        """A copy in which all that `seat` cannot know is dealt afresh; None is a spectator."""
        dealt = redeal.redeal(self._state, self._viewer(seat), fields.whole_number("seed", seed))
        return self._with(dealt)

    def view(self, seat: SupportsIndex | None) -> Json:
        """All that `seat` may know and nothing else, ready for JSON; None is a spectator."""
        return view.view(self._state, self._viewer(seat))

    def position(self) -> Json:
        """The table as it stands, hidden cards included."""
        return writing.write_position(self._state)

    def to_json(self) -> str:
        """The whole game, at any decision."""
        return json.dumps(saving.save(self._state), separators=(",", ":"))

    def __copy__(self) -> Game:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Game:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).from_json, (self.to_json(),), getattr(self, "__dict__", None)

    def __str__(self) -> str:
        return summary.summary(self._state)

    def __repr__(self) -> str:
        stage = "over" if self.over else f"seat {self.seat} decides"
        return f"<Game: turn {self.turn}, {stage}, scores {self.scores()}>"

    def _repr_svg_(self) -> str:
        """How a notebook shows the game: as a spectator sees it."""
        # Imported here, so that only a notebook pays for loading the drawings.
        from arknova.drawing.notebook import picture

        return picture(self.view(None))

    def _with(self, state: State) -> Game:
        other = type(self)(state)
        if type(self) is not Game and hasattr(self, "__dict__"):
            other.__dict__.update(self.__dict__)
        return other

    def _seat(self, seat: SupportsIndex) -> int:
        return fields.number("seat", seat, 0, len(self._state.players) - 1)

    def _viewer(self, seat: SupportsIndex | None) -> int:
        return NOBODY if seat is None else self._seat(seat)


def _parse(move: object) -> Move | None:
    if isinstance(move, Move):
        return move
    return why_not.parse(str(move)) if isinstance(move, str) and len(move) <= LONGEST_MOVE else None


def _play(state: State, seat: int, move: Move, record: bool) -> list[Json]:
    events: list[Json] = []
    state.events = events if record else None
    loop.play(state, seat, move)
    state.events = None
    return events


def replay(
    game: Game, move: Move | str, seat: SupportsIndex | None = None, *, record: bool = False
) -> list[Json]:
    """As `Game.play`, for a stored move, which may date from when venom could be dodged."""
    try:
        return game.play(move, seat, record=record)
    except IllegalMove as error:
        parsed = _parse(move)
        if error.refusal.reason != "venom" or parsed is None:
            raise
        return _play(game._state, game.seat, parsed, record)


def state_of(game: Game) -> State:
    """The engine's own state, for this package's bots and environments. Not a public interface."""
    return game._state
