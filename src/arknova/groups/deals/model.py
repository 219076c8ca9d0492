"""A shared deal as one visitor may know it. The seed is in none of these."""

from dataclasses import dataclass
from datetime import date

from arknova.tables import Options


@dataclass(frozen=True, slots=True)
class Try:
    """Somebody's first game of a deal.

    It has no `score` while it runs or if it was given up, and no `name` once it is withdrawn.
    `table_id` is there for its player, and after its end for those whose own try has ended.
    """

    name: str | None
    ended: bool
    score: int | None
    assisted: bool
    table_id: str | None
    mine: bool


@dataclass(frozen=True, slots=True)
class Deal:
    """`day` is set for a deal of the day. `expert` is the computer's try, once one has begun."""

    id: str
    options: Options
    day: date | None
    made_by_me: bool
    tries: tuple[Try, ...]
    expert: Try | None

    @property
    def mine(self) -> Try | None:
        return next((each for each in self.tries if each.mine), None)

    @property
    def results(self) -> list[Try]:
        """The tries that count, best first. Of equal ones, the earlier comes first."""
        counted = [each for each in self.tries if each.score is not None and not each.assisted]
        return sorted(counted, key=lambda each: -(each.score or 0))

    @property
    def unranked(self) -> list[Try]:
        """The tries that are still running, were given up or had help."""
        return [each for each in self.tries if each.name and (each.score is None or each.assisted)]

    def place(self, result: Try) -> int:
        """The place of one of `results`. Equal scores share one."""
        return 1 + sum((each.score or 0) > (result.score or 0) for each in self.results)
