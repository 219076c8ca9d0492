"""What all our bots share, and those that need no network."""

from __future__ import annotations

from dataclasses import dataclass

from arknova.bots.evaluation.price_judge import PriceJudge
from arknova.bots.evaluation.prospects import Known
from arknova.bots.search.turn import Line, Search, cards_in_sight
from arknova.engine.model.chance import Chance
from arknova.engine.model.moves import Move
from arknova.engine.model.state import State
from arknova.engine.views.redeal import redeal
from arknova.game import Game, state_of


def chance_for(seed: int, state: State, seat: int) -> Chance:
    """Chance that follows from the bot's seed and from what its seat can see."""
    player = state.players[seat]
    seen = [seat, state.turn, len(state.stack), player.money, *[c.number for c in player.hand]]
    for number in seen:
        seed = seed * 1_000_003 + number
    return Chance(seed)


@dataclass(frozen=True)
class SeededBot:
    """A bot without a memory: its move follows from its seed and what its seat may know."""

    seed: int = 0

    def choose(self, game: Game, seat: int | None = None) -> Move:
        """A move for `seat`, by default `game.seat`. Raises ValueError if it has none."""
        seat = game.seat if seat is None else seat
        moves = game.moves(seat)
        if not moves:
            raise ValueError(f"seat {seat} has nothing to decide")
        if len(moves) == 1:
            return moves[0]
        state = state_of(game)
        return self.decide(state, seat, moves, chance_for(self.seed, state, seat))

    def decide(self, state: State, seat: int, moves: list[Move], chance: Chance) -> Move:
        raise NotImplementedError


class RandomBot(SeededBot):
    def decide(self, state: State, seat: int, moves: list[Move], chance: Chance) -> Move:
        return moves[chance.below(len(moves))]


class SearchingBot(SeededBot):
    """Searches the rest of the turn in a `world` that it has dealt afresh."""

    def search(self, world: State, seat: int) -> Search:
        raise NotImplementedError

    def lines(
        self, search: Search, world: State, seat: int, known: Known, first: list[Move]
    ) -> list[Line]:
        return search.lines(world, seat, known, first)

    def pick(self, lines: list[Line], world: State, seat: int, chance: Chance) -> Line:
        return lines[0]

    def decide(self, state: State, seat: int, moves: list[Move], chance: Chance) -> Move:
        world = redeal(state, seat, chance.next_seed())
        search, known = self.search(world, seat), cards_in_sight(world, seat)
        options = search.options(world, seat, known)
        if len(options) == 1:
            return options[0]
        lines = self.lines(search, world, seat, known, options)
        return self.pick(lines, world, seat, chance).moves[0]


class Yardstick(SearchingBot):
    """The best of one turn by the price list. It is frozen, so that it can measure the others."""

    def search(self, world: State, seat: int) -> Search:
        return Search(PriceJudge(world, seat).values, breadth=3, width=2, margin=4.0)


def nearly_best(lines: list[Line], slack: float, chance: Chance) -> Line:
    """Any action within `slack` points of the best. Smaller choices get the best line."""
    if lines[0].moves[0].verb != "action":
        return lines[0]
    near = [
        line
        for line in lines
        if line.value >= lines[0].value - slack and line.moves[0].verb == "action"
    ]
    return near[chance.below(len(near))]


class Easy(SearchingBot):
    """Looks at less, and takes any action that seems nearly as good as the best."""

    SLACK = 0.8

    def search(self, world: State, seat: int) -> Search:
        return Search(PriceJudge(world, seat).values, breadth=2, width=1, margin=2.5)

    def pick(self, lines: list[Line], world: State, seat: int, chance: Chance) -> Line:
        return nearly_best(lines, self.SLACK, chance)
