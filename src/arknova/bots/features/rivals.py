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
from arknova.bots.features.zoos import write_zoo
from arknova.engine.model.player import Player
from arknova.engine.model.state import State
from arknova.engine.rules.tracks import score


def leading_rival(state: State, player: Player) -> Player | None:
    leader: Player | None = None
    for rival in state.players:
        if rival is not player and (leader is None or score(rival) > score(leader)):
            leader = rival
    return leader


@final
class RivalZoo:
    """A rival's zoo whose inputs have just been written, from `start` to `end`."""

    def __init__(
        self, row: FeatureWriter, contents: Contents, state: State, rival: Player, turns: float
    ) -> None:
        self.state: Final = state
        self.rival: Final = rival
        self.turns: Final = turns
        self.start: Final = row.at
        value = Valuation(state, rival, NONE_KNOWN, turns, False)
        write_zoo(row, "rival", state, rival, value)
        ProjectSums(state, rival, None).write(row, "rival")
        row.group("rival")
        row.steps("turns_left", int(turns), FEW)
        if contents.expanded:
            write_holdings(row, "rival", contents, rival, value)
        self.end: Final = row.at
        self.total: Final = value.total
        self.reads_rivals: Final = any([card_worth(card).reads_rivals for card in rival.sponsors])

    def serves(self, state: State, rival: Player, turns: float) -> bool:
        """Whether the same inputs would be written again."""
        return (
            turns == self.turns
            and state.over == self.state.over
            and state.base_projects is self.state.base_projects
            and state.projects is self.state.projects
            and rival.looks_like(self.rival)
            and not self.reads_rivals
        )


def write_rivals(
    row: FeatureWriter,
    contents: Contents,
    state: State,
    player: Player,
    rival: Player,
    own_total: float,
    written: list[RivalZoo],
) -> float:
    """Returns the estimate of the lead. `written` has the zoos of the rows before, and grows."""
    turns = clock.turns_left(state, rival)
    for zoo in written:
        if zoo.serves(state, rival, turns):
            row.repeat(zoo.start, zoo.end)
            break
    else:
        zoo = RivalZoo(row, contents, state, rival, turns)
        written.append(zoo)
    estimate = own_total - zoo.total
    row.group("rival")
    row.points("behind", estimate)
    row.points("ahead", -estimate)
    row.steps("can_break", clock.can_break(state, rival), clock.WITH_AND_WITHOUT_X_TOKENS)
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
