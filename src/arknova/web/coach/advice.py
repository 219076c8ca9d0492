"""Hints for one decision, which stay with the player for as long as they follow one."""

from concurrent.futures import Future
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from typing import Final

from arknova.coach import Hint
from arknova.engine.model.names import Json
from arknova.tables import Sight
from arknova.web.coach.watchdog import Watchdog
from arknova.web.table.decisions import verb_of

# Stopping a job costs its process a restart, so one that is nearly done may finish.
GRACE_SECONDS: Final = 2.0
# The table takes several moves of these as one selection.
_SELECTED: Final = ("discard", "keep", "sell", "pouch", "draft")
_ON_CARDS: Final = {
    "play",
    "take",
    "snap",
    "support",
    "dig",
    "harbor",
    "mark",
    "attack",
    "rescue",
    "store",
    "glide",
    *_SELECTED,
}
_SHOWN_AHEAD: Final = {
    "play", "take", "snap", "support", "place", "partner-zoo", "university", "reputation", "donate",
}  # fmt: skip


def moment_of(view: Json) -> int:
    """Tells a seat's decisions apart, whatever others choose at the same time."""
    around = [view[key] for key in ("turn", "decision", "action", "offer", "pending", "display")]
    return hash(repr([around, view["players"][view["seat"]]]))


@dataclass(frozen=True, slots=True)
class Following:
    """The hint with that `number`, of whose moves so many are `done`."""

    number: int
    hint: Hint
    done: int

    @property
    def ahead(self) -> tuple[str, ...]:
        return self.hint.moves[self.done :]

    @property
    def plan(self) -> tuple[str, ...]:
        """With the main moves that are meant to follow a draw."""
        return (*self.ahead, *self.hint.then)

    @property
    def step(self) -> list[str]:
        """What the table takes as the next answer."""
        verb = verb_of(self.ahead[0])
        if verb not in _SELECTED:
            return [self.ahead[0]]
        return list(takewhile(lambda move: verb_of(move) == verb, self.ahead))

    def marks(self, legal: tuple[str, ...]) -> list[str]:
        """The next step, and the later ones that cannot be mistaken for it."""
        ahead = _SHOWN_AHEAD - set(map(verb_of, legal))
        if any(verb_of(move) in _ON_CARDS for move in self.step):
            ahead -= _ON_CARDS
        return [*self.step, *(move for move in self.plan if verb_of(move) in ahead)]


class Advice:
    def __init__(self, sight: Sight, job: Future[list[Hint]], watchdog: Watchdog) -> None:
        assert sight.view is not None and sight.game is not None
        self.job: Final = job
        self.watchdog: Final = watchdog
        self.chosen = 0
        # What the hint before a draw had planned, to be marked until this one is there.
        self.meanwhile: tuple[str, ...] | None = None
        self._game, self._seat, self._moment = sight.game, sight.seat, moment_of(sight.view)

    @property
    def failed(self) -> bool:
        return self.job.done() and (self.job.cancelled() or self.job.exception() is not None)

    @property
    def hints(self) -> list[Hint]:
        return self.job.result() if self.job.done() and not self.failed else []

    def abandon(self) -> None:
        self.watchdog.renew(GRACE_SECONDS)

    def is_about(self, view: Json) -> bool:
        return moment_of(view) == self._moment

    def interrupted(self, sight: Sight) -> Hint | None:
        """The hint that a draw has cut short, if the turn has gone on beyond it."""
        view, game = sight.view, sight.game
        if view is None or game is None or view["in_break"] or len(sight.moves) < 2:
            return None
        if game.turn != self._game.turn or game.reveals <= self._game.reveals or not self.hints:
            return None
        # An action that is done has moved to slot 1.
        action = (
            view["action"]["card"] if view["action"] else view["players"][self._seat]["actions"][0]
        )
        for number in self._order:
            first, last = self.hints[number].moves[0], self.hints[number].moves[-1]
            if last != "end-turn" and (verb_of(first) != "action" or first.startswith(action)):
                return self.hints[number]
        return None

    def following(self, view: Json) -> Following | None:
        """The hint on whose way this decision lies; of several, the chosen one, then the best."""
        if not self.hints:
            return None
        moment = moment_of(view)
        for number in self._order:
            if moment in self._ways[number]:
                self.chosen = number
                return Following(number, self.hints[number], self._ways[number].index(moment))
        return None

    @property
    def _order(self) -> list[int]:
        return sorted(range(len(self.hints)), key=lambda number: number != self.chosen)

    @cached_property
    def _ways(self) -> list[list[int]]:
        ways = []
        for hint in self.hints:
            game, way = self._game.copy(), [self._moment]
            for move in hint.moves[:-1]:
                game.play(move, self._seat)
                way.append(moment_of(game.view(self._seat)))
            ways.append(way)
        return ways
