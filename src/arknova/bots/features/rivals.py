"""Network inputs for the leading rival, whose zoo is the same in most positions of a search."""

from __future__ import annotations

from typing import Final, final

from arknova.bots.evaluation import clock
from arknova.bots.evaluation.prospects import NONE_KNOWN
from arknova.bots.evaluation.valuation import Valuation
from arknova.bots.evaluation.worth import card_worth
from arknova.bots.features.contents import Contents
from arknova.bots.features.expansions import write_holdings
from arknova.bots.features.goals import ProjectSums
from arknova.bots.features.writer import FEW, FeatureWriter
from arknova.bots.features.zoos import WITH_AND_WITHOUT_X_TOKENS, write_zoo
from arknova.engine.model.player import Player
from arknova.engine.model.state import State
from arknova.engine.rules.tracks import score

ZOOS_KEPT: Final = 12


def leading_rival(state: State, player: Player) -> Player | None:
    leader: Player | None = None
    for rival in state.players:
        if rival is not player and (leader is None or score(rival) > score(leader)):
            leader = rival
    return leader


@final
class RivalZoo:
    """The inputs for a rival's zoo, and all that they depend on."""

    def __init__(
        self, row: FeatureWriter, contents: Contents, state: State, rival: Player, turns: float
    ) -> None:
        """It writes them to `row`."""
        self.options: Final = state.options
        self.over: Final = state.over
        self.base_projects: Final = state.base_projects
        self.projects: Final = state.projects
        self.rival: Final = rival.copy()
        self.turns: Final = turns
        start = row.at
        value = Valuation(state, rival, NONE_KNOWN, turns, False)
        write_zoo(row, "rival", state, rival, value)
        ProjectSums(state, rival, None).write(row, "rival")
        row.group("rival")
        row.steps("turns_left", int(turns), FEW)
        if contents.expanded:
            write_holdings(row, "rival", contents, rival, value)
        self.inputs: Final = row.data[start : row.at]
        self.total: Final = value.total

    def serves(self, state: State, rival: Player, turns: float) -> bool:
        """Whether the same inputs would be written again."""
        return (
            turns == self.turns
            and state.options is self.options
            and state.over == self.over
            and state.base_projects is self.base_projects
            and state.projects is self.projects
            and rival.looks_like(self.rival)
        )


@final
class RecentZoos:
    """The rivals' zoos that were written last, the latest first."""

    def __init__(self) -> None:
        self._zoos: list[RivalZoo] = []

    def write(self, row: FeatureWriter, contents: Contents, state: State, rival: Player) -> float:
        """Returns the zoo's value."""
        turns = clock.turns_left(state, rival)
        for zoo in self._zoos:
            if zoo.serves(state, rival, turns):
                row.repeat(zoo.inputs)
                return zoo.total
        zoo = RivalZoo(row, contents, state, rival, turns)
        if not any(card_worth(card).reads_rivals for card in rival.sponsors):
            # The list is replaced, since another thread may be reading it.
            self._zoos = [zoo, *self._zoos[: ZOOS_KEPT - 1]]
        return zoo.total


def write_rivals(
    row: FeatureWriter,
    contents: Contents,
    state: State,
    player: Player,
    rival: Player,
    own_total: float,
    recent: RecentZoos,
) -> float:
    """Returns the estimate of the lead."""
    estimate = own_total - recent.write(row, contents, state, rival)
    row.group("rival")
    row.points("behind", estimate)
    row.points("ahead", -estimate)
    row.steps("can_break", clock.can_break(state, rival), WITH_AND_WITHOUT_X_TOKENS)
    further, others = len(state.players) - 2, 0
    for other in state.players:
        if other is not player and other is not rival:
            others += score(other)
    row.put("ahead_of_others", score(rival) - others // further if further > 0 else 0)
    for other in state.players:
        if other is not player:
            row.mark(contents.map_index[other.map.id])
    row.contents("map", contents.maps)
    return estimate
