"""One decision, thought through much as the expert does, with any line set against the best."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from statistics import fmean, stdev
from typing import Final

from arknova.bots.network import shipped
from arknova.bots.search.rollout import Trail, quick_search, roll_out
from arknova.bots.search.turn import Line, cards_in_sight, wide_search
from arknova.coach.futures import Future, Outlook, outlook
from arknova.coach.plans import seen_cards
from arknova.engine.model.chance import Chance
from arknova.engine.model.moves import END_TURN, Move
from arknova.engine.model.names import Json
from arknova.engine.model.state import State
from arknova.engine.rules.flow import loop
from arknova.engine.views.redeal import redeal

POSITIONS: Final = 12_000
CONTENDERS: Final = 5
# By number of players: the own further turns that a line is played on for, and explained by.
OWN_TURNS: Final = {1: 3, 2: 2, 3: 1, 4: 1}
# A first impression counts as so many rollouts.
TRUST: Final = 1.5
MOST_WORLDS: Final = 16
FEWEST_WORLDS: Final = 4
# A verdict takes further worlds, one for so many positions, until its standard error is at most
# a point or a quarter of the loss.
POSITIONS_A_WORLD: Final = 500
SURE_POINTS: Final = 1.0
SURE_SHARE: Final = 0.25
# In points: the standard error of a first impression, and the least of any judgement that rests on
# the network.
FIRST_ERROR: Final = 1.0
LEAST_ERROR: Final = 0.4
# In points: so far behind at first sight, an option is not the best.
OUT_OF_THE_RACE: Final = 3.0
# A first impression that is further than this from the rollouts was simply wrong.
MOST_DOUBT: Final = 5.0


@dataclass
class Option:
    """A way to finish the turn. Its `firm` moves end where something hidden has been seen."""

    line: Line
    firm: tuple[Move, ...]
    futures: list[Future] = field(default_factory=list)


class Study:
    """The options of `seat`, best first. Rollouts stop after about so many `positions`.

    All options are played on in the same guessed worlds, so that luck cancels between them.
    """

    def __init__(self, state: State, seat: int, positions: int) -> None:
        self.seat: Final = seat
        self._chance: Final = Chance(state.turn)
        self.world: Final = redeal(state, seat, self._chance.next_seed())
        self.known: Final = cards_in_sight(self.world, seat)
        self.seen: Final = seen_cards(self.world, seat)
        self._turns: Final = OWN_TURNS[len(state.players)]
        network = shipped()
        self._search: Final = wide_search(network.values)
        self._playing_on: Final = quick_search(network.values)
        self._worlds: Final[list[tuple[int, State]]] = []

        self.options: Final = [self._option(line) for line in self._search.best(self.world, seat)]
        self.best: Final = self._race(positions)
        self._depth: Final = max(len(self.best.futures), FEWEST_WORLDS) if positions else 0
        self._utmost: Final = positions // POSITIONS_A_WORLD
        self.options.sort(key=self._gap)

    def played(self, moves: Sequence[Move]) -> Option:
        """The option that begins with `moves`, of which only the last may show anything."""
        state = self.world.copy()
        for move in moves[:-1]:
            loop.play(state, self.seat, move)
        rest = self._search.lines(state, self.seat, self.known, [moves[-1]])[0]
        option = self._option(_after(moves[:-1], rest))
        # The same turn in another order is judged the same at first sight.
        alike = abs(self.best.line.value - option.line.value) < 1e-3
        if alike and (
            self.best.firm[0] is option.firm[0] or set(self.best.firm) == set(option.firm)
        ):
            return self.best
        return next((each for each in self.options if each.firm == option.firm), option)

    def behind(self, option: Option) -> float:
        """By how many points `option` falls short of the best; negative if it proves better."""
        if option is not self.best:
            self._play_on(self.best, self._depth)
            self._play_on(option, self._depth)
        return self._gap(option)

    def surely_behind(self, option: Option) -> float:
        """As `behind`, with more worlds where they disagree."""
        gap, worlds = self.behind(option), self._depth
        while option is not self.best and worlds < self._utmost:
            leads = _leads(self.best, option)[:worlds]
            error = stdev(leads) / worlds**0.5
            if worlds >= 2 * FEWEST_WORLDS and error <= max(
                SURE_POINTS, SURE_SHARE * abs(fmean(leads))
            ):
                break
            worlds += FEWEST_WORLDS
            self._play_on(self.best, worlds)
            self._play_on(option, worlds)
            gap = self._gap(option)
        return gap

    def error(self, option: Option) -> float:
        """The standard error of `behind`, in points."""
        leads = _leads(self.best, option)
        if len(leads) < 2:
            return FIRST_ERROR
        exact = all(future.end.over for future in (*self.best.futures, *option.futures))
        return max(0.0 if exact else LEAST_ERROR, float(stdev(leads) / len(leads) ** 0.5))

    def outlook(self, option: Option, other: Option) -> Outlook:
        """What differs between the two in the deals that both have been played on in."""
        return outlook(option.futures, other.futures, option.line.end, self._turns, self.seen)

    def _race(self, positions: int) -> Option:
        first = self.options[0]
        runners = [
            option
            for option in self.options[:CONTENDERS]
            if option.line.value > first.line.value - OUT_OF_THE_RACE
        ]
        for worlds in range(1, MOST_WORLDS + 1):
            if len(runners) == 1 or self._playing_on.positions >= positions:
                break
            for option in runners:
                self._play_on(option, worlds)
            runners.sort(key=partial(_lead, runners[0]))
            while _lead(runners[0], runners[-1]) > 3.5 / worlds**0.5:
                runners.pop()
        return runners[0]

    def _gap(self, option: Option) -> float:
        return _lead(self.best, option)

    def _play_on(self, option: Option, worlds: int) -> None:
        while len(self._worlds) < worlds:
            seed = self._chance.next_seed()
            self._worlds.append((seed, redeal(self.world, self.seat, seed)))
        for seed, world in self._worlds[len(option.futures) : worlds]:
            state, trail, events = world.copy(), Trail(), list[Json]()
            state.events = events
            later = roll_out(state, self.seat, option.line, self._playing_on, self._turns, trail)
            trail += _moves_between(state, later.end)
            option.futures.append(Future(self.seat, seed, later.value, trail, events, later.end))

    def _option(self, line: Line) -> Option:
        state, firm = self.world.copy(), []
        for move in line.moves:
            firm.append(move)
            if move is END_TURN or ends_the_plan(state, self.seat, move):
                break
        return Option(line, tuple(firm))

    def completed(self, option: Option) -> Option:
        """The search leaves the rest of a poor option to habit; this spells it out."""
        line = option.line
        while line.options:
            rest = self._search.lines(line.state, self.seat, self.known, line.options)[0]
            line = _after(line.moves, rest)
        return self._option(line)


def ends_the_plan(state: State, seat: int, move: Move) -> bool:
    """Play `move`, and say whether `seat` learns something by it or has to wait for another."""
    reveals, turn = state.reveals, state.turn
    loop.play(state, seat, move)
    return state.reveals != reveals or state.turn != turn or not loop.moves_of(state, seat)


def _moves_between(state: State, later: State) -> Trail:
    """The moves that lead from `state` to a `later` one in the same turn."""
    moves, played = Trail(), later.played
    while played is not None and played is not state.played:
        moves.append((played.seat, played.move))
        played = played.before
    return moves[::-1]


def _after(moves: Sequence[Move], rest: Line) -> Line:
    line = Line([*moves, *rest.moves], rest.state, rest.options)
    line.end, line.value = rest.end, rest.value
    return line


def _leads(one: Option, other: Option) -> list[float]:
    return [
        mine.value - theirs.value for mine, theirs in zip(one.futures, other.futures, strict=False)
    ]


def _lead(one: Option, other: Option) -> float:
    """The mean lead in the worlds that both have seen, drawn towards the first impression."""
    leads, impression = _leads(one, other), one.line.value - other.line.value
    if not leads:
        return impression
    mean = fmean(leads)
    if len(leads) > 1 and max(leads) == min(leads):
        return mean  # the game ends before chance has a say
    doubt = max(-MOST_DOUBT, min(impression - mean, MOST_DOUBT))
    return mean + doubt * TRUST / (len(leads) + TRUST)
