"""A stored turn: where it started and what was done. Any moment of a game is rebuilt from one."""

import json
from dataclasses import dataclass, replace
from itertools import dropwhile

from arknova import Game, IllegalMove
from arknova.game import replay
from arknova.tables.model import Json


@dataclass(frozen=True, slots=True)
class Entry:
    """A move and its events, or (without `move`) one of the table's notes."""

    version: int
    seat: int | None
    move: str | None
    events: list[Json]
    undo_to: int | None = None
    """The version that an undo of this move goes back to; None if it cannot be undone."""


@dataclass(frozen=True, slots=True)
class Turn:
    """`start` is a position; for the set-up, which has none, it is `Game.to_json()`."""

    number: int
    seat: int | None
    start: Json
    entries: tuple[Entry, ...] = ()

    @classmethod
    def starting(cls, game: Game) -> "Turn":
        if game.turn == 0:
            return cls(0, None, json.loads(game.to_json()))
        position = game.position()
        return cls(game.turn, position["to_move"], position)

    @property
    def moves(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.move is not None]

    def until(self, version: int, seat: int | None = None) -> "Turn":
        """This turn without the moves after `version`, or without only that seat's.

        Notes stay: they did happen.
        """
        kept = (
            each
            for each in self.entries
            if each.move is None or each.version <= version or seat not in (None, each.seat)
        )
        return replace(self, entries=tuple(kept))

    def opening(self) -> Game:
        if self.number == 0:
            return Game.from_json(json.dumps(self.start))
        return stored_game(self.start)

    def repeat(self, moves: int | None = None) -> Game | None:
        """The game after so many of the moves, or all; None if today's rules refuse one."""
        game = self.opening()
        try:
            for entry in self.moves[:moves]:
                if game.turn != self.number:
                    return None
                replay(game, str(entry.move), entry.seat)
        except IllegalMove:
            return None
        return game

    def retold(self, after: Json | None) -> "Turn | None":
        """This turn with today's events, if today's rules take it to the position `after`."""
        game, entries = self.opening(), []
        try:
            for entry in self.entries:
                if entry.move is not None:
                    entry = replace(entry, events=replay(game, entry.move, entry.seat, record=True))
                entries.append(entry)
        except IllegalMove:
            return None
        return replace(self, entries=tuple(entries)) if agrees(game, after or {}) else None

    def final_gains(self, seat: int, track: str) -> int:
        """How far the final scoring in this turn moved one of a seat's markers."""
        events = (event for entry in self.moves for event in entry.events)
        return sum(
            event["amount"]
            for event in dropwhile(lambda event: event["kind"] != "final-scoring", events)
            if (event["kind"], event["seat"], event.get("name")) == ("gain", seat, track)
        )

    def resume(self) -> Game | None:
        """The game in this open turn; None if today's rules refuse its moves or end it."""
        game = self.repeat()
        return game if game and not game.over and game.turn == self.number else None


def stored_game(position: Json) -> Game:
    """The game at a stored position, which may be older than today's bounds on positions."""
    saved = {"format": "arknova-game", "version": 1, "position": position, "moves": []}
    return Game.from_json(json.dumps(saved))


def agrees(game: Game, position: Json) -> bool:
    """Whether `game` stands at `position`, which an earlier release wrote with fewer keys."""
    return _contains(game.position(), position)


def _contains(now: object, stored: object) -> bool:
    if isinstance(now, dict) and isinstance(stored, dict):
        return all(key in now and _contains(now[key], value) for key, value in stored.items())
    if isinstance(now, list) and isinstance(stored, list):
        return len(now) == len(stored) and all(map(_contains, now, stored))
    return now == stored
