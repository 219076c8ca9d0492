"""Solo scores from 0 appeal, on the same deals with one thing changed.

maps     each of the 25 maps
build    with Build as the first or third upgrade
weights  with the weights in --weights

The player is the one of `expert`'s rollouts, or with --wide its own search without rollouts. They
take a hundredth and a tenth of its time, and only so many games can show a difference of a point.
"""

import argparse
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from statistics import fmean, median

from arknova import Game
from arknova.bots.network import Network, shipped
from arknova.bots.search.rollout import quick_search
from arknova.bots.search.turn import wide_search
from arknova.engine.editions import BASE, FULL
from arknova.engine.model.moves import UPGRADE, Move
from arknova.engine.model.names import BUILD
from arknova.engine.model.state import State
from arknova.engine.rules.flow import loop
from arknova.engine.rules.tracks import score
from arknova.game import state_of
from arknova.lab.intervals import mean
from arknova.lab.match import derived_seed
from arknova.lab.workers import Workers

network_in = cache(Network.load)


@dataclass(frozen=True)
class Setting:
    marine_worlds: bool
    wide: bool
    map: str | None = None
    weights: Path | None = None
    # Build must be taken once so many other cards are upgraded.
    build_after: int = 5

    def must_build(self, state: State) -> bool:
        upgrades = state.players[0].upgraded.bit_count()
        return UPGRADE[BUILD] in state.legal and upgrades >= self.build_after


def play(job: tuple[Setting, int]) -> int:
    setting, deal = job
    dealt = (FULL if setting.marine_worlds else BASE).dealt_maps
    maps = [setting.map or dealt[deal % len(dealt)]]
    seed = derived_seed("solo", deal)
    state = state_of(Game.new(1, seed, maps, start_appeal=0, marine_worlds=setting.marine_worlds))
    network = network_in(setting.weights) if setting.weights else shipped()
    search = (wide_search if setting.wide else quick_search)(network.values)
    plan: list[Move] = []
    while not state.over:
        if setting.must_build(state):
            plan = [UPGRADE[BUILD]]
        elif len(state.legal) == 1:
            plan = plan if plan[:1] == state.legal else list(state.legal)
        elif not plan or plan[0] not in state.legal:
            plan = search.best(state, 0)[0].moves
        reveals = state.reveals
        loop.play(state, 0, plan[0])
        plan = plan[1:] if state.reveals == reveals else []
    return score(state.players[0])


def figure(values: list[int]) -> str:
    estimate = mean(values)
    return f"{estimate.value:+5.1f} ± {estimate.margin:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("what", choices=["maps", "build", "weights"])
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--marine-worlds", action="store_true")
    parser.add_argument("--wide", action="store_true")
    parser.add_argument("--weights", type=Path)
    given = parser.parse_args()
    if (given.what == "weights") != bool(given.weights):
        parser.error("`weights` and --weights go together")
    usual = Setting(given.marine_worlds, given.wide)
    with Workers() as workers:

        def scores(setting: Setting) -> list[int]:
            return list(workers.map(play, [(setting, deal) for deal in range(given.deals)]))

        if given.what == "maps":
            by_map = {name: scores(replace(usual, map=name)) for name in FULL.maps}
            for name in sorted(by_map, key=lambda name: fmean(by_map[name])):
                print(f"map {name:3} {figure(by_map[name])}")
            print(f"median  {median(map(fmean, by_map.values())):+5.1f}")
            return
        changes = {"these weights": replace(usual, weights=given.weights)}
        if given.what == "build":
            changes = {"Build first": replace(usual, build_after=0)}
            changes["Build third"] = replace(usual, build_after=2)
        before = scores(usual)
        print(f"as it plays    {figure(before)}")
        for name, setting in changes.items():
            gains = [new - old for new, old in zip(scores(setting), before, strict=True)]
            print(f"{name:14} {figure(gains)} more")


if __name__ == "__main__":
    main()
