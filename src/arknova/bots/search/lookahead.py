"""Looking beyond this turn: the best lines are played on in guessed worlds."""

from __future__ import annotations

from typing import Final, final

from arknova.bots.evaluation.clock import turns_left
from arknova.bots.evaluation.prospects import ALL_KNOWN
from arknova.bots.search.decks import SeparateDecks
from arknova.bots.search.rollout import quick_search, rivals_search, roll_out
from arknova.bots.search.turn import Judge, Line
from arknova.engine.model.chance import Chance
from arknova.engine.model.state import State
from arknova.engine.views.redeal import redeal

# By number of players: how many of its own further turns a rollout covers.
OWN_TURNS: Final = {1: 4, 2: 3, 3: 2, 4: 2}
# By number of players, in points: how much the gap between two lines varies from world to world.
NOISE: Final = {1: 2.8, 2: 3.7, 3: 3.5, 4: 3.5}
# A rollout's value after one turn sees less than that of its end, but holds far less luck.
SHARE_OF_FIRST_TURN: Final = 0.25
# In a duel the end is judged from the rival's seat too, which knows what its hand is still worth.
SHARE_OF_RIVALS_VIEW: Final = 0.35
# With fewer turns left, the own final scoring cards matter, which the rival does not see.
TURNS_FOR_RIVALS_VIEW: Final = 6
# In points: how far the network's gap between two lines is from the mean of many rollouts.
NETWORK_ERROR: Final = 3.0
# So much of the network's gap remains in the rollouts.
NETWORK_SHARE: Final = 0.8
MOST_WORLDS: Final = 32
MOST_OF_ONE_MOVE: Final = 3
ALIKE: Final = 1e-3


@final
class _Trial:
    def __init__(self, line: Line) -> None:
        self.line: Final = line
        self.total = 0.0
        self.value = 0.0


@final
class Lookahead:
    """For one decision. `positions` limits the search, which never looks at the clock.

    It plays on so many `lines`, of those that lie less than `margin` behind, and gives one up when
    it lies `sure` standard errors behind. `rivals_view` judges a duel by what the rival knows.
    """

    def __init__(
        self,
        judge: Judge,
        rivals_view: Judge,
        positions: int,
        lines: int = 5,
        margin: float = 3.0,
        sure: float = 1.5,
    ) -> None:
        self.rivals_view: Final = rivals_view
        self.positions: Final = positions
        self.lines: Final = lines
        self.margin: Final = margin
        self.sure: Final = sure
        self._own: Final = quick_search(judge)
        self._rivals: Final = rivals_search(judge)

    def best(self, state: State, seat: int, lines: list[Line], chance: Chance) -> Line:
        """`lines` come best first. Rollouts end once all that are left begin with one move."""
        trials = [_Trial(line) for line in self._contenders(lines)]
        noise = NOISE[len(state.players)]
        # The network's own value counts as so many rollouts.
        trust = (noise / NETWORK_ERROR) ** 2
        for worlds in range(1, MOST_WORLDS + 1):
            first = trials[0].line.moves[0]
            agreed = all([trial.line.moves[0] is first for trial in trials])
            if agreed or self._own.positions + self._rivals.positions >= self.positions:
                break
            world = redeal(state, seat, chance.next_seed())
            for trial in trials:
                line = trial.line
                trial.total += self._played_on(world, seat, line)
                trial.value = (trial.total + trust * NETWORK_SHARE * line.value) / (worlds + trust)
            trials.sort(key=_by_value)
            least = trials[0].value - self.sure * noise / (worlds + trust) ** 0.5
            trials = [trial for trial in trials if trial.value >= least]
        return trials[0].line

    def _played_on(self, world: State, seat: int, line: Line) -> float:
        state, players = world.copy(), len(world.players)
        decks = SeparateDecks(state, seat)
        later = roll_out(
            state, seat, line, self._own, OWN_TURNS[players], for_rivals=self._rivals, decks=decks
        )
        value = later.value
        if players == 2 and turns_left(world, world.players[seat]) >= TURNS_FOR_RIVALS_VIEW:
            seen_by_rival = self.rivals_view([later.end], seat, ALL_KNOWN)[0]
            value += SHARE_OF_RIVALS_VIEW * (seen_by_rival - value)
        return value + SHARE_OF_FIRST_TURN * (later.first_value - value)

    def _contenders(self, lines: list[Line]) -> list[Line]:
        """Lines of equal value are one turn in another order, or differ in nothing that counts."""
        chosen: list[Line] = []
        ranks: dict[Line, float] = {}
        for line in lines:
            like = len([other for other in chosen if other.moves[0] is line.moves[0]])
            # A further line with the same first move must be nearer the best.
            rank = line.value - 1.5 * like
            new = not chosen or line.value < chosen[-1].value - ALIKE
            if new and like < MOST_OF_ONE_MOVE and rank > lines[0].value - self.margin:
                chosen.append(line)
                ranks[line] = -rank
        return sorted(chosen, key=lambda line: ranks[line])[: self.lines]


def _by_value(trial: _Trial) -> float:
    return -trial.value
