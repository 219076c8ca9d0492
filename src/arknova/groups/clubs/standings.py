"""A season's ratings (OpenSkill), head-to-head results and each member's course."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import permutations
from typing import Final

from arknova.groups.clubs.model import ClubGame

FIRST_RATING: Final = 1000
POINTS_PER_SKILL: Final = 20
"""A rating is `FIRST_RATING + POINTS_PER_SKILL * (mu - 3 sigma)`."""


@dataclass(slots=True)
class Standing:
    """One member's season. `course` has the time and the new rating after each game."""

    member: int
    wins: int = 0
    course: list[tuple[float, int]] = field(default_factory=list)

    @property
    def games(self) -> int:
        return len(self.course)

    @property
    def rating(self) -> int:
        return self.course[-1][1] if self.course else FIRST_RATING


@dataclass(frozen=True, slots=True)
class Standings:
    """`ranking` is best first. `ahead[a, b]` counts the games in which a finished before b."""

    ranking: list[Standing]
    ahead: Counter[tuple[int, int]]
    met: Counter[tuple[int, int]]

    def of(self, member: int) -> Standing:
        return next((each for each in self.ranking if each.member == member), Standing(member))


def standings(games: Iterable[ClubGame]) -> Standings:
    """Rate `games` in the order in which they ended. Only members are compared."""
    from openskill.models import PlackettLuce

    model = PlackettLuce()
    skills: dict[int, tuple[float, float]] = {}
    found: dict[int, Standing] = {}
    ahead: Counter[tuple[int, int]] = Counter()
    met: Counter[tuple[int, int]] = Counter()
    for game in sorted(games, key=lambda game: game.finished):
        ranks = game.rated_ranks
        if not ranks:
            continue
        teams = [[model.rating(*skills.get(member, (None, None)))] for member in ranks]
        rated = model.rate(teams, ranks=[float(rank) for rank in ranks.values()])
        for member, (skill,) in zip(ranks, rated, strict=True):
            skills[member] = skill.mu, skill.sigma
            standing = found.setdefault(member, Standing(member))
            standing.wins += ranks[member] == min(ranks.values())
            rating = round(FIRST_RATING + POINTS_PER_SKILL * skill.ordinal())
            standing.course.append((game.finished, rating))
        for one, other in permutations(ranks, 2):
            met[one, other] += 1
            ahead[one, other] += ranks[one] < ranks[other]
    return Standings(sorted(found.values(), key=lambda each: -each.rating), ahead, met)
