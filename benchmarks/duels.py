"""Other weights against the shipped ones, in duels of both editions, each deal from both seats.

Both play with the search of `expert`'s rollouts, which takes a hundredth of its time.
"""

import argparse
from functools import cache
from pathlib import Path

from arknova import Game
from arknova.bots.network import Network, shipped
from arknova.bots.search.rollout import follow, quick_search
from arknova.engine.editions import BASE, FULL
from arknova.engine.model.chance import Chance
from arknova.engine.model.moves import END_TURN
from arknova.engine.rules.flow import loop
from arknova.engine.rules.tracks import score
from arknova.game import state_of
from arknova.lab.intervals import mean
from arknova.lab.match import derived_seed
from arknova.lab.workers import Workers

network_in = cache(Network.load)


def lead(weights: Path, seed: int, marine_worlds: bool, seat: int) -> int:
    dealt = list((FULL if marine_worlds else BASE).dealt_maps)
    maps = Chance(seed + 1).shuffle(dealt)[:2]
    state = state_of(Game.new(2, seed, maps, marine_worlds=marine_worlds))
    while not state.over:
        mover = state.seat
        search = quick_search((network_in(weights) if mover == seat else shipped()).values)
        line = search.best(state, mover)[0]
        if line.moves[0] is END_TURN:
            loop.play(state, mover, END_TURN)
        else:
            follow(state, mover, line)
    return score(state.players[seat]) - score(state.players[1 - seat])


def mean_lead(job: tuple[Path, int, bool]) -> float:
    return (lead(*job, seat=0) + lead(*job, seat=1)) / 2


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", type=Path)
    parser.add_argument("--deals", type=int, default=450)
    parser.add_argument("--seed", type=int, default=0, help="another seed gives other deals")
    given = parser.parse_args()
    seeds = [derived_seed("duels", given.seed, deal) for deal in range(given.deals)]
    with Workers() as workers:
        for name, marine_worlds in ("base game", False), ("Marine Worlds", True):
            jobs = [(given.weights, seed, marine_worlds) for seed in seeds]
            leads = mean(workers.map(mean_lead, jobs))
            print(f"{name}: {leads.value:+.1f} ± {leads.margin:.1f} points", flush=True)


if __name__ == "__main__":
    main()
